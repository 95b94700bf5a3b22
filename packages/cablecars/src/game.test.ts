import { at, playMove, startGame, unwrap, type OptionText } from '@ludus/core';
import { expect, test } from 'vitest';
import { MISCOUNTS } from './miscounts.js';
import { game } from './game.js';
import { totals } from './routes.js';
import type { State } from './state.js';

const deal = (options: OptionText) => startGame(game, { players: 2, seed: 'test', options });
const after = (state: State, move: string): State => unwrap(playMove(game, state, move)).state;

test.each([
  ['SWNE 0 3', 'bad-notation'],
  ['NNNN-0,3', 'no-such-tile'],
  ['NESW-0,3', 'wrong-tile'],
  ['NWSE-8,0', 'off-board'],
  ['NWSE-3,3', 'power-station'],
  ['NWSE-0,1', 'occupied'],
  ['NWSE-2,3', 'only-power-station'],
  ['NWSE-1,2', 'only-diagonal'],
  ['NWSE-5,5', 'not-connected'],
  ['NWSE-0,3', 'one-tile-route'],
])('%s is refused as %s', (move, code) => {
  expect(playMove(game, after(unwrap(deal({ deck: 'SWNE/NWSE' })), 'SWNE-0,1'), move)).toMatchObject({ code });
});

test.each([
  ['SWNE/SWN', 'item 2'],
  ['NESW/NESW/NESW', 'item 3'],
])('the deck %s is refused at %s', (deck, place) => {
  expect(deal({ deck })).toMatchObject({ message: expect.stringContaining(place) });
});

test.each(MISCOUNTS)('the mistake $code is named in the scores', ({ points, hint }) => {
  let state = unwrap(deal({}));
  while (game.turn(state) !== null) state = after(state, game.formatMove(at(game.moves(state), 0)));
  expect(game.comparePosition({ ...game.position(state), scores: totals(state, points) }, state)).toContain(hint);
});
