// Students import this file through index.ts, so it may depend on nothing but types.ts.
import type { Cell, Move, Shift } from './types.js';

/** The board has 7 rows and 7 columns. */
export const BOARD_SIZE = 7;

/** Whether two cells are the same place. `a === b` cannot tell you: it asks whether they are the same object. */
export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

/** `{ row: 4, column: 2 }` becomes "4,2". */
export function formatCell({ row, column }: Cell): string {
  return `${row},${column}`;
}

/** `{ side: 'top', index: 3 }` becomes "top3". */
export function formatShift({ side, index }: Shift): string {
  return `${side}${index}`;
}

/** A move as text: "top3-NE-4,2". */
export function formatMove({ shift, openings, to }: Move): string {
  return `${formatShift(shift)}-${openings}-${formatCell(to)}`;
}

/** Reads "top3-NE-4,2", and gives undefined for other text. It does not check that the move is legal. */
export function parseMove(text: string): Move | undefined {
  const [first, openings, last] = partsOf(text);
  const shift = parseShift(first);
  const to = parseCell(last);
  return shift && to && isOpenings(openings) ? { shift, openings: openings.toUpperCase(), to } : undefined;
}

/** The last part keeps any further dashes, which may be minus signs. */
export function partsOf(text: string): [shift: string, openings: string, cell: string] {
  const [shift = '', openings = '', ...rest] = text.split('-');
  return [shift, openings, rest.join('-')];
}

export function isOpenings(text: string): boolean {
  return /^[NESW]{1,4}$/i.test(text);
}

export function parseShift(text: string): Shift | undefined {
  const [, side, index] = /^(top|right|bottom|left)(\d\d?)$/.exec(text.toLowerCase()) ?? [];
  return side === undefined ? undefined : { side: side as Shift['side'], index: Number(index) };
}

export function parseCell(text: string): Cell | undefined {
  const [, row, column] = /^(-?\d\d?),(-?\d\d?)$/.exec(text) ?? [];
  return row === undefined ? undefined : { row: Number(row), column: Number(column) };
}

export function isOnBoard({ row, column }: Cell): boolean {
  return row >= 0 && row < BOARD_SIZE && column >= 0 && column < BOARD_SIZE;
}
