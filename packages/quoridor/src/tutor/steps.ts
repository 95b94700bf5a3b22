// Ways to get a single step wrong. Each shows both in `neighbors` and in the paths that are built on it.
import type { Mistake } from '@ludus/core';
import { BOARD_SIZE, isWithin, sameSquare } from '../notation.js';
import type { Square, Wall } from '../types.js';

export type Neighbors = (walls: readonly Wall[], square: Square) => Square[];

export interface StepMistake extends Mistake {
  readonly neighbors: Neighbors;
}

export const WAYS = [
  { name: 'up', column: 0, row: 1 },
  { name: 'down', column: 0, row: -1 },
  { name: 'left', column: -1, row: 0 },
  { name: 'right', column: 1, row: 0 },
] as const;

export function shifted<T extends Square>(square: T, column: number, row: number): T {
  return { ...square, column: square.column + column, row: square.row + row };
}

type Blocks = (wall: Wall, from: Square, to: Square) => boolean;

/** `halves` are counted from the square that names the wall, along it. */
function closes(wall: Wall, from: Square, to: Square, halves = [0, 1]): boolean {
  const [across, along] = wall.orientation === 'h' ? (['row', 'column'] as const) : (['column', 'row'] as const);
  return (
    from[along] === to[along] &&
    Math.min(from[across], to[across]) === wall[across] &&
    halves.includes(from[along] - wall[along])
  );
}

function stepping(blocks: Blocks, isOnBoard = (square: Square): boolean => isWithin(square, BOARD_SIZE)): Neighbors {
  return (walls, square) =>
    WAYS.map(({ column, row }) => shifted(square, column, row)).filter(
      (next) => isOnBoard(next) && !walls.some((wall) => blocks(wall, square, next)),
    );
}

export const rightNeighbors = stepping(closes);

const reading = (change: (wall: Wall) => Wall): Neighbors =>
  stepping((wall, from, to) => closes(change(wall), from, to));
const keeping =
  (keep: (walls: readonly Wall[]) => readonly Wall[]): Neighbors =>
  (walls, square) =>
    rightNeighbors(keep(walls), square);
const between = (least: number, most: number): Neighbors =>
  stepping(closes, ({ column, row }) => Math.min(column, row) >= least && Math.max(column, row) <= most);
const isForward = (from: Square, to: Square): boolean => to.column + to.row > from.column + from.row;

const WHAT_CLOSES = 'e3h closes e3-e4 and f3-f4, and e3v closes e3-f3 and e4-f4.';
const EDGES = 'Columns and rows go from 0 to 8, and both 0 and 8 are on the board.';
const NAMES = { h: 'horizontal', v: 'vertical' } as const;
const ORIENTATIONS = ['h', 'v'] as const;

