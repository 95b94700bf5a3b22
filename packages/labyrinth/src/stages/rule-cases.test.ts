import { at, startGame, unwrap, type OptionText, type RuleCase } from '@ludus/core';
import { expect, test } from 'vitest';
import { game } from '../game.js';
import { SPARE } from '../maze.js';
import { formatCell, formatShift } from '../notation.js';
import { targetOf, type State } from '../state.js';
import { alonePositions, pathPositions, tablePositions } from './rule-cases.js';

function startOf(one: RuleCase, course: OptionText = {}): State {
  if ('made' in one) throw new Error('This is no match.');
  return unwrap(startGame(game, { players: one.players, seed: 'test', options: { ...course, ...one.options } }));
}

const [banned, shutIn] = alonePositions({}).map((one) => startOf(one));

test('the ways round the outside are no paths', () => {
  const answers = pathPositions().map((one) => 'made' in one && one.made.expected);
  expect(answers).toEqual([[], [], [], [{ row: 2, column: 2 }]]);
});

test('only the forbidden shift leads to the target', () => {
  const shiftsToTarget = (state: State): Set<string> =>
    new Set(game.moves(state).flatMap(({ shift, to }) => (formatCell(to) === '2,4' ? formatShift(shift) : [])));
  expect(shiftsToTarget(banned!)).toEqual(new Set());
  expect(shiftsToTarget({ ...banned!, lastEntry: null })).toEqual(new Set(['top3']));
});

test('the pawn that is shut in can only stay put', () => {
  expect(new Set(game.moves(shutIn!).map(({ to }) => formatCell(to)))).toEqual(new Set(['2,2']));
});

test('the target is on the spare', () => {
  const { maze, pawns } = startOf(at(tablePositions({}), 2));
  expect(targetOf(maze, at(pawns, 0))).toBe(SPARE);
});

test("a course's own start does not get in the way, and a course without treasures has no positions", () => {
  const course = { pawns: '1,1/2,2/3,3', homes: '0,0/0,6/6,0', treasures: '8', maxRounds: '5' };
  expect(alonePositions(course).map((one) => startOf(one, course).opening.maxRounds)).toEqual([200, 200, 200]);
  expect(tablePositions(course).map((one) => startOf(one, course).pawns.length)).toEqual([2, 2, 2]);
  expect([...alonePositions({ treasures: '0' }), ...tablePositions({ treasures: '0' })]).toEqual([]);
});

test.each([
  [{ homes: '0,0/1,1' }, 'not a corner'],
  [{ homes: '0,0' }, '1 cell'],
  [{ cards: 'crwn' }, 'not a treasure'],
  [{ cards: 'bat/bat' }, 'twice'],
])('the options %j are refused', (options, words) => {
  expect(startGame(game, { players: 2, seed: 'test', options })).toMatchObject({
    message: expect.stringContaining(words),
  });
});
