import { at, type EngineHooks } from '@ludus/core';
import { squareOf } from './board.js';
import type { Quoridor } from './game-types.js';
import { moverOf } from './state.js';
import type { Move, Square } from './types.js';

const OFFSETS = [-2, -1, 0, 1, 2];
const LAST = 8;

export const engine: EngineHooks<Quoridor> = {
  notes: {
    status:
      'Seats move in order, from 0. A score is 0 minus the number of steps on the shortest path to the goal, with other pawns ignored: so the winner scores 0. The higher score ranks first. The game ends when a pawn reaches its goal, or when every seat has had `maxTurns` turns.',
  },

  /** Every square near the pawn, and walls that touch the pawns or other walls. */
  nearMisses(state, random) {
    const from = squareOf(at(state.pawns, moverOf(state)).cell);
    const steps = OFFSETS.flatMap((across) =>
      OFFSETS.filter((up) => Math.abs(across) + Math.abs(up) <= 3).map((up): Move => ({
        kind: 'pawn',
        to: { column: from.column + across, row: from.row + up },
      })),
    );
    const landmarks = [...state.pawns.map(({ cell }) => squareOf(cell)), ...state.walls.map(({ wall }) => wall)];
    const walls = Array.from({ length: 40 }, (): Move => {
      const { column, row } = random.pick(landmarks);
      const orientation = random.pick(['h', 'v'] as const);
      return { kind: 'wall', wall: { column: column + random.int(3) - 1, row: row + random.int(3) - 1, orientation } };
    });
    return [...steps, ...walls, { kind: 'pass' }];
  },

  /** The mover faces a pawn that has its back to the edge. */
  isRare(state) {
    const from = squareOf(at(state.pawns, moverOf(state)).cell);
    const isBacked = ({ column, row }: Square): boolean =>
      Math.abs(column - from.column) + Math.abs(row - from.row) === 1 &&
      [2 * column - from.column, 2 * row - from.row].some((beyond) => beyond < 0 || beyond > LAST);
    return state.pawns.some(({ cell }) => isBacked(squareOf(cell)));
  },
};
