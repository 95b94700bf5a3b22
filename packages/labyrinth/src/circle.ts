import { at, type Playback } from '@ludus/core';
import type { Labyrinth } from './game-types.js';

/** The shortest run of positions that the game ended by repeating, and the number of moves played when it began. */
export function findCircle({ start, steps }: Playback<Labyrinth>): { from: number; length: number } | undefined {
  const keys = [start, ...steps.map(({ state }) => state)].map(({ maze, pawns }) => {
    const { place, treasures } = at(pawns, 0);
    return `${maze.join()} ${place} ${treasures.length}`;
  });
  const last = keys.length - 1;
  const length = last - keys.slice(0, last).lastIndexOf(at(keys, last));
  if (length > last) return undefined;
  let from = last - length;
  while (from > 0 && keys[from - 1] === keys[from - 1 + length]) from--;
  return { from, length };
}
