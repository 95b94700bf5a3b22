import { at } from '@ludus/core';
import { WIDTH } from './notation.js';

/** A well's rows, bottom first, up to the last that holds a square. Bit x of a row is set when column x is filled. */
export type Rows = readonly number[];

/** A piece in one rotation. */
export interface Form {
  readonly rotation: number;
  readonly shape: string;
  readonly width: number;
  /** Bottom first, with bit 0 for the leftmost column. */
  readonly rows: Rows;
  /** Where its leftmost column and lowest row lie, if it is turned so without leaving the place where it spawned. */
  readonly x: number;
  readonly y: number;
}

export const FULL_ROW = (1 << WIDTH) - 1;

/** Whether a form has room with its leftmost square in column `x` and its lowest in row `y`. */
export function fits(rows: Rows, form: Form, x: number, y: number): boolean {
  if (x < 0 || x + form.width > WIDTH || y < 0) return false;
  for (let i = 0; i < form.rows.length && y + i < rows.length; i++)
    if ((rows[y + i] ?? 0) & ((form.rows[i] ?? 0) << x)) return false;
  return true;
}

/** The row in which a form comes to rest, when it falls from a place where it fits. */
export function landingRow(rows: Rows, form: Form, x: number, from = rows.length): number {
  let y = Math.min(from, rows.length);
  while (fits(rows, form, x, y - 1)) y--;
  return y;
}

/** The rows with the form in them, before any is cleared. */
export function withForm(rows: Rows, form: Form, x: number, y: number): number[] {
  const filled = [...rows];
  for (let i = 0; i < form.rows.length; i++) filled[y + i] = (filled[y + i] ?? 0) | (at(form.rows, i) << x);
  return filled;
}

/** "####.#####", from column 0. The squares of `received` are written "x". */
export function formatRow(row: number, received = 0): string {
  let text = '';
  for (let x = 0; x < WIDTH; x++) text += (received >> x) & 1 ? 'x' : (row >> x) & 1 ? '#' : '.';
  return text;
}

export function parseRow(text: string): number {
  return [...text].reduce((row, mark, x) => (mark === '.' ? row : row | (1 << x)), 0);
}
