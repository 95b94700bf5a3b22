import { expect, test } from 'vitest';
import { after } from '../test/table.js';
import { parseSquare, parseWall } from './notation.js';
import { comparePosition, positionOf } from './position.js';

const state = after('e2 c4v e3h');
const walls = (text: string) => ({ walls: text.split(' ').map(parseWall) });

test.each([
  [walls('e3h c4v'), undefined],
  [walls('e3h'), 'lacks the wall c4v.'],
  [walls('e3h c4h'), 'lacks the wall c4v, and has a wall c4h that is not on the board.'],
  [walls('e3h c4v a1h'), 'has a wall a1h that is not on the board.'],
  [walls('e3h c4v e3h'), 'has the wall e3h twice.'],
  [{ pawns: ['e1', 'e9'].map(parseSquare) }, 'has the pawn of seat 0 on e1, but it is on e2.'],
  [{ pawns: [] }, 'has 0 pawns, but the game has 2.'],
  [{ wallsLeft: [9, 10] }, 'says that seat 1 has 10 walls left, but it has 9.'],
  [{ wallsLeft: [9] }, 'has 1 number in its list of walls left, but needs 2: one for each seat.'],
])('names the first difference in claim %#', (change, difference) => {
  expect(comparePosition({ ...positionOf(state), ...change }, state)).toBe(difference);
});
