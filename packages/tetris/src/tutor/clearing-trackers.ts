// Mistakes in removing full rows.
import type { Mistake } from '@ludus/core';
import { EMPTY_ROW } from '../position.js';
import { FULL, RIGHT, slipping, type Steps, type Tracker } from './bookkeeping.js';

const CLEARING = 'All full rows vanish as soon as the piece has locked, and the rows above them move down as they are.';

/** A player may take its counts from the update, or count the rows that it really removes. */
function clearing(mistake: Mistake, ...clears: Steps['clear'][]): Tracker[] {
  return clears.flatMap((clear) => {
    const rowsCleared: Steps['rowsCleared'] = ({ well, update, full }) => {
      const filled = RIGHT.fill(well.rows, update);
      return well.rowsCleared + filled.length - clear(filled, full).length;
    };
    const receivedRows: Steps['receivedRows'] = ({ well, update, full }) => {
      const filled = RIGHT.fill(well.rows, update);
      const removed = full.slice(0, filled.length - clear(filled, full).length);
      return well.receivedRows + update.received.length - removed.filter((y) => y < well.receivedRows).length;
    };
    return slipping(mistake, { clear }, { clear, rowsCleared }, { clear, rowsCleared, receivedRows });
  });
}

/** As a loop does that goes upward, and removes rows as it goes. */
function skipping(before: readonly string[]): string[] {
  const rows = [...before];
  for (let y = 0; y < rows.length; y++) if (rows[y] === FULL) rows.splice(y, 1);
  return rows;
}

function settled(rows: readonly string[]): string[] {
  const heights = [...EMPTY_ROW].map((_, x) => rows.filter((row) => row[x] === '#').length);
  return rows.map((_, y) => heights.map((height) => (y < height ? '#' : '.')).join(''));
}

export const ROWS_KEPT: Mistake = {
  cause: 'full-rows-kept',
  title: 'Full rows are not removed',
  message: `A full row stays in your well after the piece that filled it. ${CLEARING}`,
  traps: ['discarded-result', 'string-identity', 'object-identity', 'missing-global'],
};

export const ROWS_EMPTIED: Mistake = {
  cause: 'rows-do-not-move-down',
  title: 'A full row is emptied, but nothing moves down',
  message: `You empty a full row, but the rows above it stay where they were. ${CLEARING}`,
};
export const emptied: Steps['clear'] = (rows, full) => rows.map((row, y) => (full.includes(y) ? EMPTY_ROW : row));

export const clearingTrackers: readonly Tracker[] = [
  ...clearing(ROWS_KEPT, (rows) => rows),
  ...clearing(ROWS_EMPTIED, emptied),
  // Stopping after one row and skipping the next look alike when two rows are full, which is by far the most usual.
  ...clearing(
    {
      cause: 'full-row-skipped',
      title: 'Of several full rows, one stays',
      message:
        'When one piece fills two or more rows, you skip one of them, and that full row stays. All full rows have to go. When you remove a row, the next one moves down into its place, and has to be looked at too.',
      traps: ['changed-while-looping', 'early-return'],
    },
    skipping,
    (rows, full) => RIGHT.clear(rows, full.slice(0, 1)),
    (rows, full) => RIGHT.clear(rows, full.slice(-1)),
  ),
  ...clearing(
    {
      cause: 'stale-row-numbers',
      title: 'Rows are removed by numbers that are out of date',
      message:
        'When one piece fills two or more rows, you remove the first and then a wrong one. Once a row is removed, every row above it has a number that is one lower.',
      traps: ['changed-while-looping'],
    },
    (rows, full) => full.reduce((left, y) => left.toSpliced(y, 1), rows),
  ),
  ...clearing(
    {
      cause: 'bottom-rows-removed',
      title: 'The bottom rows are removed in place of the full ones',
      message:
        'You remove the lowest rows of the well, and not the rows that are full. A full row can be at any height: update.cleared says only how many there are.',
    },
    (rows, full) => rows.slice(full.length),
  ),
  ...clearing(
    {
      cause: 'only-bottom-row-cleared',
      title: 'Only the bottom row is ever cleared',
      message: 'You remove a full row only when it is the bottom row. A full row vanishes at any height.',
      traps: ['early-return'],
    },
    (rows, full) => rows.slice(full.filter((y, index) => y === index).length),
    (rows) => rows.slice(Number(rows[0] === FULL)),
  ),
  ...clearing(
    {
      cause: 'bottom-row-not-cleared',
      title: 'The bottom row is never cleared',
      message: 'You remove full rows, but never the bottom one. Row 0 can be full like any other.',
      isLoose: true,
    },
    (rows) => rows.filter((row, y) => y === 0 || row !== FULL),
  ),
  ...clearing(
    {
      cause: 'rows-move-up',
      title: 'The rows beneath a full row move up',
      message: `When you remove a full row, you add an empty one at the bottom of the well. The empty row belongs at the top. ${CLEARING}`,
    },
    (rows, full) => [...full.map(() => EMPTY_ROW), ...RIGHT.clear(rows, full)],
  ),
  ...clearing(
    {
      cause: 'squares-fall-into-gaps',
      title: 'Squares fall into gaps',
      message: 'You let squares fall into the gaps beneath them. Only whole rows move down, and each keeps its gaps.',
    },
    (rows, full) => (full.length > 0 ? settled(RIGHT.clear(rows, full)) : rows),
    (rows, full) => settled(RIGHT.clear(rows, full)),
  ),
  ...clearing(
    {
      cause: 'edge-not-checked',
      title: 'A row counts as full with a gap at its end',
      message:
        'You remove a row that still has a gap at one end. A row is full only when all ten columns, 0 to 9, are filled.',
    },
    (rows) => rows.filter((row) => row.slice(0, -1).includes('.')),
    (rows) => rows.filter((row) => row.slice(1).includes('.')),
  ),
];
