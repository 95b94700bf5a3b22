import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { readState, writeState } from './state-file.js';

const state = {
  tokens: { game: 'g'.repeat(22), bracket: 'b'.repeat(22), presenter: 'p'.repeat(22) },
  bookmark: { round: 1, shown: 2, phase: 'game', table: 2, move: 9, speed: 4 },
} as const;
const saved = (text: string): string => path.join(folder({ 'state.json': text }), 'state.json');

test('links and the place in the show are kept, in a file that has a version', () => {
  const file = path.join(folder(), 'state.json');
  expect(readState(file)).toBeUndefined();
  writeState(file, state);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ version: 1, ...state });
  expect(readState(file)).toEqual(state);
});

test('a file with a version and no format still opens', () => {
  expect(readState(saved(JSON.stringify({ version: 1, ...state })))).toEqual(state);
});

test.for([
  [JSON.stringify({ version: 2 }), /is from a newer Ludus/],
  [JSON.stringify({ version: 1, tokens: {} }), /is damaged/],
  ['{"version', /is damaged/],
] as const)('%s is refused, with what to do', ([text, message]) => {
  expect(() => readState(saved(text))).toThrow(message);
});
