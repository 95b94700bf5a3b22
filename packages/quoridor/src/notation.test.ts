import { expect, test } from 'vitest';
import { formatMove, parseMove, parseSquare, parseWall } from './index.js';

test.each(['a1', 'i9', 'e3h', 'h8v', 'pass'])('%s survives reading and writing, in either case', (text) => {
  expect(formatMove(parseMove(text)!)).toBe(text);
  expect(parseMove(text.toUpperCase())).toEqual(parseMove(text));
});

test('columns and rows count from 0', () => {
  expect(parseSquare('e1')).toEqual({ column: 4, row: 0 });
  expect(parseWall('e3h')).toEqual({ column: 4, row: 2, orientation: 'h' });
});

test('what is not on the board is no square and no wall', () => {
  for (const text of ['', 'j1', 'a0', 'a10', 'e3h']) expect(() => parseSquare(text)).toThrow('is not a square');
  for (const text of ['e3', 'i1h', 'a9v']) expect(() => parseWall(text)).toThrow('is not a wall');
});
