import { plural } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Heading, type Link } from '../components/heading.js';

interface CodePageProps {
  readonly title: string;
  readonly trail: readonly Link[];
  readonly files: readonly { readonly name: string; readonly bytes: number; readonly text?: string }[];
}

export function CodePage({ title, trail, files }: CodePageProps): VNode {
  return (
    <>
      <Heading title={title} trail={trail}>
        {files.length > 0
          ? 'Only the team and its instructors can see this.'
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