const WALL_MISTAKES: readonly StepMistake[] = [
  ...[true, false].map((forward) => ({
    cause: 'walls-one-way',
    title: 'Walls block one way only',
    message: `Your walls block in one direction only: they stop a step ${forward ? 'up or right' : 'down or left'}, but not the same step back. When a wall comes between two squares, neither is a neighbor of the other.`,
    neighbors: stepping((wall, from, to) => isForward(from, to) === forward && closes(wall, from, to)),
  })),
  ...[0, 1].flatMap((half) =>
    (['hv', 'h', 'v'] as const).map((short) => ({
      cause: 'walls-too-short',
      title: 'A wall is one square long',
      message: `Your ${short === 'hv' ? '' : `${NAMES[short]} `}walls close one step, and not two. A wall is two squares long: ${WHAT_CLOSES}`,
      neighbors: stepping((wall, from, to) =>
        closes(wall, from, to, short.includes(wall.orientation) ? [half] : [0, 1]),
      ),
    })),
  ),
  ...ORIENTATIONS.flatMap((orientation) =>
    WAYS.filter(({ name }) => name !== (orientation === 'h' ? 'right' : 'up')).map(({ column, row }) => ({
      cause: 'second-half-misplaced',
      title: "A wall's second half is misplaced",
      message: `You put the first half of each ${NAMES[orientation]} wall in the right place, but not the second. ${WHAT_CLOSES}`,
      neighbors: stepping((wall, from, to) =>
        wall.orientation === orientation
          ? [wall, shifted(wall, column, row)].some((half) => closes(half, from, to, [0]))
          : closes(wall, from, to),
      ),
    })),
  ),
  ...[
    [-1, 0, 1],
    [0, 1, 2],
  ].map((halves) => ({
    cause: 'walls-too-long',
    title: 'A wall is three squares long',
    message: `Your walls close three steps, and not two. A wall is two squares long: ${WHAT_CLOSES}`,
    neighbors: stepping((wall, from, to) => closes(wall, from, to, halves)),
  })),
  ...WAYS.flatMap(({ name, column, row }) =>
    (['hv', 'h', 'v'] as const).map((moved) => ({
      cause: 'walls-misplaced',
      title: 'Walls are put one square off',
      message: `You put each ${moved === 'hv' ? '' : `${NAMES[moved]} `}wall one square too far ${name}. ${WHAT_CLOSES}`,
      neighbors: reading((wall) => (moved.includes(wall.orientation) ? shifted(wall, column, row) : wall)),
    })),
  ),
  {
    cause: 'walls-misplaced',
    title: 'Walls are put one square off',
    message: `You put each wall on the wrong side of the square that names it. "h" lies above that square, and "v" to its right: ${WHAT_CLOSES}`,
    neighbors: reading((wall) => (wall.orientation === 'h' ? shifted(wall, 0, -1) : shifted(wall, -1, 0))),
  },
  {
    cause: 'orientations-swapped',
    title: 'Horizontal and vertical swapped',
    message: `You treat horizontal walls as vertical, and vertical ones as horizontal. ${WHAT_CLOSES}`,
    neighbors: reading((wall) => ({ ...wall, orientation: wall.orientation === 'h' ? 'v' : 'h' })),
  },
  ...ORIENTATIONS.map((orientation) => ({
    cause: 'one-orientation',
    title: 'Every wall has the same orientation',
    message: `You treat every wall as ${NAMES[orientation]}. Look at your test of its orientation, which is the text "h" or "v", in lower case.`,
    traps: ['string-identity', 'always-true', 'assignment-in-condition'],
    neighbors: reading((wall) => ({ ...wall, orientation })),
  })),
  ...ORIENTATIONS.map((orientation) => ({
    cause: 'one-orientation-ignored',
    title: 'Horizontal or vertical walls are ignored',
    message: `Your ${NAMES[orientation]} walls block nothing, though the others work. Look at what you do when the orientation is "${orientation}": ${WHAT_CLOSES}`,
    traps: ['string-identity'],
    neighbors: keeping((walls) => walls.filter((wall) => wall.orientation !== orientation)),
  })),
  {
    cause: 'wall-row-column-swapped',
    title: "A wall's row and column are swapped",
    message:
      'You read each wall with its row and column swapped. Use the two in the same order wherever you store a wall and look it up.',
    neighbors: reading((wall) => ({ ...wall, column: wall.row, row: wall.column })),
  },
  {
    cause: 'walls-ignored',
    title: 'Walls block nothing',
    message:
      'Your answers are those for a board with no walls at all. Print what your test for a wall gives on a step that is closed.',
    traps: [
      'string-identity',
      'object-identity',
      'key-without-equals',
      'missing-return',
      'missing-global',
      'discarded-result',
    ],
    neighbors: keeping(() => []),
  },
  {
    cause: 'first-wall-only',
    title: 'Only the first wall is looked at',
    message:
      'You look only at the first wall in the list. A step is open only once every wall has been tried, so say so after the loop, and not inside it.',
    traps: ['early-return'],
    neighbors: keeping((walls) => walls.slice(0, 1)),
  },
  {
    cause: 'last-wall-only',
    title: 'Only the last wall counts',
    message:
      'Only the last wall in the list counts. What you found for the earlier ones is overwritten on each pass of your loop.',
    neighbors: keeping((walls) => walls.slice(-1)),
  },
  ...(['first', 'last'] as const).map((skipped) => ({
    cause: 'one-wall-skipped',
    title: 'The loop over the walls is one short',
    message: `You skip the ${skipped} wall in the list. Look at where your loop over the walls ${skipped === 'first' ? 'starts' : 'ends'}.`,
    neighbors: keeping((walls) => (skipped === 'first' ? walls.slice(1) : walls.slice(0, -1))),
  })),
];

const EDGE_MISTAKES: readonly StepMistake[] = [
  ...(
    [
      [-1, BOARD_SIZE, 'every edge of the board'],
      [-1, BOARD_SIZE - 1, 'the left and bottom edges, to -1'],
      [0, BOARD_SIZE, 'the right and top edges, to 9'],
    ] as const
  ).map(([least, most, where]) => ({
    cause: 'off-the-board',
    title: 'Steps leave the board',
    message: `You step off ${where}. ${EDGES}`,
    needs: 1,
    neighbors: between(least, most),
  })),
  ...(
    [
      [1, BOARD_SIZE - 1, '0'],
      [0, BOARD_SIZE - 2, '8'],
      [1, BOARD_SIZE - 2, '0 or 8'],
    ] as const
  ).map(([least, most, line]) => ({
    cause: 'edge-left-out',
    title: 'The edge of the board is left out',
    message: `You never step onto column or row ${line}: your test for the edge is off by one. ${EDGES}`,
    neighbors: between(least, most),
  })),
];

const DIRECTION_MISTAKES: readonly StepMistake[] = [
  ...WAYS.map(({ name, column, row }) => ({
    cause: 'direction-left-out',
    title: 'One direction is never tried',
    message: `You never step ${name}. A square has up to four neighbors: up, down, left and right.`,
    neighbors: (walls: readonly Wall[], square: Square) =>
      rightNeighbors(walls, square).filter((next) => !sameSquare(next, shifted(square, column, row))),
  })),
  ...WAYS.map(({ name, column, row }) => ({
    cause: 'direction-unchecked',
    title: 'Walls are missed in one direction',
    message: `No wall ever stops your step ${name}, though the other three directions are right. ${WHAT_CLOSES} Each step is closed both ways.`,
    neighbors: stepping((wall, from, to) => !sameSquare(to, shifted(from, column, row)) && closes(wall, from, to)),
  })),
];

export const STEP_MISTAKES: readonly StepMistake[] = [...WALL_MISTAKES, ...EDGE_MISTAKES, ...DIRECTION_MISTAKES];
