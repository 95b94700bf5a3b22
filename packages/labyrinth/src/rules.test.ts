import { playMove, startGame, unwrap } from '@ludus/core';
import { expect, test } from 'vitest';
import { after, CORRIDORS } from '../test/table.js';
import { game } from './game.js';
import { cellOf, isFixed, PLACES } from './maze.js';
import { ENTRIES } from './shifts.js';
import type { State } from './state.js';
import { shapeOf, treasureOf } from './tiles.js';

const needing = (state: State, ...treasures: string[]): State => ({
  ...state,
  pawns: state.pawns.map((pawn) => ({ ...pawn, treasures })),
});
const played = (state: State, text: string): State => unwrap(playMove(game, state, text)).state;

test.each([
  ['top2-EW-6,6', 'fixed-line', 'column 2'],
  ['left7-EW-6,6', 'no-such-line', 'row 7'],
  ['bottom3-NS-6,6', 'reverses-shift', 'which was top3, by seat 0'],
  ['top1-NE-6,6', 'wrong-tile', 'can go in as NS or EW'],
  ['top1-WE-6,6', 'openings-order', '"EW"'],
  ['top1-EW-7,6', 'off-board', '7,6'],
  ['top1-EW--1,6', 'off-board', '-1,6'],
  ['top1-EW-5,6', 'no-path', 'on 6,6, with no path to 5,6'],
  ['up1-EW-6,6', 'bad-notation', 'first part'],
  ['top1-X-6,6', 'bad-notation', 'second part'],
  ['top1-EW-66', 'bad-notation', 'third part'],
  ['top1', 'bad-notation', 'three parts'],
])('after top3, %s is refused as %s', (text, code, words) => {
  expect(playMove(game, after('top3-EW-0,0'), text)).toMatchObject({ code, message: expect.stringContaining(words) });
});

test.each([
  [{ board: '┌─┬─┬─┐' }, 'has 1 row,'],
  [{ board: CORRIDORS.replace('───────', '──────') }, 'row 1'],
  [{ board: CORRIDORS.replace('─', '┼') }, 'cell 0,1'],
  [{ board: CORRIDORS.replace('┐', '┌') }, 'the fixed tile there is ┐'],
  [{ spare: 'N' }, 'not a tile'],
  [{ spare: '' }, 'not a tile'],
  [{ pawns: '0,0/7,0' }, 'for seat 1'],
  [{ pawns: '0,0' }, 'has 1 cell'],
  [{ lastShift: 'top2' }, 'not a shift'],
  [{ treasures: '13' }, 'the most is 12'],
])('the options %j are refused', (options, words) => {
  expect(startGame(game, { players: 2, seed: '', options })).toMatchObject({ message: expect.stringContaining(words) });
});

test.each([{}, { spare: 'NES' }])('a deal with %j uses just what is in the box', (options) => {
  const { maze, pawns } = unwrap(startGame(game, { players: 3, seed: 'box', options }));
  const loose = [...maze]
    .filter((_, place) => !isFixed(place))
    .map((piece) => `${shapeOf(piece)}${treasureOf(piece) ? '*' : ''}`);
  const count = (kind: string): number => loose.filter((other) => other === kind).length;
  expect(['straight', 'corner', 'corner*', 'T*'].map(count)).toEqual([12, 10, 6, 6]);
  expect(pawns.flatMap(({ treasures }) => treasures).sort()).toEqual([...maze].map(treasureOf).filter(Boolean).sort());
  expect([2, 16, 32, 46].map((place) => treasureOf(maze[place]!))).toEqual(['book', 'crown', 'emerald', 'helmet']);
});

test('the moves listed, in the rules and in the view, are just those that are accepted', () => {
  const state = after('top3-NS-0,1', { pawns: '0,0/6,3' });
  const accepted = ENTRIES.flatMap(({ shift }) =>
    ['NS', 'EW', 'NE'].flatMap((openings) => PLACES.map((place) => ({ shift, openings, to: cellOf(place) }))),
  ).filter((move) => game.play(state, move).ok);
  expect(game.moves(state)).toEqual(accepted);
  const viewed = Object.entries(game.observe(state, 1).legal).flatMap(([push, ends]) =>
    ends.split(' ').map((end) => `${push}-${end}`),
  );
  expect(viewed).toEqual(accepted.map(game.formatMove));
});

test('only the first treasure is collected, and only by stopping on it', () => {
  const state = needing(after('', {}, 1), 'book', 'purse');
  const left = (to: string): readonly string[] => played(state, `left3-EW-${to}`).pawns[0]!.treasures;
  expect([left('0,4'), left('0,2')]).toEqual([['book', 'purse'], ['purse']]);
});

test('getting home wins at once, and beats a rival who also has every treasure', () => {
  const state = needing(after(''));
  expect(game.turn(played(state, 'left3-EW-0,1'))).toBe(1);
  const end = played(state, 'left3-EW-0,0');
  expect([game.turn(end), game.standings(end).map(({ rank }) => rank)]).toEqual([null, [1, 2]]);
});

test('when the rounds run out, the fewest treasures left wins and equals share a rank', () => {
  const end = ['0,2', '0,6', '6,6'].reduce(
    (state, to) => played(state, `left3-EW-${to}`),
    needing(after('', { maxRounds: '1' }, 3), 'book'),
  );
  expect([game.turn(end), game.standings(end).map(({ rank }) => rank)]).toEqual([null, [1, 2, 2]]);
});

test("a pawn that a rival's shift wrapped round is explained, in a refusal and in a wrong position", () => {
  const state = after('top3-NS-0,0', { pawns: '0,0/6,3' });
  expect(playMove(game, state, 'left1-EW-6,3')).toMatchObject({
    message: expect.stringContaining(
      'The shift top3 on move 1 pushed your pawn off the board at 6,3, so it wrapped round to 0,3.',
    ),
  });
  const position = game.position(state);
  expect(game.comparePosition({ ...position, pawns: state.opening.pawns }, state)).toContain('wrapped round');
  expect(game.comparePosition({ ...position, board: state.opening.board }, state)).toContain(
    'top3 puts the spare on 0,3',
  );
  expect(game.comparePosition({ ...position, spare: { openings: 'NE', treasure: null } }, state)).toContain(
    'new spare',
  );
  expect(game.comparePosition({ ...position, treasures: [[], []] }, state)).toContain('update.collected');
});

test('the picture shows walls, pawns, targets and the ban', () => {
  const picture = game.draw(needing(after('top3-NS-0,1'), 'book'));
  expect(
    picture
      .split('\n')
      .slice(1, 4)
      .map((line) => line.slice(0, 30)),
  ).toEqual(['  ███████▒▒▒▒▒▒▒███████▒▒   ▒▒', '0 ██        0     AB   ▒▒   ▒▒', '  ██   ██▒▒▒▒▒▒▒██   ██▒▒   ▒▒']);
  expect(picture).toContain('bottom3 is not allowed');
});
