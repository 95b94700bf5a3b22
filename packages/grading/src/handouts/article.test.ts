import { expect, test } from 'vitest';
import { article } from './article.js';
import { TEXT_DRAWING } from './drawing.js';

function html(markdown: string): string {
  return article({ name: 'a.md', markdown, parts: [markdown] }, new Set(['a.md', 'more/b.md']), TEXT_DRAWING);
}

test.each([
  '<script>alert(1)</script>',
  'Text <img src=x onerror=alert(1)> and <pre><img src=x onerror=alert(1) </pre>',
  '<div onclick="alert(1)">\n\n# <iframe src="x">',
  '[a](javascript:alert(1)) [b](<java\tscript:alert(1)>) [c](data:text/html,x) <vbscript:x>',
  '[a](&#106;avascript:alert(1))',
  '![a](https://example.invalid/a.png) ![b](//example.invalid/b.png)',
  '```"><script>\nx\n```',
])('%j runs nothing and fetches nothing', (markdown) => {
  expect(html(markdown)).not.toMatch(/<(script|img|iframe|div on)|href="(java|vb|data|&#106)/);
});

test('links lead to pages, and headings have the anchors that they have on GitHub', () => {
  const page = html('# `find_word`, again?\n\n## Two\n\n## Two\n\n[b](more/b.md#top) [c](../README.md) <!-- note -->');
  expect([...page.matchAll(/(?:id|href)="(.*?)"/g)].map(([, value]) => value)).toEqual([
    'find_word-again',
    'two',
    'two-1',
    'more/b.html#top',
    '../README.md',
  ]);
  expect(page).not.toContain('note');
});
