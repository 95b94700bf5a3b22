import { at, playMove, startGame, unwrap, type OptionText, type PlayedMove } from '@ludus/core';
import type { Tetris } from '../src/game-types.js';
import { game } from '../src/game.js';
import type { State } from '../src/state.js';
import { parseRow } from '../src/well.js';

/** A game with these wells, each bottom first. Rows with an "x" are received ones. */
export function table(wells: readonly string[][], options: OptionText = {}): State {
  const state = unwrap(startGame(game, { players: wells.length, seed: 'test', options }));
  const sides = state.sides.map((side, seat) => ({
    ...side,
    rows: at(wells, seat).map(parseRow),
    received: at(wells, seat)
      .filter((row) => row.includes('x'))
      .map(parseRow),
  }));
  return { ...state, sides };
}

export function played(state: State, move: unknown): PlayedMove<Tetris> {
  return unwrap(playMove(game, state, move));
}
