// Wrong ideas of where a path may start, and of which cubes touch.
import type { Board } from '../board.js';
import type { Cell } from '../types.js';
import { around, cellsOf, DIRECTIONS, isOnBoard, isUnused, stepsFrom, widthOf } from './path-rules.js';
import type { PathMistake, PathRules } from './path-rules.js';

type Region = (cell: Cell, board: Board) => boolean;

const EIGHT = 'A cube touches up to eight others: four by a side, and four by a corner.';
const ANY_START = 'A word may start on any cube, so a start that fails must not end the search.';

function going(isTried: (down: number, right: number) => boolean): PathRules {
  const directions = DIRECTIONS.filter(([down, right]) => isTried(down, right));
  return { next: (cell, board) => around(cell, board, directions) };
}

export const SIDES_ONLY = going((down, right) => down === 0 || right === 0);

/** Each direction in words, with the rules of a player who lacks it. */
export const LACKING = DIRECTIONS.map(([down, right]) => ({
  name: [['up', '', 'down'][down + 1], ['to the left', '', 'to the right'][right + 1]].filter(Boolean).join(' and '),
  rules: going((rows, columns) => rows !== down || columns !== right),
}));

function directionsMissing(name: string, rules: PathRules): PathMistake {
  const message = `Your search never steps ${name}. ${EIGHT}`;
  return { cause: 'direction-missing', title: 'Some directions are never tried', message, forms: [rules] };
}

const steppingIn = (region: Region): PathRules => ({
  next: (cell, board) => around(cell, board).filter((next) => region(next, board)),
});
export const within = (region: Region): PathRules => ({ mayStart: region, ...steppingIn(region) });

const notTop: Region = ({ row }) => row > 0;
const notLeft: Region = ({ column }) => column > 0;
const notBottom: Region = ({ row }, board) => row < board.length - 1;
const notRight: Region = ({ column }, board) => column < widthOf(board) - 1;
const both =
  (a: Region, b: Region): Region =>
  (cell, board) =>
    a(cell, board) && b(cell, board);

export const EDGES: readonly (readonly [name: string, rest: Region])[] = [
  ['the top row', notTop],
  ['the left column', notLeft],
  ['the bottom row', notBottom],
  ['the right column', notRight],
  ['the top row or the left column', both(notTop, notLeft)],
  ['the bottom row or the right column', both(notBottom, notRight)],
];

function edgeMistakes([name, region]: (typeof EDGES)[number]): PathMistake[] {
  const range = 'Rows and columns count from 0, and the first and the last are both on the board.';
  return [
    {
      cause: 'edge-left-out',
      title: 'An edge of the board is left out',
      message: `Your search never steps onto ${name}. ${range}`,
      forms: [within(region), steppingIn(region)],
    },
    {
      cause: 'starts-left-out',
      title: 'Some cubes are never tried as a start',
      message: `Your search never starts a word in ${name}. ${range}`,
      forms: [{ mayStart: region }],
    },
  ];
}

const limitedTo = (region: Region): PathRules[] => [within(region), steppingIn(region), { mayStart: region }];
const asManyColumns: Region = ({ column }, board) => column < board.length;
const asManyRows: Region = ({ row }, board) => row < widthOf(board);

function startingOnly(name: string, mayStart: Region, traps: readonly string[]): PathMistake {
  const message = `All the words that you find start ${name}. ${ANY_START}`;
  return { cause: 'few-starts', title: 'Only a few cubes count as a start', message, traps, forms: [{ mayStart }] };
}

const wrapped = ({ row, column }: Cell, board: Board): Cell => ({
  row: (row + board.length) % board.length,
  column: (column + widthOf(board)) % widthOf(board),
});

function wrapping(wrap: (cell: Cell, board: Board) => Cell): PathRules {
  return {
    next: (cell, board) =>
      stepsFrom(cell)
        .map((next) => wrap(next, board))
        .filter((next) => isOnBoard(next, board)),
  };
}

/** The cubes are numbered row by row, and only the number is checked. */
function alongTheRows({ row, column }: Cell, board: Board): Cell {
  const number = row * widthOf(board) + column;
  return { row: Math.floor(number / widthOf(board)), column: number % widthOf(board) };
}

/** A cube that is reached by a number below 0 may be marked under that number, or under its own. */
function belowZero(inRows: boolean, inColumns: boolean): PathRules[] {
  const next = (cell: Cell, board: Board): Cell[] =>
    stepsFrom(cell).filter(
      ({ row, column }) =>
        (inRows || row >= 0) && (inColumns || column >= 0) && board.at(row)?.at(column) !== undefined,
    );
  const isFree: PathRules['isFree'] = (cell, path, board) =>
    isUnused(
      wrapped(cell, board),
      path.map((used) => wrapped(used, board)),
    );
  return [{ next }, { next, isFree }];
}

function reaching(isNear: (rows: number, columns: number) => boolean): PathRules {
  return {
    next: (cell, board) => cellsOf(board).filter(({ row, column }) => isNear(row - cell.row, column - cell.column)),
  };
}

const ANYWHERE = reaching(() => true);

