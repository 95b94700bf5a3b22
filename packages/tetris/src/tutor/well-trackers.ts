// Mistakes in keeping one well: filling squares, clearing rows, and counting them.
import type { Mistake } from '@ludus/core';
import { HEIGHT, WIDTH } from '../notation.js';
import type { Cell } from '../types.js';
import { EMPTY, FULL, GRID_HEIGHTS, padded, reporting, RIGHT, slipping, withCells } from './bookkeeping.js';
import type { Steps, Tracker } from './bookkeeping.js';

const CLEARING = 'All full rows vanish as soon as the piece has locked, and the rows above them move down as they are.';
const CELLS = 'Fill every square of update.cells just where it says: x from 0 on the left, and y from 0 at the bottom.';
const COUNT = 'rowsCleared is the number of all the rows that this player has cleared since the game began.';

const redrawing = (mistake: Mistake, redraw: (rows: string[]) => string[]): Tracker =>
  reporting(mistake, (wells) => wells.map((well) => ({ ...well, rows: redraw(well.rows) })));

const filling = (change: (cells: Cell[]) => Cell[]): Partial<Steps> => ({
  fill: (rows, { cells }) => withCells(rows, change(cells)),
});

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
  const heights = [...EMPTY].map((_, x) => rows.filter((row) => row[x] === '#').length);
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
export const emptied: Steps['clear'] = (rows, full) => rows.map((row, y) => (full.includes(y) ? EMPTY : row));

const UPSIDE_DOWN: Mistake = {
  cause: 'well-upside-down',
  title: 'The well is upside down',
  message: 'Your well is upside down. Row 0 is the bottom, both in update.cells and in the rows that position() gives.',
};

const SHARED_ROWS: Mistake = {
  cause: 'rows-shared',
  title: 'All rows of the well are one list',
  message:
    'When you fill a square, that column is filled in every row of your well. Each row has to be a list of its own, and not the same list used again.',
  traps: ['shared-rows'],
};

const FILLING: readonly Tracker[] = [
  ...[0, ...GRID_HEIGHTS].map((height) => redrawing(UPSIDE_DOWN, (rows) => padded(rows, height).reverse())),
  ...GRID_HEIGHTS.flatMap((height) =>
    slipping(
      SHARED_ROWS,
      filling((cells) => cells.flatMap(({ x }) => Array.from({ length: height }, (_, y) => ({ x, y })))),
    ),
  ),
  redrawing(
    {
      cause: 'well-mirrored',
      title: 'The well is mirrored',
      message: 'Your well is mirrored, left to right. Column 0 is on the left, and is the first mark of a row.',
    },
    (rows) => rows.map((row) => [...row].reverse().join('')),
  ),
  ...GRID_HEIGHTS.map((height) =>
    redrawing(
      {
        cause: 'filled-and-empty-swapped',
        title: 'Filled and empty the wrong way round',
        message: 'Your rows have their marks the wrong way round. "#" is a filled square, and "." an empty one.',
      },
      (rows) => padded(rows, height).map((row) => row.replace(/./g, (mark) => (mark === '#' ? '.' : '#'))),
    ),
  ),
  ...slipping(
    {
      cause: 'x-and-y-swapped',
      title: 'x and y swapped',
      message: `You take x for the row, and y for the column. ${CELLS}`,
    },
    filling((cells) => cells.map(({ x, y }) => ({ x: y, y: x }))),
  ),
  ...slipping(
    {
      cause: 'cells-one-column-off',
      title: 'Squares are filled one column off',
      message: `You put each square one column away from where it locked. ${CELLS}`,
    },
    filling((cells) => cells.map(({ x, y }) => ({ x: x + 1, y }))),
    filling((cells) => cells.map(({ x, y }) => ({ x: x - 1, y }))),
    filling((cells) => cells.map(({ x, y }) => ({ x: (x + WIDTH - 1) % WIDTH, y }))),
  ),
  ...slipping(
    {
      cause: 'cells-one-row-off',
      title: 'Squares are filled one row off',
      message: `You put each square one row away from where it locked. ${CELLS}`,
    },
    filling((cells) => cells.map(({ x, y }) => ({ x, y: y + 1 }))),
    filling((cells) => cells.map(({ x, y }) => ({ x, y: y - 1 }))),
    filling((cells) => cells.map(({ x, y }) => ({ x, y: (y + HEIGHT - 1) % HEIGHT }))),
  ),
  ...slipping(
    {
      cause: 'one-cell-filled',
      title: 'Only one square of a piece is filled',
      message: `Only one square of each piece reaches your well. ${CELLS}`,
      traps: ['return-in-loop'],
    },
    filling((cells) => cells.slice(0, 1)),
    filling((cells) => cells.slice(-1)),
  ),
  ...slipping(
    {
      cause: 'one-cell-missed',
      title: 'One square of each piece is left out',
      message: `One square of each piece never reaches your well. ${CELLS}`,
    },
    filling((cells) => cells.slice(1)),
    filling((cells) => cells.slice(0, -1)),
  ),
  ...slipping(
    {
      cause: 'four-cells-assumed',
      title: 'Only four squares of a piece are filled',
      message:
        'You fill only four squares of a larger piece. A piece has 4 to 7 squares, and update.cells lists them all.',
      needs: 1,
    },
    filling((cells) => cells.slice(0, 4)),
  ),
  ...slipping(
    {
      cause: 'well-starts-afresh',
      title: 'Only the last piece is in the well',
      message:
        'Your well holds only the piece that locked last. Make the well once, in init(), and add to that same well in every update().',
    },
    { fill: (_rows, { cells }) => withCells([], cells) },
  ),
  ...slipping(
    {
      cause: 'top-cut-off',
      title: 'Squares above row 19 are lost',
      message:
        'Your well leaves out the squares above row 19. The last piece of a game can lock there, and received rows can push squares there. position() has to give those rows too.',
      needs: 1,
    },
    { receive: (rows, received) => [...received, ...rows].slice(0, HEIGHT) },
    filling((cells) => cells.filter(({ y }) => y < HEIGHT)),
  ),
];

