import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { readSource, sourceOf } from './source.js';

const utf16 = (text: string): Buffer => Buffer.from(`\ufeff${text}`, 'utf16le');

it.each([
  ['player.py', 'import board\r\n', 'board.py'],
  ['player.js', "import './board.js';\r\n", 'board.js'],
  ['Player.java', 'class Player { Board board; }\r\n', 'Board.java'],
])('%s, saved as UTF-16 and given alone, brings the file that it imports', (entry, code, helper) => {
  const root = folder({ [entry]: utf16(code), [helper]: utf16('class Board {}') });
  expect([...readSource(path.join(root, entry), false).files.keys()]).toEqual([helper, entry]);
});

describe('files in memory', () => {
  const inMemory = (files: Record<string, string>) =>
    sourceOf(new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

  it('give the entry, files and hash that their folder would', () => {
    const code = { 'z.py': 'def init(): move, update', 'lib/a.py': '', 'B.txt': 'b', 'lib-b.py': '' };
    const files = { ...code, '.git/config': '', 'lib/__pycache__/a.pyc': '', 'ludus.secret': '' };
    const { root: _root, ...onDisk } = readSource(folder(files), true);
    expect(inMemory(files)).toEqual(onDisk);
    expect([onDisk.entry, ...onDisk.files.keys()]).toEqual(['z.py', 'B.txt', 'lib-b.py', 'lib/a.py', 'z.py']);
  });

  it('are held to the same limit, which counts folders too', () => {
    const many = (count: number) => ({
      'player.py': '',
      ...Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}/a.txt`, ''])),
    });
    for (const read of [inMemory, (files: Record<string, string>) => readSource(folder(files), true)]) {
      expect(read(many(999)).files.size).toBe(1000);
      expect(() => read({ ...many(999), 'more.txt': '' })).toThrow('more than 2000 files');
    }
  });
});
