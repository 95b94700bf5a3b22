import { expect, test } from 'vitest';
import { setUp } from './set-up.js';
import { spots } from './spots.js';

const args = [
  [
    ['qu', 'i', 't'],
    ['a', 't', 'e'],
  ],
  'quite',
] as const;
const { read } = spots({ kind: 'question', name: 'findWord', args });

test.each<[unknown, string, unknown]>([
  ['quai', 'prefix', { spots: ['0,0', '1,0', '0,1'], isPath: true }],
  ['ATE', 'word', { spots: ['1,0', '1,1', '1,2'], isPath: true }],
  ['it', 'letters', { spots: ['0,1', '0,2', '1,1'], isPath: false }],
  ['ate', 'rest', undefined],
  ['quite', 'word', undefined],
  ['tea', 'word', undefined],
  ['e', 'word', undefined],
  [['ate'], 'words', undefined],
])('reads %j as %s', (value, name, expected) => {
  expect(read?.(value, name)).toEqual(expected);
});

test('gives up on a word with countless paths', () => {
  const board = Array.from({ length: 5 }, () => [...'aaaaa']);
  expect(
    spots({ kind: 'question', name: 'findWord', args: [board, 'a'] }).read?.('a'.repeat(20), 'prefix'),
  ).toBeUndefined();
});

test('the tools spell a word and change a cube', () => {
  const [begin, add, cubes] = setUp.findWord;
  expect(begin!.apply(args, '0,0', '')).toEqual([args[0], 'qu']);
  expect(add!.apply(args, '1,1', '')).toEqual([args[0], 'quitet']);
  expect(add!.apply([args[0], 'a'.repeat(19)], '0,0', '')).toBe('A word has at most 20 letters.');
  expect(cubes!.apply(args, '1,2', 'z')).toEqual([[args[0][0], ['a', 't', 'z']], 'quite']);
});
