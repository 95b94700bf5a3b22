import { createRandom, type Player, type Random } from '@ludus/core';
import { advance, firstTable, type Table } from '../state.js';
import type { Move, Setup, Update } from '../types.js';

export type Bot = Player<Setup, Move, Update>;

/** A player that follows the game with the referee's own table, and has only to choose. */
export function createBot(choose: (table: Table, random: Random) => Move): Bot {
  let table: Table;
  let random: Random;
  return {
    init(setup) {
      table = firstTable(setup);
      random = createRandom(String(setup.seed), 'bot');
    },
    move: () => choose(table, random),
    update(update) {
      table = advance(table, update);
    },
  };
}
