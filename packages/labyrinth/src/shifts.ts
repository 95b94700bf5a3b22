import { at } from '@ludus/core';
import { placeOf, PLACES, SPARE, type Maze, type Place } from './maze.js';
import { BOARD_SIZE } from './notation.js';
import { turnedTo } from './tiles.js';
import type { Shift } from './types.js';

/** One of the twelve entry points, with all that can be worked out about it in advance. */
export interface Entry {
  readonly shift: Shift;
  /** The seven cells that move, starting where the spare goes in. */
  readonly line: readonly Place[];
  /** Where the tile at each place ends up, the spare included. */
  readonly tileTo: Readonly<Uint8Array>;
  /** Where a pawn on each cell ends up. */
  readonly pawnTo: Readonly<Uint8Array>;
  /** Where a pawn that ends up on each cell came from. */
  readonly pawnFrom: Readonly<Uint8Array>;
}

function makeEntry(shift: Shift): Entry {
  const { side, index } = shift;
  const line = Array.from({ length: BOARD_SIZE }, (_, i) =>
    placeOf(side === 'top' || side === 'bottom' ? { row: i, column: index } : { row: index, column: i }),
  );
  if (side === 'bottom' || side === 'right') line.reverse();
  const along = (ring: readonly Place[]): Uint8Array =>
    Uint8Array.from([...PLACES, SPARE], (place) =>
      ring.includes(place) ? at(ring, (ring.indexOf(place) + 1) % ring.length) : place,
    );
  return { shift, line, tileTo: along([...line, SPARE]), pawnTo: along(line), pawnFrom: along(line.toReversed()) };
}

/** Clockwise by side, so that each is six away from the one that undoes it. */
export const ENTRIES: readonly Entry[] = (['top', 'right', 'bottom', 'left'] as const).flatMap((side) =>
  [1, 3, 5].map((index) => makeEntry({ side, index })),
);

export function findEntry({ side, index }: Shift): Entry | undefined {
  return ENTRIES.find(({ shift }) => shift.side === side && shift.index === index);
}

/** For a shift that is known to be one of the twelve. */
export function entryOf(shift: Shift): Entry {
  const entry = findEntry(shift);
  if (!entry) throw new RangeError(`There is no entry point ${shift.side}${shift.index}.`);
  return entry;
}

export function reverseOf(entry: Entry): Entry {
  return at(ENTRIES, (ENTRIES.indexOf(entry) + ENTRIES.length / 2) % ENTRIES.length);
}

const ALLOWED = new Map(ENTRIES.map((last) => [last, ENTRIES.filter((entry) => entry !== reverseOf(last))]));

export function entriesAfter(last: Entry | null): readonly Entry[] {
  return (last && ALLOWED.get(last)) ?? ENTRIES;
}

/** The maze after the spare has gone in with these open sides. A search may lend it an array to fill. */
export function shifted(maze: Maze, { line }: Entry, sides: number, into = new Uint16Array(maze.length)): Maze {
  into.set(maze);
  let moving = turnedTo(maze[SPARE] ?? 0, sides);
  for (const place of line) {
    into[place] = moving;
    moving = maze[place] ?? 0;
  }
  into[SPARE] = moving;
  return into;
}
