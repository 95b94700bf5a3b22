import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../../../../tooling/write-files.mjs';
import { Folder } from './folder.js';

function open(files: Record<string, string | Uint8Array>): Folder {
  const root = mkdtempSync(path.join(tmpdir(), 'ludus-folder-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return new Folder(writeFiles(root, files), (name) => name === 'given.py');
}

test("it shows the student's own texts, however they were saved, and builds from the disk's own bytes", async () => {
  const wide = Buffer.from('\uFEFFé = 1\r\n', 'utf16le');
  const folder = open({ 'player.py': wide, 'given.py': '', 'ludus.yaml': '', 'data.bin': 'x', 'old.py': '' });
  expect(await folder.read()).toEqual({ 'player.py': 'é = 1\n', 'old.py': '' });
  const built = folder.withTexts({ 'player.py': 'é = 1\n', 'new.py': 'n', 'given.py': 'changed' });
  expect([...built.keys()]).toEqual(['data.bin', 'given.py', 'new.py', 'player.py']);
  expect([built.get('player.py'), built.get('given.py')?.length]).toEqual([wide, 0]);
});

test('a change is made only if the file is still as it was read, and keeps its line endings', async () => {
  const folder = open({ 'a.py': 'one\r\n', 'b.py': 'theirs', 'c.py': 'c' });
  const files = await folder.write([
    { name: 'a.py', base: 'one\n', text: 'one\ntwo\n' },
    { name: 'b.py', base: 'earlier', text: 'mine' },
    { name: 'c.py', base: 'c', text: null },
    { name: 'lib/d.py', base: null, text: 'd' },
  ]);
  expect(files).toEqual({ 'a.py': 'one\ntwo\n', 'b.py': 'theirs', 'lib/d.py': 'd' });
  expect(readFileSync(path.join(folder.root, 'a.py'), 'utf8')).toBe('one\r\ntwo\r\n');
});

test.each([
  '../out.py',
  '/out.py',
  'a\\..\\..\\out.py',
  'ludus.yaml',
  '.git/x.py',
  'given.py',
  'run.sh',
  'link/x.py',
  'large.txt',
])('%s cannot be written', async (name) => {
  const folder = open({ 'large.txt': 'x'.repeat(600_000) });
  symlinkSync(open({}).root, path.join(folder.root, 'link'));
  await expect(folder.write([{ name, base: null, text: '' }])).rejects.toThrow(/cannot be the name|cannot show/);
});
