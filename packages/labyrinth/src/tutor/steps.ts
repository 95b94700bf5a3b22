// Ways to be wrong about which cells are one step from a cell.
import { at, type Mistake } from '@ludus/core';
import { BOARD_SIZE, isOnBoard } from '../notation.js';
import type { Cell, Tile } from '../types.js';

export type Board = readonly (readonly Tile[])[];
export type Neighbors = (board: Board, cell: Cell) => Cell[];

export interface StepMistake extends Mistake {
  readonly neighbors: Neighbors;
  /** It allows all the steps that several other mistakes do, so only its shortest paths tell it from them. */
  readonly isLax?: boolean;
  /** Any path at all fits it, so a longer one shows nothing. */
  readonly allowsAll?: boolean;
}

export interface Way {
  readonly name: string;
  readonly exit: string;
  readonly entrance: string;
  readonly down: number;
  readonly right: number;
}

export const WAYS: readonly Way[] = [
  { name: 'up', exit: 'N', entrance: 'S', down: -1, right: 0 },
  { name: 'right', exit: 'E', entrance: 'W', down: 0, right: 1 },
  { name: 'down', exit: 'S', entrance: 'N', down: 1, right: 0 },
  { name: 'left', exit: 'W', entrance: 'E', down: 0, right: -1 },
];

const LAST = BOARD_SIZE - 1;

/** The parts of a step. Each one that is left out is right. */
interface Stepping {
  readonly ways?: readonly Way[];
  /** Where a step to this cell ends, if it may be taken. */
  land?(cell: Cell): Cell | undefined;
  openings?(board: Board, cell: Cell): string | undefined;
  joins?(canLeave: boolean, canEnter: boolean, way: Way): boolean;
}

const openingsAt = (board: Board, { row, column }: Cell): string | undefined => board[row]?.[column]?.openings;

function stepping({
  ways = WAYS,
  land = (cell) => (isOnBoard(cell) ? cell : undefined),
  openings = openingsAt,
  joins = (canLeave, canEnter) => canLeave && canEnter,
}: Stepping): Neighbors {
  return (board, cell) => {
    const found: Cell[] = [];
    const isOpen = (one: Cell, side: string): boolean => openings(board, one)?.includes(side) === true;
    for (const way of ways) {
      const next = land({ row: cell.row + way.down, column: cell.column + way.right });
      if (next && joins(isOpen(cell, way.exit), isOpen(next, way.entrance), way)) found.push(next);
    }
    return found;
  };
}

export const rightNeighbors = stepping({});

const wrapped = (line: number): number => (line + BOARD_SIZE) % BOARD_SIZE;
const changing = (change: (way: Way) => Partial<Way>): Neighbors =>
  stepping({ ways: WAYS.map((way) => ({ ...way, ...change(way) })) });

const BOTH = 'A step needs both tiles to be open on the side that they share.';
const COMPASS = 'N leads to row - 1, S to row + 1, W to column - 1 and E to column + 1.';

export const WALL_MISTAKES: readonly StepMistake[] = [
  {
    cause: 'next-tile-not-checked',
    title: 'Only the tile that a step leaves is checked',
    message: `You check that the tile you leave is open, but not the tile you enter. ${BOTH}`,
    traps: ['always-true'],
    neighbors: stepping({ joins: (canLeave) => canLeave }),
  },
  {
    cause: 'own-tile-not-checked',
    title: 'Only the tile that a step enters is checked',
    message: `You check that the tile you enter is open, but not the tile you leave. ${BOTH}`,
    traps: ['always-true'],
    neighbors: stepping({ joins: (_, canEnter) => canEnter }),
  },
  {
    cause: 'either-tile-open',
    title: 'One open tile of the two is enough',
    message: `You take a step if either of the two tiles is open. ${BOTH}`,
    isLax: true,
    neighbors: stepping({ joins: (canLeave, canEnter) => canLeave || canEnter }),
  },
  {
    cause: 'two-walls-join',
    title: 'Two walls count as a way through',
    message: `You take a step whenever the two tiles agree, even if both have a wall there. ${BOTH}`,
    neighbors: stepping({ joins: (canLeave, canEnter) => canLeave === canEnter }),
  },
  {
    cause: 'walls-ignored',
    title: 'Walls are ignored',
    message: `You walk through walls, as if every tile were open on all four sides. ${BOTH}`,
    traps: ['always-true'],
    isLax: true,
    allowsAll: true,
    neighbors: stepping({ joins: () => true }),
  },
];

