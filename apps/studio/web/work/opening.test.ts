import { strFromU8, strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import type { Files, Project } from '../../src/project.js';
import { completeName, nameProblem } from './names.js';
import { openFiles } from './opening.js';

const project: Project = {
  ...{ key: 'k', game: 'dots', language: 'python', playerFile: 'player.py' },
  ...{ starter: { 'player.py': '' }, given: { 'dots.py': '' }, types: { types: [], questions: [], services: [] } },
};
const NOW = { 'player.py': 'now', 'cases/stage-1.yaml': 'now' };

type Content = string | Uint8Array;
const bytes = (content: Content) => Uint8Array.from(typeof content === 'string' ? strToU8(content) : content);
const file = (name: string, content: Content) => new File([bytes(content)], name);
const zipped = (files: Record<string, Content>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytes(content)])));
const zip = (files: Record<string, Content>) => file('work.zip', zipped(files));
const open = (picked: File[], now: Files = NOW) => openFiles(picked, project, now);

describe('a zip', () => {
  it('takes the place of the work, without what Ludus wrote', async () => {
    const generated = [
      'dots.py',
      'README.md',
      'try_stage1.py',
      'tsconfig.json',
      'ludus.yaml',
      '.ludus/a.py',
      'handouts/a.md',
    ];
    const files = { 'player.py': 'a', 'lib/paths.py': 'b' };
    const all = { ...files, ...Object.fromEntries(generated.map((name) => [name, ''])), 'plan.png': '\0' };
    expect(await open([zip(all)])).toEqual({ files, leftOut: ['plan.png'] });
  });

  it.each([
    [
      'macOS',
      {
        'My work/': '',
        'My work/player.py': 'a',
        'My work/lib/b.py': 'b',
        '__MACOSX/My work/._player.py': '\0',
        'My work/.DS_Store': '\0',
      },
    ],
    ['Windows', { 'work\\Player.py': 'a', 'work\\lib\\b.py': 'b', 'work\\__pycache__\\player.pyc': '\0' }],
  ])('opens as %s makes it', async (_, files) => {
    expect(await open([zip(files)])).toEqual({ files: { 'player.py': 'a', 'lib/b.py': 'b' }, leftOut: [] });
  });

  it('reads a name in UTF-8 that is not marked as such', async () => {
    const marked = strFromU8(zipped({ 'player.py': '', 'cafeXX.py': '' }), true);
    const unmarked = strToU8(marked.replaceAll('XX', '\xcc\x81'), true);
    expect(Object.keys((await open([file('a.zip', unmarked)])).files)).toEqual(['player.py', 'caf\u00e9.py']);
  });

  it('brings nothing from outside its folder, and deletes nothing that it could not bring', async () => {
    const { files } = await open([zip({ 'player.py': 'a', '../b.py': 'b' })], { ...NOW, 'package.json': '{}' });
    expect(files).toEqual({ 'player.py': 'a', 'package.json': '{}' });
  });
});

describe('loose files', () => {
  it('join the work, under the names that they had in it', async () => {
    const { files } = await open([file('player (2).py', 'a'), file('stage-1.yaml', 'b'), file('new.py', 'c')]);
    expect(files).toEqual({ 'player.py': 'a', 'cases/stage-1.yaml': 'b', 'new.py': 'c' });
  });

  it.each([
    ['UTF-8 with a mark', strToU8('\ufeff# é\r\nx\r\n')],
    ['UTF-16', strToU8('\xff\xfe' + '# é\r\nx\r\n'.replace(/./gs, '$&\0'), true)],
    ['big-endian UTF-16', strToU8('\xfe\xff' + '# é\nx\n'.replace(/./gs, '\0$&'), true)],
    ['Windows-1252', strToU8('# é\rx\r', true)],
  ])('are read in %s', async (_, content) => {
    expect((await open([file('player.py', content)])).files['player.py']).toBe('# é\nx\n');
  });
});

it.each([
  [[file('work.zip', 'text')], /work.zip cannot be read/],
  [[file('work.zip', '')], /work.zip cannot be read/],
  [[file('work.zip', zipped({ 'player.py': 'a' }).subarray(0, 60))], /work.zip cannot be read/],
  [[zip({ 'Player.java': '' })], /work.zip has no player.py/],
  [[zip({ 'a/player.py': '', 'b/player.py': '' })], /both a\/player.py and b\/player.py/],
  [[zip({ 'player.py': '', 'words.txt': 'a'.repeat(500_001) })], /words.txt in work.zip is too large/],
  [
    [zip({ 'player.py': '', ...Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`${n}.txt`, ''])) })],
    /up to 200 files/,
  ],
  [[zip({ 'player.py': 'a\0' })], /player.py in work.zip is not plain text/],
  [[zip({ 'player.py': '' }), file('a.py', '')], /by itself/],
  [[file('essay.docx', '')], /essay.docx is not a file that you can edit here/],
  [[file('player.py', ''), file('player (1).py', '')], /both be player.py/],
])('refuses bad input, case %#', async (picked, message) => {
  await expect(open(picked)).rejects.toThrow(message);
});

it.each([
  ['helpers', undefined],
  ['lib\\größe.py', undefined],
  ['cases/stage-2.yaml', undefined],
  ['', /Type a name/],
  ['../a.py', /only letters/],
  ['my file', /only letters/],
  ['my-file', /could not use/],
  ['a.exe', /End the name/],
  ['con', /Windows/],
  ['Dots', /Ludus uses/],
  ['PLAYER', /already have/],
  ['player.py/a', /already have/],
])('judges the name %j', (typed, problem) => {
  const found = nameProblem(completeName(typed, 'python'), project, NOW);
  expect(found).toEqual(problem && expect.stringMatching(problem));
});
