// Students import this file through index.ts, so it may depend on nothing but types.ts.
import type { Move, Square, Wall } from './types.js';

/** The board has 9 columns and 9 rows. */
export const BOARD_SIZE = 9;

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Whether two squares are the same place. `a === b` cannot tell you: it asks whether they are the same object. */
export function sameSquare(a: Square, b: Square): boolean {
  return a.column === b.column && a.row === b.row;
}

/** `{ column: 4, row: 0 }` becomes "e1". */
export function formatSquare({ column, row }: Square): string {
  const letter = LETTERS[column];
  return letter === undefined || row < -1 ? `(${column},${row})` : `${letter}${row + 1}`;
}

/** `{ column: 4, row: 2, orientation: 'h' }` becomes "e3h". */
export function formatWall(wall: Wall): string {
  return formatSquare(wall) + wall.orientation;
}

/** A move as text: "e2", "e3h" or "pass". */
export function formatMove(move: Move): string {
  if (move.kind === 'pawn') return formatSquare(move.to);
  return move.kind === 'wall' ? formatWall(move.wall) : 'pass';
}

/** Reads "e2", "e3h" or "pass", and gives undefined for other text. It does not check that the move is legal. */
export function parseMove(text: string): Move | undefined {
  const lower = text.toLowerCase();
  if (lower === 'pass') return { kind: 'pass' };
  const [, letter, digits, orientation] = /^([a-z])(\d|[1-9]\d)([hv])?$/.exec(lower) ?? [];
  if (letter === undefined) return undefined;
  const square = { column: LETTERS.indexOf(letter), row: Number(digits) - 1 };
  return orientation === 'h' || orientation === 'v'
    ? { kind: 'wall', wall: { ...square, orientation } }
    : { kind: 'pawn', to: square };
}

/** "e1" becomes `{ column: 4, row: 0 }`. Throws an error if the text is not a square. */
export function parseSquare(text: string): Square {
  const move = parseMove(text);
  if (move?.kind === 'pawn' && isWithin(move.to, BOARD_SIZE)) return move.to;
  throw new Error(`"${text}" is not a square. Squares go from "a1" to "i9".`);
}

/** "e3h" becomes `{ column: 4, row: 2, orientation: 'h' }`. Throws an error if the text is not a wall. */
export function parseWall(text: string): Wall {
  const move = parseMove(text);
  if (move?.kind === 'wall' && isWithin(move.wall, BOARD_SIZE - 1)) return move.wall;
  throw new Error(`"${text}" is not a wall. A wall is a square from "a1" to "h8", followed by h or v.`);
}

/** Whether the column and the row are both from 0 to `size - 1`. */
export function isWithin({ column, row }: Square, size: number): boolean {
  return column >= 0 && column < size && row >= 0 && row < size;
}
