import { createRandom, type Player, type Random } from '@ludus/core';
import { advance, firstState, type State } from '../state.js';
import type { Move, Setup, Update } from '../types.js';

export type Bot = Player<Setup, Move, Update>;

/** A player that follows the game with the referee's own state, and has only to choose. */
export function createBot(choose: (state: State, random: Random) => Move): Bot {
  let state: State;
  let random: Random;
  return {
    init(setup) {
      state = firstState(setup);
      random = createRandom(String(setup.seed), 'bot');
    },
    move: () => choose(state, random),
    update({ move }) {
      state = advance(state, move);
    },
  };
}