const CLEARS: readonly Tracker[] = [
  ...clearing(ROWS_KEPT, (rows) => rows),
  ...clearing(ROWS_EMPTIED, emptied),
  // Stopping after one row and skipping the next look alike when two rows are full, which is by far the most usual.
  ...clearing(
    {
      cause: 'full-row-skipped',
      title: 'Of several full rows, one stays',
      message:
        'When one piece fills two or more rows, you skip one of them, and that full row stays. All full rows have to go. When you remove a row, the next one moves down into its place, and has to be looked at too.',
      traps: ['changed-while-looping', 'return-in-loop'],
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
      traps: ['return-in-loop'],
    },
    (rows) => rows.slice(rows.findIndex((row) => row !== FULL) >>> 0),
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
    (rows, full) => [...full.map(() => EMPTY), ...RIGHT.clear(rows, full)],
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

const counting = (mistake: Mistake, ...counts: Steps['rowsCleared'][]): Tracker[] =>
  slipping({ ...mistake, message: `${mistake.message} ${COUNT}` }, ...counts.map((rowsCleared) => ({ rowsCleared })));

const COUNTS: readonly Tracker[] = [
  ...counting(
    {
      cause: 'cleared-not-counted',
      title: 'Cleared rows are not counted',
      message: 'You remove full rows, but your count of them stays at 0.',
      traps: ['missing-global'],
    },
    ({ well }) => well.rowsCleared,
  ),
  ...counting(
    {
      cause: 'cleared-not-added-up',
      title: 'Only the last rows cleared are counted',
      message: 'Your count of cleared rows is replaced each time, and not added to.',
    },
    ({ full }) => full.length,
    ({ well, full }) => full.length || well.rowsCleared,
  ),
  ...counting(
    {
      cause: 'clears-counted-not-rows',
      title: 'Several rows count as one',
      message: 'You count one row when a piece clears several.',
    },
    ({ well, full }) => well.rowsCleared + Math.min(1, full.length),
  ),
  ...counting(
    { cause: 'cleared-counted-twice', title: 'Cleared rows count twice', message: 'You count each cleared row twice.' },
    ({ well, full }) => well.rowsCleared + 2 * full.length,
  ),
  ...counting(
    {
      cause: 'cleared-received-not-counted',
      title: 'A received row does not count as cleared',
      message: 'You do not count a cleared row if it came from the opponent. It is not sent back, but it does count.',
    },
    ({ well, full, gone }) => well.rowsCleared + full.length - gone,
  ),
];

export const wellTrackers: readonly Tracker[] = [...FILLING, ...CLEARS, ...COUNTS];
