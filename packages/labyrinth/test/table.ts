// Positions and matches for tests.
import { playMove, startGame, unwrap, type OptionText } from '@ludus/core';
import type { Bot } from '../src/bots/bot.js';
import { game, playMatch } from '../src/game.js';
import type { State } from '../src/state.js';

/** Every loose tile runs east to west, so each even row is one corridor. */
export const CORRIDORS = '┌─┬─┬─┐/───────/├─├─┬─┤/───────/├─┴─┤─┤/───────/└─┴─┴─┘';

/** The position after some moves, written with spaces between them. */
export function after(moves: string, options: OptionText = {}, players = 2): State {
  const table = { players, seed: 'test', options: { board: CORRIDORS, spare: '─', ...options } };
  return moves
    .split(' ')
    .filter(Boolean)
    .reduce((state, text) => unwrap(playMove(game, state, text), text).state, unwrap(startGame(game, table)));
}

/** Of some games, each deal played from both seats, how many the first player wins outright. */
export async function wins(player: () => Bot, opponent: () => Bot, games: number): Promise<number> {
  let won = 0;
  for (let i = 0; i < games; i++) {
    const seat = i % 2;
    const players = seat === 0 ? [player(), opponent()] : [opponent(), player()];
    const { seats } = await playMatch(game, { players, seed: `duel-${i - seat}` });
    const fault = seats.find((record) => record.fault)?.fault;
    if (fault) throw new Error(`Game ${i}: ${fault.message}`);
    if (seats[seat]!.rank < seats[1 - seat]!.rank) won++;
  }
  return won;
}
