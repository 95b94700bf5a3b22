import { playMove, startGame, unwrap, type OptionText } from '@ludus/core';
import { expect, test } from 'vitest';
import { game } from './game.js';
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
