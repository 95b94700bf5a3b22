import { at, plural, quote } from '@ludus/core';
import { WIDTH } from './notation.js';
import type { Side, State } from './state.js';
import type { Position, WellState } from './types.js';
import { formatRow } from './well.js';

const EMPTY_ROW = formatRow(0);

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

function trimmed(rows: readonly string[]): string[] {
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
    if (yours !== right)
      return `has "${yours}" as row ${y} of ${name}, which is really "${right}".${cause(rows, real.rows, side)}`;
  }
  if (claimed.receivedRows !== real.receivedRows) {
    const lesson = 'The count rises when rows come in, and falls when one of them is cleared.';
    return `has ${plural(claimed.receivedRows, 'received row')} in ${name}, which really holds ${real.receivedRows}. ${lesson}`;
  }
  if (claimed.rowsCleared !== real.rowsCleared)
    return `has ${plural(claimed.rowsCleared, 'row')} cleared in ${name}, not ${real.rowsCleared}. Received rows count too.`;
  return undefined;
}

/** The usual mistake, if any, that would give these rows. */
function cause(rows: readonly string[], real: readonly string[], { lastLock, queue }: Side): string {
  const same = (a: readonly string[], b: readonly string[]): boolean => a.join() === b.join();
  const received = lastLock?.received.length ?? 0;
  if (rows.includes('#'.repeat(WIDTH))) return ' You have kept a full row. Remove all of them after each piece.';
  if (real.length > 0 && same(trimmed(rows.toReversed()), real))
    return ' Your well is upside down: row 0 is the bottom.';
  if (queue.length > 0 && same(rows.slice(queue.length), real))
    return ' Sent rows do not come in at once. Wait until they appear in update.received.';
  if (received > 0 && same(rows, real.slice(received))) return ' You left out the rows of update.received.';
  if (received > 0 && same(rows.toSorted(), real.toSorted()))
    return ' The rows of update.received go beneath the others, with the first of them at the very bottom.';
  return '';
}
