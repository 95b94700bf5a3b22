// Mistakes in filling a piece's squares, and in the way that a well lies.
import type { Mistake } from '@ludus/core';
import { HEIGHT, WIDTH } from '../notation.js';
import type { Cell } from '../types.js';
import { GRID_HEIGHTS, padded, reporting, slipping, withCells, type Steps, type Tracker } from './bookkeeping.js';

const CELLS = 'Fill every square of update.cells just where it says: x from 0 on the left, and y from 0 at the bottom.';

const redrawing = (mistake: Mistake, redraw: (rows: string[]) => string[]): Tracker =>
  reporting(mistake, (wells) => wells.map((well) => ({ ...well, rows: redraw(well.rows) })));

const filling = (change: (cells: Cell[]) => Cell[]): Partial<Steps> => ({
  fill: (rows, { cells }) => withCells(rows, change(cells)),
});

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

export const fillingTrackers: readonly Tracker[] = [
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
      traps: ['early-return'],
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
