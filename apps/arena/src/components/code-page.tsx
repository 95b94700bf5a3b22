import { plural } from '@ludus/core';
import { decodeText, type PlayerFiles } from '@ludus/runner';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Heading, type Link } from './heading.js';

const MOST_SHOWN_BYTES = 300_000;

interface CodePageProps {
  readonly title: string;
  readonly trail: readonly Link[];
  readonly files: readonly { readonly name: string; readonly bytes: number; readonly text?: string }[];
}

export function shownFiles(files: PlayerFiles): CodePageProps['files'] {
  return [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, content]) => {
      const text = content.length > MOST_SHOWN_BYTES ? undefined : decodeText(content);
      return { name, bytes: content.length, text: text?.includes('\0') ? undefined : text };
    });
}

export function CodePage({ title, trail, files }: CodePageProps): VNode {
  return (
    <>
      <Heading title={title} trail={trail}>
        {files.length > 0
          ? 'Only its authors and the staff of their course can see this.'
          : 'These files could not be unpacked. The check says why.'}
      </Heading>
      {files.map(({ name, bytes, text }) => (
        <Card title={name}>
          {text === undefined ? (
            <p class="muted">{plural(bytes, 'byte')}: too long to show, or not text.</p>
          ) : (
            <pre tabIndex={0}>{text}</pre>
          )}
        </Card>
      ))}
    </>
  );
}
