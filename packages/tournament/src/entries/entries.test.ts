import path from 'node:path';
import { expect, it } from 'vitest';
import { makeDownload } from '../../../../tooling/test/downloads.js';
import { folder } from '../../../../tooling/test/ludus.js';
import { readSetup } from '../event/setup.js';
import { readEntries } from './entries.js';

// These students are made up.
const ROSTER =
  'id,name,email,login\n4101,Ada Park,ada@example.edu,apark\n4102,Ben Quill,ben@example.edu,bquill\n4109,Io Reed,io@example.edu,ireed\n';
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

it('somebody on the roster who handed nothing in may opt out too', async () => {
  expect(await names('4109\nIo Reed')).toEqual(['Ada Park', 'Ben Quill']);
});

it('an opt-out that fits nobody is refused', async () => {
  await expect(names('ada@example.ed')).rejects.toThrow('line 1: no entry is from "ada@example.ed". Did you mean');
});

it.each([
  ['', ['Otters', 'Cy Hall']],
  ['dy@example.edu', ['Cy Hall']],
  ['bquill', ['Cy Hall']],
])("a team enters once, and the opt-out %j of any member is the team's", async (line, expected) => {
  const root = folder({
    roster: `${ROSTER}4103,Cy Hall,,\n4104,Di Young,dy@example.edu,\n`,
    teams: 'student,team\n4101,Otters\n4102,Otters\n4104,Otters\n',
    optOut: line,
  });
  const files = Object.fromEntries(['roster', 'teams', 'optOut'].map((name) => [name, path.join(root, name)]));
  const download = await makeDownload('canvas', [
    ...students,
    { id: '4103', name: 'Cy Hall', files: { 'player.py': '3' } },
  ]);
  const said: string[] = [];
  const entries = await readEntries(download, folder(), files, (message) => said.push(message));
  expect([entries.map(({ name }) => name), said[0]]).toEqual([
    expected,
    expect.stringContaining('parkada_4101 plays for the team'),
  ]);
});

it('an entry has the hash that a stored tournament has for it', async () => {
  const stored = path.join(import.meta.dirname, '../../../../tooling/test/stored/tournament');
  const entries = await readEntries(path.join(stored, 'entrants'), folder(), {}, () => undefined);
  expect(entries.map(({ hash }) => hash)).toEqual(readSetup(stored).entrants.map(({ hash }) => hash));
});
