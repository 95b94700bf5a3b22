import { at, plural, quote } from '@ludus/core';
import { WIDTH } from './notation.js';
import type { Side, State } from './state.js';
import type { Position, WellState } from './types.js';
import { formatRow } from './well.js';

export const EMPTY_ROW = formatRow(0);

function wellOf({ rows, received, rowsCleared }: Side): WellState {
  return { rows: rows.map((row) => formatRow(row)), receivedRows: received.length, rowsCleared };
}

export function positionOf(state: State): Position {
  return { wells: state.sides.map(wellOf) };
}

export function comparePosition({ wells }: Position, { sides }: State): string | undefined {
  if (wells.length !== sides.length)
    return `has ${plural(wells.length, 'well')}, not ${sides.length}. It needs one for each seat.`;
  for (const [seat, side] of sides.entries()) {
    const difference = compareWell(at(wells, seat), side, `the well of seat ${seat}`);
    if (difference) return difference;
  }
  return undefined;
}

/** Without the empty rows on top. */
export function trimmed(rows: readonly string[]): string[] {
  return rows.slice(0, rows.findLastIndex((row) => row !== EMPTY_ROW) + 1);
}

function compareWell(claimed: WellState, side: Side, name: string): string | undefined {
  const real = wellOf(side);
  const malformed = claimed.rows.find((row) => row.length !== WIDTH || /[^#.]/.test(row));
  if (malformed !== undefined)
    return `has the row ${quote(malformed)} in ${name}. A row is ${WIDTH} characters, each "#" or ".".`;
  const rows = trimmed(claimed.rows);
  for (let y = 0; y < Math.max(rows.length, real.rows.length); y++) {
    const [yours, right] = [rows[y] ?? EMPTY_ROW, real.rows[y] ?? EMPTY_ROW];
    if (yours !== right) return `has "${yours}" as row ${y} of ${name}, which is really "${right}".`;
  }
  if (claimed.receivedRows !== real.receivedRows)
    return `has ${plural(claimed.receivedRows, 'received row')} in ${name}, which really holds ${real.receivedRows}.`;
  if (claimed.rowsCleared !== real.rowsCleared)
    return `has ${plural(claimed.rowsCleared, 'row')} cleared in ${name}, not ${real.rowsCleared}.`;
  return undefined;
}
