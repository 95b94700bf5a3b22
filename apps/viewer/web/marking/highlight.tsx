import java from 'highlight.js/lib/languages/java';
import python from 'highlight.js/lib/languages/python';
import typescript from 'highlight.js/lib/languages/typescript';
import { createLowlight } from 'lowlight';
import type { VNode } from 'preact';

const lowlight = createLowlight({ java, python, typescript });
const LANGUAGES: readonly (readonly [RegExp, string])[] = [
  [/\.py$/i, 'python'],
  [/\.java$/i, 'java'],
  [/\.[cm]?[jt]s$/i, 'typescript'],
];

type Part = ReturnType<typeof lowlight.highlight>['children'][number];

/** Each line of a file, as text in spans. No part of it is ever read as markup. */
export function highlightedLines(name: string, text: string): VNode[] {
  const [, language] = LANGUAGES.find(([pattern]) => pattern.test(name)) ?? [];
  const code = text.replace(/\n$/, '');
  const lines: VNode[][] = [[]];
  const add = (part: Part, kind?: string): void => {
    if (part.type === 'element')
      for (const child of part.children) add(child, String(part.properties.className).split(',')[0]);
    if (part.type !== 'text') return;
    for (const [index, piece] of part.value.split('\n').entries()) {
      if (index > 0) lines.push([]);
      if (piece !== '') lines.at(-1)?.push(<span class={kind}>{piece}</span>);
    }
  };
  for (const part of language ? lowlight.highlight(language, code).children : [{ type: 'text', value: code } as const])
    add(part);
  return lines.map((spans) => <code>{spans}</code>);
}
