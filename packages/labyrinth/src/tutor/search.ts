// Searches over any idea of a step, which may even leave the board.
import { at } from '@ludus/core';
import { sameCell } from '../notation.js';
import type { Cell } from '../types.js';
import { rightNeighbors, WAYS, type Board, type Neighbors } from './steps.js';

export type Route = [board: Board, start: Cell, end: Cell];

interface Visit {
  readonly cell: Cell;
  readonly previous?: Visit;
}

export const has = (cells: readonly Cell[], cell: Cell): boolean => cells.some((one) => sameCell(one, cell));

function explore(neighbors: Neighbors, board: Board, start: Cell): Visit[] {
  const keyOf = ({ row, column }: Cell): number => 32 * row + column;
  const visits: Visit[] = [{ cell: start }];
  const seen = new Set([keyOf(start)]);
  for (const previous of visits) {
    for (const cell of neighbors(board, previous.cell)) {
      if (!seen.has(keyOf(cell))) visits.push({ cell, previous });
      seen.add(keyOf(cell));
    }
  }
  return visits;
}

/** The cells that can be reached, the nearest first. */
export function regionOf(neighbors: Neighbors, board: Board, start: Cell): Cell[] {
  return explore(neighbors, board, start).map(({ cell }) => cell);
}

/** A shortest path, or an empty list. */
export function pathOf(neighbors: Neighbors, [board, start, end]: Route): Cell[] {
  const path: Cell[] = [];
  let visit = explore(neighbors, board, start).find(({ cell }) => sameCell(cell, end));
  for (; visit; visit = visit.previous) path.unshift(visit.cell);
  return path;
}

/** Whether it is a path with no cell twice, or rightly says that there is none. */
export function isPath(neighbors: Neighbors, path: readonly Cell[], route: Route): boolean {
  const [board, start, end] = route;
  if (path.length === 0) return pathOf(neighbors, route).length === 0;
  return (
    sameCell(at(path, 0), start) &&
    sameCell(at(path, path.length - 1), end) &&
    path.slice(1).every((cell, i) => has(neighbors(board, at(path, i)), cell) && !has(path.slice(0, i), cell))
  );
}

/** Always takes the first new cell, trying the sides in this order. Empty if that ends in a dead end. */
export function walkOn([board, start, end]: Route, order: string): Cell[] {
  const path = [start];
  for (let cell = start; !sameCell(cell, end); path.push(cell)) {
    const { row, column } = cell;
    const open = rightNeighbors(board, cell);
    const next = WAYS.toSorted((a, b) => order.indexOf(a.exit) - order.indexOf(b.exit))
      .map(({ down, right }) => ({ row: row + down, column: column + right }))
      .find((one) => has(open, one) && !has(path, one));
    if (!next) return [];
    cell = next;
  }
  return path;
}
