import type { Spots } from '@ludus/core';

export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** The ways to hold a cell that do not say which number is the row: `(4, 1)`, `table[4][1]` and `4 * 9 + 1`. */
export type Guess = 'pairs' | 'tables' | 'numbers';

/** For each, whether the column comes first. */
export type Order = Readonly<Record<Guess, boolean>>;

export const spotOf = ({ row, column }: Cell): string => `${row},${column}`;

/** Undefined for a spot that is no cell. */
export function cellAt(spot: string): Cell | undefined {
  const comma = spot.indexOf(',');
  return comma < 0 ? undefined : { row: Number(spot.slice(0, comma)), column: Number(spot.slice(comma + 1)) };
}

export function isWithin({ rows, columns }: Spots, { row, column }: Cell): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

export function ordered(first: number, second: number, isColumnFirst: boolean): Cell {
  return isColumnFirst ? { row: second, column: first } : { row: first, column: second };
}

export function numbered({ rows, columns }: Spots, index: number, isColumnFirst: boolean): Cell {
  const side = isColumnFirst ? rows : columns;
  return ordered(Math.floor(index / side), index % side, isColumnFirst);
}

export function areAdjacent({ hasDiagonals }: Spots, from: string, to: string): boolean {
  const [a, b] = [cellAt(from), cellAt(to)];
  if (!a || !b) return false;
  const [down, across] = [Math.abs(a.row - b.row), Math.abs(a.column - b.column)];
  return (hasDiagonals ? Math.max(down, across) : down + across) === 1;
}

export function isChain(board: Spots, spots: readonly string[]): boolean {
  return spots.every((spot, index) => index === 0 || areAdjacent(board, spots[index - 1] ?? '', spot));
}
