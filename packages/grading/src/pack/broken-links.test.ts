import { expect, test } from 'vitest';
import { brokenLinks } from './broken-links.js';
import { asBytes } from './student-project.js';

test('finds the links, anchors and pictures that lead nowhere', () => {
  const lines = [
    '# A start',
    '[ok](b.md#the-end) [ok](#a-start) [ok](../player.py) ![ok](my%20map.png) [ok](https://example.invalid) [ok](.)',
    '```\n[gone](gone.md)\n```',
    '[gone](gone.md)',
    '',
    '- ![gone](Map.png) and [far][far]',
    '',
    '[far]: b.html#nowhere',
  ];
  const files = { 'handouts/b.md': '## The end', 'handouts/b.html': '', 'handouts/my map.png': '', 'player.py': '' };
  expect(brokenLinks(asBytes({ ...files, 'handouts/a.md': lines.join('\r\n') }))).toEqual([
    'handouts/a.md, line 6: the link to gone.md is broken: students get no file handouts/gone.md.',
    'handouts/a.md, line 8: the picture Map.png is broken: students get no file handouts/Map.png.',
    'handouts/a.md, line 8: the link to b.html#nowhere is broken: handouts/b.html has no such heading.',
  ]);
});
