// The drawing's units: squares are 100 apart, and the middle of a9 is at 0,0.
import { BOARD_SIZE } from '../notation.js';
import type { Square, Wall } from '../types.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const PITCH = 100;
export const LAST = BOARD_SIZE - 1;
export const MIDDLE = (LAST * PITCH) / 2;
export const LINES = Array.from({ length: BOARD_SIZE }, (_, line) => line);
export const SQUARES: readonly Square[] = LINES.flatMap((column) => LINES.map((row) => ({ column, row })));
export const WALLS: readonly Wall[] = SQUARES.filter(({ column, row }) => column < LAST && row < LAST).flatMap(
  (square) => (['h', 'v'] as const).map((orientation) => ({ ...square, orientation })),
);

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** Whatever is off the board, however far, is drawn on the frame. */
export function pointOf({ column, row }: Square): Point {
  const near = (line: number): number => clamp(line, -0.65, LAST + 0.65) * PITCH;
  return { x: near(column), y: near(LAST - row) };
}

export const middleOf = ({ column, row }: Wall): Point => pointOf({ column: column + 0.5, row: row + 0.5 });

export const translate = ({ x, y }: Point): string => `translate(${x} ${y})`;

export function lineThrough(squares: readonly Square[], shift = 0): string {
  return squares
    .map(pointOf)
    .map(({ x, y }) => `${x + shift},${y + shift}`)
    .join(' ');
}

export function squareNear({ x, y }: Point): Square {
  return { column: clamp(Math.round(x / PITCH), 0, LAST), row: clamp(Math.round(LAST - y / PITCH), 0, LAST) };
}

/** The wall in the nearest groove, and how far away that groove is. */
export function wallNear(point: Point): { wall: Wall; distance: number } {
  const column = clamp(Math.floor(point.x / PITCH), 0, LAST - 1);
  const row = clamp(Math.floor(LAST - point.y / PITCH), 0, LAST - 1);
  const middle = middleOf({ column, row, orientation: 'h' });
  const [dx, dy] = [Math.abs(point.x - middle.x), Math.abs(point.y - middle.y)];
  return { wall: { column, row, orientation: dy <= dx ? 'h' : 'v' }, distance: Math.min(dx, dy) };
}
