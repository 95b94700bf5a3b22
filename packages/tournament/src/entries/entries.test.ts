import path from 'node:path';
import { expect, it } from 'vitest';
import { makeDownload } from '../../../../tooling/test/downloads.js';
import { folder } from '../../../../tooling/test/ludus.js';
import { readSetup } from '../event/setup.js';
import { readEntries } from './entries.js';

// These students are made up.
const ROSTER = 'id,name,email,login\n4101,Ada Park,ada@example.edu,apark\n4102,Ben Quill,ben@example.edu,bquill\n';
const students = [
  { id: '4102', name: 'Ben Quill', files: { 'player.py': '2' } },
  { id: '4101', name: 'Ada Park', files: { 'player.py': '1' } },
];

async function names(optOut: string): Promise<string[]> {
  const root = folder({ 'roster.csv': ROSTER, 'out.txt': optOut });
  const files = { roster: path.join(root, 'roster.csv'), optOut: path.join(root, 'out.txt') };
  const entries = await readEntries(await makeDownload('canvas', students), folder(), files, () => undefined);
  return entries.map(({ name }) => name);
}

it("entries have the roster's names, in the order of their ids", async () => {
  expect(await names('')).toEqual(['Ada Park', 'Ben Quill']);
});

it.each(['4101', 'Ada Park', 'ADA@example.edu', 'apark', 'parkada'])('%s opts Ada out', async (line) => {
  expect(await names(`# Made up\r\n${line}\r\n`)).toEqual(['Ben Quill']);
});

it('an opt-out that fits nobody is refused', async () => {
  await expect(names('ada@example.ed')).rejects.toThrow('line 1: no entry is from "ada@example.ed". Did you mean');
});

it('an entry has the hash that a stored tournament has for it', async () => {
  const stored = path.join(import.meta.dirname, '../../../../tooling/test/stored/tournament');
  const entries = await readEntries(path.join(stored, 'entrants'), folder(), {}, () => undefined);
  expect(entries.map(({ hash }) => hash)).toEqual(readSetup(stored).entrants.map(({ hash }) => hash));
});
