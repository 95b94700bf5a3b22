import { playMove } from '@ludus/core';
import { expect, test } from 'vitest';
import { after } from '../test/table.js';
import { game } from './game.js';

const FACING = 'e2 e8 e3 e7 e4 e6 e5 a1h';
const IN_A_ROW = 'e2 b5 e8 h5 e3 c5 e7 g5 e4 d5 e6 f5 a1h e5 a3h a5h';

test.each([
  ['e2 e8 e3h', 'e3v', 'wall-crosses', 'e3v crosses the wall e3h, placed on move 3.'],
  ['e3h', 'e3h', 'wall-taken', 'There is already the wall e3h, placed on move 1.'],
  ['e3h', 'f3h', 'wall-overlaps', 'f3h overlaps the wall e3h, placed on move 1: both lie between f3 and f4.'],
  ['e3v', 'e2v', 'wall-overlaps', 'both lie between e3 and f3.'],
  ['', 'i3h', 'wall-off-board', 'i3h (column 8, row 2) does not fit on the board.'],
  ['d1v e1v', 'e2h', 'wall-blocks-path', 'e2h would leave your own pawn, on e1, with no path to row 9.'],
  ['d8v e8v', 'e7h', 'wall-blocks-path', 'the pawn of seat 1, on e9, with no path to row 1.'],
  ['', 'e0', 'off-board', 'e0 (column 4, row -1) is off the board. Your pawn can move to d1, e2 or f1.'],
  ['', 'e1', 'stands-still', 'You are already on e1.'],
  ['', 'e8', 'too-far', 'e8 is 7 steps from e1, where you are.'],
  ['', 'e3', 'nothing-to-jump', 'there is no pawn on e2.'],
  ['', 'd2', 'diagonal-step', 'The step from e1 to d2 is diagonal.'],
  ['d1h e8', 'e2', 'wall-in-the-way', 'The step from e1 to e2 crosses the wall d1h, placed on move 1.'],
  [FACING, 'e6', 'square-taken', 'The pawn of seat 1 is on e6.'],
  [FACING, 'd6', 'must-jump-straight', 'because e7, behind it, is free.'],
  [`${FACING} e6h a3h`, 'e7', 'jump-blocked', 'The jump from e5 to e7 crosses the wall e6h'],
  [`${FACING} e6h d6v`, 'd6', 'side-step-blocked', 'through e6, crosses the wall d6v'],
  ['', 'pass', 'needless-pass', 'your pawn can move to d1, e2 or f1.'],
  ['', 'he3', 'bad-notation', 'Did you mean "e3h"?'],
  ['', 'e1-e2', 'bad-notation', 'Did you mean "e2"?'],
  ['', 'up', 'bad-notation', '"up" is not a move.'],
])('after "%s", %s is refused as %s', (moves, move, code, words) => {
  expect(playMove(game, after(moves), move)).toEqual({
    ok: false,
    code,
    message: expect.stringContaining(words),
    rule: expect.any(String),
  });
});

test('a side-step past two pawns depends on the option', () => {
  expect(playMove(game, after(IN_A_ROW, 4), 'd5').ok).toBe(true);
  const strict = after(IN_A_ROW, 4, { sideStepPastTwoPawns: 'false' });
  expect(playMove(game, strict, 'd5')).toMatchObject({ code: 'two-pawns' });
});

test('an eleventh wall is refused', () => {
  const state = after('a1h a2h a3h a4h a5h a6h a7h a8h c1h c2h', 1);
  expect(playMove(game, state, 'c3h')).toMatchObject({ code: 'no-walls-left' });
});

test('a square off the board is not taken for the one with the same number', () => {
  expect(playMove(game, after(''), { kind: 'pawn', to: { column: 3, row: 10 } })).toMatchObject({ code: 'off-board' });
});

test('when the turns run out, whoever is nearest their goal wins', () => {
  const state = after('d1 e8', 2, { maxTurns: '1' });
  expect(game.turn(state)).toBeNull();
  expect(game.standings(state)).toEqual([
    { rank: 2, score: -8 },
    { rank: 1, score: -7 },
  ]);
});
