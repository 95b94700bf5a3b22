import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Journal, JOURNAL_FILE } from './journal.js';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(path.join(tmpdir(), 'ludus-journal-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const withdraw = (journal: Journal, entrant: string) => journal.withdraw({ entrant, fromRound: 0 });
const withdrawn = () => new Journal(folder).withdrawals.map(({ entrant }) => entrant);

test('a second writer is refused until the first has finished, and then adds to what that wrote', async () => {
  const [first, second] = [new Journal(folder), new Journal(folder)];
  await Promise.all([first.acquire(), withdraw(first, 'ash')]);
  await expect(withdraw(second, 'elm')).rejects.toThrow(`Another Ludus is playing the tournament in ${folder}.`);
  first.release();
  await withdraw(second, 'fir');
  second.release();
  expect(withdrawn()).toEqual(['ash', 'fir']);
});

test('a writer whose lock has been taken over changes nothing more', async () => {
  const [first, second] = [new Journal(folder), new Journal(folder)];
  await withdraw(first, 'ash');
  for (const name of readdirSync(folder)) if (name.startsWith('.lock')) rmSync(path.join(folder, name));
  await withdraw(second, 'elm');
  const before = readFileSync(path.join(folder, JOURNAL_FILE));
  for (const entrant of ['fir', 'oak'])
    await expect(withdraw(first, entrant)).rejects.toThrow('no longer has the lock');
  first.release();
  expect(readFileSync(path.join(folder, JOURNAL_FILE))).toEqual(before);
  await withdraw(second, 'yew');
  second.release();
  expect(withdrawn()).toEqual(['ash', 'elm', 'yew']);
});

test.each([
  ['{"format":"ludus-journal","version":2}\n', 'is from a newer Ludus'],
  ['{"format":"ludus-replay","version":1}\n', 'line 1, is damaged'],
  ['{"format":"ludus-journal","version":1}\n{"id":\n', 'line 2, is damaged'],
])('a journal that cannot be read is refused (%#)', (text, message) => {
  writeFileSync(path.join(folder, JOURNAL_FILE), text);
  expect(() => new Journal(folder)).toThrow(message);
});
