import type { Marking } from '@ludus/grading';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { percent } from '../../src/reports/figures.js';
import { CodeView, type EditorProps } from './code-view.js';
import { CommentBox } from './comment-box.js';
import { KeyList, useKeys } from './keys.js';
import { Given, Points } from './points.js';
import { SimilarView } from './similar-view.js';

interface PieceViewProps extends EditorProps {
  readonly rubric: Marking.MarkingList['rubric'];
  readonly canChoose: boolean;
  onDone(): void;
}

/** One piece of work: its code, and beside that its marks and its results. */
export function PieceView(props: PieceViewProps): VNode {
  const { piece, draft, phrases, rubric, canChoose, onChange, onDone } = props;
  const { label, result, similar, given } = piece;
  const [shown, setShown] = useState(-1);
  const [panel, box] = [useRef<HTMLElement>(null), useRef<HTMLTextAreaElement>(null)];
  const toPoints = (): void => {
    const boxes = [...(panel.current?.querySelectorAll<HTMLInputElement>('.points input') ?? [])];
    const next = boxes.find(({ value }) => value === '') ?? boxes[0];
    (next ?? panel.current)?.focus();
    next?.select();
  };
  const onCommented = (): void => (toPoints(), props.onCommented());
  useLayoutEffect(toPoints, []);
  useKeys({
    m: toPoints,
    g: () => box.current?.focus(),
    s: () => setShown(shown + 1 < similar.length ? shown + 1 : -1),
  });
  const pair = similar[shown];
  return (
    <>
      <main aria-label="The work">
        {pair ? <SimilarView pair={pair} /> : <CodeView {...props} onCommented={onCommented} />}
      </main>
      <aside ref={panel} aria-label="Marks and results" tabIndex={-1}>
        <h2>{label}</h2>
        <Points {...{ rubric, draft, onChange, onDone }} />
        <CommentBox
          label="Comment on the whole work"
          text={draft.comment}
          {...{ phrases, box }}
          onText={(comment) => onChange({ comment })}
          onDone={onCommented}
        />
        <Given {...{ given, draft, onChange, canChoose }} />
        <h3>The checks</h3>
        <p class={result.passed ? 'good' : 'poor'}>{result.summary}</p>
        {result.failures.map((message) => (
          <p class="muted lines">{message}</p>
        ))}
        {similar.length > 0 && <h3>Similar code</h3>}
        {similar.map(({ share, label: other }, index) => (
          <p>
            <button aria-pressed={index === shown} onClick={() => setShown(index === shown ? -1 : index)}>
              {percent(share)} like {other}
            </button>
          </p>
        ))}
        <KeyList />
      </aside>
    </>
  );
}
