import { createRandom, playBack, playMatch, playMove, startGame, unwrap, type BotName } from '@ludus/core';
import { expect, test } from 'vitest';
import { game } from '../src/game.js';
import type { Move } from '../src/types.js';
import { Board, decodeMove, encodeMove } from '../src/bots/strong-board.js';

const varied = { opening: 'varied' };
const texts = (moves: readonly Move[]): string[] => moves.map(game.formatMove).sort();

test.each([
  [2, 'true'],
  [4, 'true'],
  [4, 'false'],
])(
  'its private board lists the same moves as the rules (%d players, side-step %s)',
  (players, sideStepPastTwoPawns) => {
    for (let seed = 0; seed < 12; seed++) {
      const random = createRandom(seed);
      let state = unwrap(startGame(game, { players, seed: `${seed}`, options: { ...varied, sideStepPastTwoPawns } }));
      const board = new Board({ seat: 0, players, seed, ...game.setup(state, 0) });
      // Pawns are drawn to the middle, where they meet and jump.
      const offCentre = (move: Move): number =>
        move.kind === 'pawn' ? Math.abs(move.to.row - 4) + Math.abs(move.to.column - 4) : 99;
      while (game.turn(state) !== null && board.played < 120) {
        const moves = game.moves(state);
        expect(texts(board.moves().map(decodeMove)), `seed ${seed}, move ${board.played}`).toEqual(texts(moves));
        const shuffled = random.shuffle(moves);
        const [move] = random.int(4) === 0 ? shuffled : shuffled.sort((a, b) => offCentre(a) - offCentre(b));
        board.play(encodeMove(move!));
        state = unwrap(playMove(game, state, move)).state;
      }
    }
  },
);

test.each([0, 1])('it beats basic from seat %d, well before the turn cap', async (seat) => {
  const players: BotName[] = seat === 0 ? ['strong', 'basic'] : ['basic', 'strong'];
  const replay = await playMatch(game, { players, seed: 'strong', options: varied });
  expect(replay.seats[1 - seat]?.rank).toBe(2);
  expect(replay.moves.length).toBeLessThan(120);
});

test('it wins among four random players', async () => {
  const replay = await playMatch(game, {
    players: ['random', 'random', 'strong', 'random'],
    seed: 'four',
    options: varied,
  });
  expect(replay.seats[2]?.rank).toBe(1);
  expect(replay.moves.length).toBeLessThan(160);
});

test.each([0, 3, 10])('alone, it places the %d walls that it owes and wastes no step', async (walls) => {
  const replay = await playMatch(game, {
    players: ['strong'],
    seed: 'alone',
    options: { ...varied, wallsToPlace: `${walls}` },
  });
  const { start } = unwrap(playBack(game, replay));
  const shortest = new Board({ seat: 0, players: 1, seed: 0, ...game.setup(start, 0) }).distance(0);
  expect(replay.moves.filter(({ text }) => text.length === 3)).toHaveLength(walls);
  expect(replay.moves).toHaveLength(walls + shortest);
});
