import { readFileSync } from 'node:fs';
import { createRandom } from '@ludus/core';
import { describe, expect, test } from 'vitest';
import { vectorFile } from '../../../tooling/test/needs.js';
import { plainMoves } from '../test/plain-moves.js';
import { after } from '../test/table.js';
import { ALL_WALLS, CELLS, squareOf } from './board.js';
import { legalMoves } from './moves.js';
import { formatMove } from './notation.js';
import { positionOf } from './position.js';
import { play } from './rules.js';
import { advance, moverOf, turnOf, winnerOf, type State } from './state.js';
import type { Move } from './types.js';

const EVERY_MOVE: Move[] = [
  ...CELLS.map((cell): Move => ({ kind: 'pawn', to: squareOf(cell) })),
  ...ALL_WALLS.map((wall): Move => ({ kind: 'wall', wall })),
  { kind: 'pass' },
];

const listed = (state: State): string => legalMoves(state).map(formatMove).join(' ');
const names = (moves: Move[]): string => moves.map(formatMove).sort().join(' ');

/** The moves that `play` accepts. Every other has to be refused in whole sentences. */
function accepted(state: State): string {
  return names(
    EVERY_MOVE.filter((move) => {
      const step = play(state, move);
      if (!step.ok && (!step.rule || /undefined|NaN/.test(step.message))) throw new Error(step.message);
      return step.ok;
    }),
  );
}

function perft(state: State, depth: number): number {
  const moves = legalMoves(state);
  return depth === 1 ? moves.length : moves.reduce((sum, move) => sum + perft(advance(state, move), depth - 1), 0);
}

test.each([
  [2, '', [131, 16_677, 2_062_264]],
  [4, '', [131, 16_677, 2_062_065]],
  [2, 'e2 e8 e3 e7 e4 e6 e5 e6h', [129, 15_922, 1_936_376]],
  [2, 'e2 d9 e3 e9 e4 d9 e5 e9 e6 d9 e7 e9 e8 a1h', [130, 15_915, 1_949_823]],
  [2, 'e2 e8 e3 e7 e4 e6 e3h e6h c3h c6h g3h g6h d4v e4v', [100, 9_858, 919_753]],
])('perft for %i players after "%s"', (players, moves, counts) => {
  expect([1, 2, 3].map((depth) => perft(after(moves, players), depth))).toEqual(counts);
});

test.each([1, 2, 4])('for %i, the fast generator, the plain one and the referee allow the same moves', (players) => {
  for (let round = 0; round < 24; round++) {
    const seed = `property-${round}`;
    const random = createRandom(seed, 'moves');
    const sideStep = round % 2 === 0;
    const opening = round % 3 === 0 ? {} : { opening: 'varied', presetWalls: String(random.int(20 / players + 1)) };
    let state = after('', players, { ...opening, sideStepPastTwoPawns: String(sideStep), maxTurns: '30' }, seed);
    while (turnOf(state) !== null) {
      const place = `${seed}, after ${state.movesPlayed} moves`;
      expect(listed(state), place).toBe(names(plainMoves(positionOf(state), moverOf(state), sideStep)));
      if (random.int(5) === 0) expect(accepted(state), place).toBe(listed(state));
      // Pawns that wander seldom meet, so most turns head for the middle, where the jumps are.
      const offCenter = (move: Move): number =>
        move.kind === 'pawn' ? Math.abs(move.to.column - 4) + Math.abs(move.to.row - 4) : Infinity;
      const moves = random.shuffle(legalMoves(state));
      const central = moves.reduce((a, b) => (offCenter(b) < offCenter(a) ? b : a));
      state = advance(state, random.int(3) === 0 ? moves[0]! : central);
    }
  }
});

const file = vectorFile('quoridor.json');
if (file) {
  type Vector = { id: string; moves: string; legal: string; legalStrict?: string; winner?: number };
  const vectors = JSON.parse(readFileSync(file, 'utf8')) as Record<'twoPlayer' | 'fourPlayer', Vector[]>;
  describe.each([
    [2, vectors.twoPlayer],
    [4, vectors.fourPlayer],
  ])('other programs, with %i players', (players, cases) => {
    test.each(cases)('$id', ({ moves, legal, legalStrict = legal, winner = null }) => {
      for (const [sideStepPastTwoPawns, expected] of Object.entries({ true: legal, false: legalStrict })) {
        const state = after(moves, players, { sideStepPastTwoPawns });
        expect(listed(state)).toBe(expected);
        expect(winnerOf(state)).toBe(winner);
        if (winner === null) expect(accepted(state)).toBe(expected);
      }
    });
  });
}
