// How a player keeps its wells, in steps of which a mistake replaces one or two.
import type { Mistake, MistakenTracker } from '@ludus/core';
import type { Tetris } from '../game-types.js';
import { HEIGHT, WIDTH } from '../notation.js';
import { EMPTY_ROW, positionOf } from '../position.js';
import type { Cell, Update, WellState } from '../types.js';

export const EMPTY_WELL: WellState = { rows: [], receivedRows: 0, rowsCleared: 0 };
export const FULL = '#'.repeat(WIDTH);
/** How many rows a well of fixed size may have been given. */
export const GRID_HEIGHTS = [...Array.from({ length: 11 }, (_, spare) => HEIGHT + spare), 32, 40];

/** What the counts are worked out from. */
export interface Locked {
  readonly well: WellState;
  readonly update: Update;
  /** The y of each row that was full, lowest first. */
  readonly full: readonly number[];
  /** How many of those were received rows. */
  readonly gone: number;
}

export interface Steps {
  fill(rows: readonly string[], update: Update): readonly string[];
  clear(rows: readonly string[], full: readonly number[]): readonly string[];
  receive(rows: readonly string[], received: readonly string[], locked: Locked): readonly string[];
  receivedRows(locked: Locked): number;
  rowsCleared(locked: Locked): number;
}

export function withCells(before: readonly string[], cells: readonly Cell[]): string[] {
  const rows = [...before];
  for (const { x, y } of cells) {
    while (rows.length <= y) rows.push(EMPTY_ROW);
    const row = rows[y];
    if (row !== undefined && x >= 0 && x < WIDTH) rows[y] = `${row.slice(0, x)}#${row.slice(x + 1)}`;
  }
  return rows;
}

export function padded(rows: readonly string[], height: number): string[] {
  return [...rows, ...Array<string>(Math.max(0, height - rows.length)).fill(EMPTY_ROW)];
}

export const RIGHT: Steps = {
  fill: (rows, { cells }) => withCells(rows, cells),
  clear: (rows, full) => rows.filter((_, y) => !full.includes(y)),
  receive: (rows, received) => [...received, ...rows],
  receivedRows: ({ well, update, gone }) => well.receivedRows - gone + update.received.length,
  rowsCleared: ({ well, full }) => well.rowsCleared + full.length,
};

export function updated(well: WellState, update: Update, wrong: Partial<Steps> = {}): WellState {
  const steps = { ...RIGHT, ...wrong };
  const filled = steps.fill(well.rows, update);
  const full = [...filled.keys()].filter((y) => filled[y] === FULL);
  const locked = { well, update, full, gone: full.filter((y) => y < well.receivedRows).length };
  return {
    rows: [...steps.receive(steps.clear(filled, full), update.received, locked)],
    receivedRows: steps.receivedRows(locked),
    rowsCleared: steps.rowsCleared(locked),
  };
}

export type Tracker = MistakenTracker<Tetris>;

/** `change` says what an update makes of the well of seat `owner`, for a player in seat `me`. */
export function perWell(
  mistake: Mistake,
  change: (well: WellState, update: Update, owner: number, me: number) => WellState,
): Tracker {
  return {
    ...mistake,
    after: (before, { updates }, me) => ({
      wells: positionOf(before).wells.map((start, owner) =>
        updates.reduce((well, update) => change(well, update, owner, me), start),
      ),
    }),
  };
}

/** A tracker for each of the ways in which the mistake is made. */
export function slipping(mistake: Mistake, ...ways: Partial<Steps>[]): Tracker[] {
  return ways.map((wrong) =>
    perWell(mistake, (well, update, owner) => (owner === update.seat ? updated(well, update, wrong) : well)),
  );
}

/** The wells are kept rightly, but `report` says what is given as the position. */
export function reporting(mistake: Mistake, report: (wells: WellState[], me: number) => WellState[]): Tracker {
  return {
    ...mistake,
    start: (state, me) => ({ wells: report(positionOf(state).wells, me) }),
    after: (_before, { state }, me) => ({ wells: report(positionOf(state).wells, me) }),
  };
}
