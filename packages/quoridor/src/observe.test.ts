import { expect, test } from 'vitest';
import { after } from '../test/table.js';
import { formatSquare } from './notation.js';
import { observe } from './observe.js';

test('a view has the owners of walls, the last move, paths and legal moves', () => {
  const view = observe(after('e2 e2h d2'));
  expect(view).toMatchObject({ turn: 1, winner: null, walls: [{ placed: { seat: 1, move: 2 } }] });
  expect(view.lastMove).toMatchObject({ seat: 0, text: 'd2', from: { column: 4, row: 1 } });
  expect(view.pawns.map(({ wallsLeft }) => wallsLeft)).toEqual([10, 9]);
  expect(view.pawns[0]!.path.map(formatSquare).join(' ')).toBe('d2 d3 d4 d5 d6 d7 d8 d9');
  expect(view.legal).toContain('e8');
  expect(view.legal).not.toContain('e2v');
});
