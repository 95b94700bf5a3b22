import { expect, test } from 'vitest';
import { boardOf, fits } from '../board.js';
import { formatWall, parseSquare, parseWall } from '../notation.js';
import { WALLS } from './geometry.js';
import { setUp } from './set-up.js';
import { spots } from './spots.js';

test.each<[unknown, string, string[] | undefined]>([
  ['e2', 'text', ['1,4']],
  ['e3h', 'text', ['e3h']],
  [parseWall('e3v'), 'wall', ['e3v']],
  [{ kind: 'wall', wall: parseWall('a1h') }, 'move', ['a1h']],
  [{ row: 2, column: 4, isHorizontal: false }, 'best', ['e3v']],
  [{ row: 8, column: 4, orientation: 'h' }, 'wall', []],
  [[4, 2], 'h_walls', []],
  ['z9', 'text', []],
  ['pass', 'text', undefined],
  [parseSquare('e2'), 'square', undefined],
  [null, 'wall', undefined],
])('reads %j as %s', (value, name, expected) => {
  expect(spots().read?.(value, name)?.spots).toEqual(expected);
});

const [walls, start, end] = setUp.shortestPath;
const args = [['e3h', 'b7v'].map(parseWall), parseSquare('a1'), parseSquare('i9')] as const;

test('offers the walls that are there, and those that the rules have room for', () => {
  const free = WALLS.filter((wall) => fits(boardOf(args[0]), wall)).map(formatWall);
  expect(walls!.spots(args).toSorted()).toEqual([...free, 'e3h', 'b7v'].sort());
});

test('adds, removes and refuses a wall', () => {
  expect(walls!.apply(args, 'g3h', '')[0]).toEqual(['e3h', 'b7v', 'g3h'].map(parseWall));
  expect(walls!.apply(args, 'e3h', '')[0]).toEqual([parseWall('b7v')]);
  expect(walls!.apply(args, 'f3h', '')).toBe('There is no room for f3h beside e3h.');
});

test('moves the start and the end', () => {
  expect(start!.apply(args, '1,4', '')).toEqual([args[0], parseSquare('e2'), args[2]]);
  expect(end!.apply(args, '1,4', '')).toEqual([args[0], args[1], parseSquare('e2')]);
});
