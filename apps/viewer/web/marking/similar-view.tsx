import type { SimilarFile } from '@ludus/core';
import type { Marking } from '@ludus/grading';
import type { VNode } from 'preact';
import { percent } from '../../src/reports/figures.js';

export function SimilarView({ pair }: { readonly pair: Marking.Piece['similar'][number] }): VNode {
  return (
    <>
      <p class="bar">
        {percent(pair.share)} is like {pair.label}. That is a reason to look, and no proof of copying.
      </p>
      <div class="sides">
        <Side label="This work" files={pair.own} />
        <Side label={pair.label} files={pair.other} />
      </div>
    </>
  );
}

function Side({ label, files }: { readonly label: string; readonly files: readonly SimilarFile[] }): VNode {
  return (
    <div class="code" role="region" aria-label={label} tabIndex={0}>
      <h3>{label}</h3>
      {files.length === 0 && <p class="muted">Its lines are not shown here.</p>}
      {files.map(({ name, lines }) => (
        <>
          <p class="muted">{name}</p>
          {lines.map(({ number, text, shared }) => (
            <div class={shared ? 'line shared' : 'line'}>
              <span class="number">{number}</span>
              <code>{text}</code>
            </div>
          ))}
        </>
      ))}
    </div>
  );
}
