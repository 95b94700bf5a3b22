// A player's own idea of the game, kept up by parts of which any one can be wrong.
import { at, type Mistake } from '@ludus/core';
import { boardOf, cellOf, placeOf, SPARE, type Maze } from '../maze.js';
import { isOnBoard } from '../notation.js';
import { entryOf, shifted, type Entry } from '../shifts.js';
import type { State } from '../state.js';
import { sidesOf, tileOf } from '../tiles.js';
import type { Cell, Move, Position } from '../types.js';

export interface Table {
  readonly maze: Maze;
  /** They may be off the board. */
  readonly pawns: readonly Cell[];
  readonly treasures: readonly (readonly string[])[];
}

/** A move, as the student's player hears of it. */
export interface Heard {
  readonly move: Move;
  readonly collected: string | null;
  readonly mover: number;
  /** The student's. */
  readonly seat: number;
}

export interface Parts {
  start(state: State): Table;
  shift(maze: Maze, entry: Entry, sides: number): Maze;
  carry(pawn: Cell, entry: Entry): Cell;
  /** All the pawns after a move. `carried` has them after its shift. */
  place(carried: readonly Cell[], heard: Heard, before: readonly Cell[]): readonly Cell[];
  /** The last part, which is given the table with all else done. */
  collect(table: Table, heard: Heard): Table;
}

/** A mistake, with the parts that it has wrong. */
export interface Slip extends Mistake {
  readonly parts: Partial<Parts>;
  /** It is a mistake in what is kept, and cannot be one of move() alone. */
  readonly isKeptOnly?: boolean;
}

export const slip = (mistake: Omit<Slip, 'parts'>, ...variants: Partial<Parts>[]): Slip[] =>
  variants.map((parts) => ({ ...mistake, parts }));

export const tableOf = ({ maze, pawns }: State): Table => ({
  maze,
  pawns: pawns.map(({ place }) => cellOf(place)),
  treasures: pawns.map(({ treasures }) => treasures),
});

export const withoutFirst = (table: Table, seat: number): Table => ({
  ...table,
  treasures: table.treasures.with(seat, at(table.treasures, seat).slice(1)),
});

export const RIGHT: Parts = {
  start: tableOf,
  shift: shifted,
  carry: (pawn, entry) => (isOnBoard(pawn) ? cellOf(at(entry.pawnTo, placeOf(pawn))) : pawn),
  place: (carried, { mover, move }) => carried.with(mover, move.to),
  collect: (table, { collected, mover }) => (collected === null ? table : withoutFirst(table, mover)),
};

/** The table after the move that led to `state`. */
export function follow(parts: Parts, table: Table, { lastMove }: State, seat: number): Table {
  if (!lastMove) return table;
  const { move, collected, seat: mover } = lastMove;
  const [entry, heard] = [entryOf(move.shift), { move, collected, mover, seat }];
  const carried = table.pawns.map((pawn) => parts.carry(pawn, entry));
  const maze = parts.shift(table.maze, entry, sidesOf(move.openings));
  return parts.collect({ ...table, maze, pawns: parts.place(carried, heard, table.pawns) }, heard);
}

export function claimOf({ maze, pawns, treasures }: Table): Position {
  const spare = tileOf(at(maze, SPARE));
  return { board: boardOf(maze), spare, pawns: [...pawns], treasures: treasures.map((list) => [...list]) };
}