export const stepMistakes: readonly PathMistake[] = [
  {
    cause: 'no-diagonals',
    title: 'No diagonal steps',
    message: `Your search steps only up, down, left and right, and never diagonally. ${EIGHT}`,
    forms: [SIDES_ONLY],
  },
  {
    cause: 'only-diagonals',
    title: 'Only diagonal steps',
    message: `Your search steps only diagonally, and never straight up, down, left or right. ${EIGHT}`,
    forms: [going((down, right) => down !== 0 && right !== 0)],
  },
  ...LACKING.map(({ name, rules }) => directionsMissing(name, rules)),
  directionsMissing(
    'to the row below',
    going((down) => down < 1),
  ),
  directionsMissing(
    'to the row above',
    going((down) => down > -1),
  ),
  directionsMissing(
    'to the column on the right',
    going((_, right) => right < 1),
  ),
  directionsMissing(
    'to the column on the left',
    going((_, right) => right > -1),
  ),
  directionsMissing(
    'to the row below, or to the column on the right',
    going((down, right) => down < 1 && right < 1),
  ),
  directionsMissing(
    'to the row above, or to the column on the left',
    going((down, right) => down > -1 && right > -1),
  ),
  directionsMissing(
    'along the diagonal from top left to bottom right',
    going((down, right) => down !== right),
  ),
  directionsMissing(
    'along the diagonal from top right to bottom left',
    going((down, right) => down !== -right),
  ),
  directionsMissing(
    'straight left or right',
    going((down) => down !== 0),
  ),
  directionsMissing(
    'straight up or down',
    going((_, right) => right !== 0),
  ),
  {
    cause: 'straight-lines-only',
    title: 'A path never turns',
    message: 'You find only words that lie in a straight line. A path may turn at every cube.',
    forms: [
      {
        isFree(cell, path) {
          const [a, b] = path.slice(-2);
          return !a || !b || (cell.row - b.row === b.row - a.row && cell.column - b.column === b.column - a.column);
        },
      },
    ],
  },
  ...EDGES.flatMap(edgeMistakes),
  {
    cause: 'square-board-assumed',
    title: 'The board is taken to be square',
    message:
      'Your search leaves out part of a board that is not square. The number of rows and the number of columns can differ, so each needs its own limit.',
    forms: [asManyColumns, asManyRows, both(asManyColumns, asManyRows)].flatMap(limitedTo),
  },
  {
    cause: 'size-assumed',
    title: 'The board is taken to be 4x4',
    message: 'Your search leaves out whatever lies beyond four rows and four columns. A board can have any size.',
    forms: limitedTo(({ row, column }) => row < 4 && column < 4),
  },
  startingOnly('on the top left cube', ({ row, column }) => row + column === 0, ['early-return']),
  startingOnly('on the bottom right cube', (cell, board) => !notBottom(cell, board) && !notRight(cell, board), []),
  startingOnly('in the top row', ({ row }) => row === 0, ['early-return', 'wrong-counter']),
  startingOnly('in the left column', ({ column }) => column === 0, ['early-return', 'wrong-counter']),
  startingOnly('on a cube whose row and column are the same number', ({ row, column }) => row === column, []),
  {
    cause: 'edges-wrap',
    title: 'The edges wrap round',
    message:
      'Your search steps off one edge of the board, and comes back on at the opposite edge. The edges do not wrap: nothing lies beyond the first and the last row or column.',
    forms: [
      wrapping(wrapped),
      wrapping((cell, board) => ({ ...wrapped(cell, board), row: cell.row })),
      wrapping((cell, board) => ({ ...wrapped(cell, board), column: cell.column })),
      wrapping(alongTheRows),
    ],
  },
  {
    cause: 'index-below-zero',
    title: 'A row or column below 0 is used',
    message:
      'Your search steps to a row or a column below 0, and reads a cube from the far edge there. The edges do not wrap, so a row or column below 0 is off the board.',
    forms: [belowZero(true, true), belowZero(true, false), belowZero(false, true)].flat(),
  },
  {
    cause: 'cubes-do-not-touch',
    title: 'Steps between cubes that do not touch',
    message:
      'Your paths jump between cubes that do not touch. From one cube to the next, the row and the column each change by at most 1, either way.',
    traps: ['always-true'],
    forms: [
      ANYWHERE,
      reaching((rows, columns) => Math.abs(rows) <= 1 || Math.abs(columns) <= 1),
      reaching((rows, columns) => Math.abs(rows) === 1 || Math.abs(columns) === 1),
      reaching((rows, columns) => Math.abs(rows) + Math.abs(columns) <= 2),
      reaching((rows, columns) => Math.abs(rows) <= 2 && Math.abs(columns) <= 2),
      reaching((rows, columns) => rows <= 1 && columns <= 1),
      reaching((rows, columns) => rows >= -1 && columns >= -1),
      reaching((rows) => Math.abs(rows) <= 1),
      reaching((_, columns) => Math.abs(columns) <= 1),
    ],
  },
  {
    cause: 'only-letters-checked',
    title: 'Only the letters are checked, and no path',
    message:
      'You accept a word whenever its letters are somewhere on the board, whether or not a path spells it. A word needs cubes that touch, each used once.',
    forms: [{ ...ANYWHERE, isFree: () => true }],
  },
];
