import { at } from '@ludus/core';
import { cellOf, reachable, SPARE, type Place } from './maze.js';
import { entriesAfter, shifted, type Entry } from './shifts.js';
import { moverOf, turnOf, type State } from './state.js';
import { openingsOf, rotationsOf } from './tiles.js';
import type { Move } from './types.js';

/** One way to put the spare in, and the cells at which the mover may then end. */
export interface Push {
  readonly entry: Entry;
  readonly sides: number;
  readonly ends: readonly Place[];
}

export function legalPushes(state: State): Push[] {
  if (turnOf(state) === null) return [];
  const { place } = at(state.pawns, moverOf(state));
  const scratch = state.maze.slice();
  return entriesAfter(state.lastEntry).flatMap((entry) =>
    rotationsOf(at(state.maze, SPARE)).map((sides) => ({
      entry,
      sides,
      ends: reachable(shifted(state.maze, entry, sides, scratch), at(entry.pawnTo, place)),
    })),
  );
}

export function moveOf({ entry, sides }: Push, end: Place): Move {
  return { shift: { ...entry.shift }, openings: openingsOf(sides), to: cellOf(end) };
}

export function legalMoves(state: State): Move[] {
  return legalPushes(state).flatMap((push) => push.ends.map((end) => moveOf(push, end)));
}
