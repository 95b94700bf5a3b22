// Positions and opponents for tests and benchmarks.
import { playMove, startGame, unwrap, type OptionText } from '@ludus/core';
import { cellOf } from '../src/board.js';
import { createBot, type Bot } from '../src/bots/bot.js';
import { game, playMatch } from '../src/game.js';
import { distance } from '../src/paths.js';
import { moverOf, type State } from '../src/state.js';
import type { Move } from '../src/types.js';

/** The position after some moves, written with spaces between them. */
export function after(moves: string, players = 2, options: OptionText = {}, seed = 'test'): State {
  return moves
    .split(' ')
    .filter(Boolean)
    .reduce(
      (state, text) => unwrap(playMove(game, state, text), text).state,
      unwrap(startGame(game, { players, seed, options })),
    );
}

/** Takes the best step or jump on every turn, and never places a wall. */
export function createRunner(): Bot {
  return createBot((state, random) => {
    const { target } = state.pawns[moverOf(state)]!.goal;
    const stepsLeft = (move: Move): number =>
      move.kind === 'pawn' ? distance(state.board, cellOf(move.to), target) : Infinity;
    return random.shuffle(game.moves(state)).reduce((a, b) => (stepsLeft(b) < stepsLeft(a) ? b : a));
  });
}

/** Of some varied games, each opening played from both seats, how many the first player wins outright. */
export async function wins(player: () => Bot, opponent: () => Bot, games: number): Promise<number> {
  let won = 0;
  for (let i = 0; i < games; i++) {
    const seat = i % 2;
    const players = seat === 0 ? [player(), opponent()] : [opponent(), player()];
    const { seats } = await playMatch(game, { players, seed: `duel-${i - seat}`, options: { opening: 'varied' } });
    const fault = seats.find((record) => record.fault)?.fault;
    if (fault) throw new Error(`Game ${i}: ${fault.message}`);
    if (seats[seat]!.rank < seats[1 - seat]!.rank) won++;
  }
  return won;
}
