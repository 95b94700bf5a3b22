// A student's way of rating moves is unknown, so each move is rated in all the ways that students usually try.
import { at } from '@ludus/core';
import { WEIGHTS } from '../bots/basic.js';
import { outcomeOf, type Placement } from '../bots/judge.js';
import { WIDTH } from '../notation.js';
import { withForm, type Rows } from '../well.js';

export interface Surface {
  readonly heights: readonly number[];
  /** Empty cells with a square somewhere above them. */
  readonly gaps: number;
}

export function surfaceOf(rows: Rows): Surface {
  const heights = Array<number>(WIDTH).fill(0);
  let [covered, gaps] = [0, 0];
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = rows[y] ?? 0;
    for (let open = covered & ~row; open !== 0; open &= open - 1) gaps++;
    for (let top = row & ~covered; top !== 0; top &= top - 1) heights[31 - Math.clz32(top & -top)] = y + 1;
    covered |= row;
  }
  return { heights, gaps };
}

/** Before any row is cleared. */
export function gapsAfter(rows: Rows, { form, x, y }: Placement): number {
  return surfaceOf(withForm(rows, form, x, y)).gaps;
}

/** By well, shape, and place. Most wrong beliefs about a move have most of its placements in common. */
const rated = new WeakMap<Rows, Map<string, (readonly number[])[]>>();

/** One cost for each way of rating. Lower is better. */
export function costsOf(rows: Rows, placement: Placement): readonly number[] {
  const { form, x, y } = placement;
  let shapes = rated.get(rows);
  if (!shapes) rated.set(rows, (shapes = new Map()));
  let places = shapes.get(form.shape);
  if (!places) shapes.set(form.shape, (places = []));
  return (places[y * WIDTH + x] ??= rate(rows, placement));
}

function rate(before: Rows, placement: Placement): number[] {
  const { rows, value } = outcomeOf(before, placement, WEIGHTS);
  const { heights, gaps } = surfaceOf(rows);
  const top = placement.y + placement.form.rows.length;
  const cleared = Math.max(before.length, top) - rows.length;
  let [total, bumps] = [at(heights, 0), 0];
  for (let x = 1; x < WIDTH; x++) {
    total += at(heights, x);
    bumps += Math.abs(at(heights, x) - at(heights, x - 1));
  }
  return [
    top,
    placement.y,
    rows.length,
    gaps,
    bumps,
    100 * gaps + top,
    2 * gaps + top + placement.y,
    rows.length + gaps + bumps - cleared,
    rows.length + 4 * gaps + bumps - cleared,
    51 * total + 36 * gaps + 18 * bumps - 76 * cleared,
    -value,
  ];
}
