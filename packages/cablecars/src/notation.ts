// Students import this file through index.ts, so it may depend on nothing but types.ts.
import type { Move } from './types.js';

/** The board has 8 rows and 8 columns. */
export const BOARD_SIZE = 8;

/** The stations are numbered from 1 to 32. */
export const STATION_COUNT = 32;

/** `{ tile: 'SWNE', row: 0, column: 3 }` becomes "SWNE-0,3". */
export function formatMove({ tile, row, column }: Move): string {
  return `${tile}-${row},${column}`;
}

/** Reads "SWNE-0,3", and gives undefined for other text. It does not check that the move is legal. */
export function parseMove(text: string): Move | undefined {
  const [, tile, row, column] = /^([NESW]{4})-(-?\d{1,3}),(-?\d{1,3})$/.exec(text.toUpperCase()) ?? [];
  return tile === undefined ? undefined : { tile, row: Number(row), column: Number(column) };
}