const DIRECTION_MISTAKES: readonly StepMistake[] = [
  {
    cause: 'same-side-checked',
    title: 'Both tiles are checked for the same letter',
    message:
      'You look for the same letter on both tiles of a step. The tile that you enter needs the opposite one: if you leave by N, you come in by S.',
    neighbors: changing(({ exit }) => ({ entrance: exit })),
  },
  {
    cause: 'north-south-swapped',
    title: 'N and S are swapped',
    message: `You have N and S the wrong way round. Row 0 is at the top, so ${COMPASS}`,
    neighbors: changing(({ down }) => ({ down: -down })),
  },
  {
    cause: 'east-west-swapped',
    title: 'E and W are swapped',
    message: `You have E and W the wrong way round. Column 0 is on the left, so ${COMPASS}`,
    neighbors: changing(({ right }) => ({ right: -right })),
  },
  {
    cause: 'sides-swapped',
    title: 'Each side is taken for its opposite',
    message: `You check each tile on the side that faces away from the step. ${COMPASS}`,
    neighbors: changing(({ down, right }) => ({ down: -down, right: -right })),
  },
  ...[1, -1].map((sign) => ({
    cause: 'steps-across',
    title: 'N and S change the column',
    message: `Your steps N and S change the column, and E and W the row. The row comes first: ${COMPASS}`,
    neighbors: changing(({ down, right }) => ({ down: right, right: sign * down })),
  })),
  {
    cause: 'board-read-column-first',
    title: 'Tiles are looked up column first',
    message: 'You look up tiles with the column first. The board is a list of rows, so the row comes first.',
    neighbors: stepping({ openings: (board, { row, column }) => board[column]?.[row]?.openings }),
  },
  ...[
    (board: Board, cell: Cell) => rightNeighbors(board, cell).slice(0, 1),
    (board: Board, cell: Cell) => [0, 2, 1, 3].flatMap((way) => at(SINGLE_WAYS, way)(board, cell)).slice(0, 1),
    (board: Board, cell: Cell) =>
      at(SINGLE_WAYS, 'NESW'.indexOf(openingsAt(board, cell)?.charAt(0) ?? ''))(board, cell),
  ].map((neighbors) => ({
    cause: 'first-side-only',
    title: 'Only one side of each tile is tried',
    message:
      'You try only the first open side of each tile. A tile has two or three, so go on to test the other sides after you have found one.',
    traps: ['early-return'],
    neighbors,
  })),
];

const SINGLE_WAYS = WAYS.map((way) => stepping({ ways: [way] }));

/** The usual result of copying the code for one direction to make another. */
function oneWayMistakes(way: Way): StepMistake[] {
  const { name, exit, entrance, down, right } = way;
  const to = `${down === 0 ? 'column' : 'row'} ${down + right > 0 ? '+' : '-'} 1`;
  const others = WAYS.filter((other) => other !== way);
  const changes = [
    { exit: '' },
    { entrance: '' },
    { exit: entrance, entrance: exit },
    ...others.flatMap((other) => [
      { exit: other.exit },
      { entrance: other.entrance },
      { down: other.down, right: other.right },
    ]),
  ];
  return [others, ...changes.map((change) => [...others, { ...way, ...change }])].map((ways) => ({
    cause: `step-${name}-wrong`,
    title: `The step ${name} is wrong or missing`,
    message: `You get steps ${name} wrong, and the other three directions right. A step ${name} goes to ${to}, and needs ${exit} on the tile that it leaves and ${entrance} on the tile that it enters.`,
    needs: 3,
    neighbors: stepping({ ways }),
  }));
}

function avoiding(line: number, cause: string): StepMistake[] {
  const parts: [string, (cell: Cell) => boolean][] = [
    [`row ${line}`, ({ row }) => row === line],
    [`column ${line}`, ({ column }) => column === line],
    [`row ${line} or column ${line}`, ({ row, column }) => row === line || column === line],
  ];
  return parts.map(([words, isAvoided]) => ({
    cause,
    title: `Row or column ${line} counts as off the board`,
    message: `You never step into ${words}. Your test for the edge is off by one: both 0 and 6 are on the board.`,
    neighbors: stepping({ land: (cell) => (isOnBoard(cell) && !isAvoided(cell) ? cell : undefined) }),
  }));
}

const RIM = 'An opening on the rim leads nowhere: the row and the column must both stay from 0 to 6.';

const EDGE_MISTAKES: readonly StepMistake[] = [
  ...avoiding(0, 'first-line-avoided'),
  ...avoiding(LAST, 'last-line-avoided'),
  ...[0, -1].map((lowest) => ({
    cause: 'wraps-at-edge',
    title: 'Paths wrap round the edge',
    message: `You step off one edge of the board and come back at the opposite one. ${RIM}`,
    neighbors: stepping({
      land: ({ row, column }) =>
        lowest < 0 || Math.max(row, column) <= LAST ? { row: wrapped(row), column: wrapped(column) } : undefined,
    }),
  })),
  {
    cause: 'negative-index',
    title: 'Row or column -1 is used',
    message: `You step to row -1 or column -1, which reads a tile from the far side of the board. ${RIM}`,
    needs: 1,
    neighbors: stepping({
      land: (cell) =>
        Math.max(cell.row, cell.column) <= LAST && Math.min(cell.row, cell.column) >= -BOARD_SIZE ? cell : undefined,
      openings: (board, { row, column }) => board.at(row)?.at(column)?.openings,
    }),
  },
  {
    cause: 'runs-into-next-row',
    title: 'Paths run from the end of one row into the next',
    message: `You step from the end of one row to the start of the next, as if the rows were one long line. ${RIM}`,
    needs: 1,
    neighbors: stepping({
      land({ row, column }) {
        const cell = { row: row + Math.floor(column / BOARD_SIZE), column: wrapped(column) };
        return isOnBoard(cell) ? cell : undefined;
      },
    }),
  },
];

export const STEP_MISTAKES: readonly StepMistake[] = [
  ...WALL_MISTAKES,
  ...DIRECTION_MISTAKES,
  ...WAYS.flatMap(oneWayMistakes),
  ...EDGE_MISTAKES,
];
