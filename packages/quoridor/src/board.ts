import { BOARD_SIZE } from './notation.js';
import type { Square, Wall } from './types.js';

/** A square as one number, `column * 9 + row`, which sorts as the squares' names do. */
export type Cell = number;
export const CELL_COUNT = BOARD_SIZE * BOARD_SIZE;

/** The walls alone: for each cell, the bits of the directions that are open, and whether a wall is named after it. */
export type Board = Readonly<Uint8Array>;

export interface Direction {
  readonly bit: number;
  /** What a step adds to a cell. */
  readonly offset: number;
}

export const UP: Direction = { bit: 1, offset: 1 };
export const DOWN: Direction = { bit: 2, offset: -1 };
export const RIGHT: Direction = { bit: 4, offset: BOARD_SIZE };
export const LEFT: Direction = { bit: 8, offset: -BOARD_SIZE };
export const DIRECTIONS: readonly Direction[] = [LEFT, DOWN, UP, RIGHT];
export const HAS_WALL = 16;

export function cellOf({ column, row }: Square): Cell {
  return column * BOARD_SIZE + row;
}

export function squareOf(cell: Cell): Square {
  return { column: Math.floor(cell / BOARD_SIZE), row: cell % BOARD_SIZE };
}

export const CELLS: readonly Cell[] = Array.from({ length: CELL_COUNT }, (_, cell) => cell);

/** All 128, in the order of their names. */
export const ALL_WALLS: readonly Wall[] = CELLS.map(squareOf)
  .filter(({ column, row }) => column < BOARD_SIZE - 1 && row < BOARD_SIZE - 1)
  .flatMap(({ column, row }) => (['h', 'v'] as const).map((orientation) => ({ column, row, orientation })));

export const EMPTY_BOARD: Board = Uint8Array.from(CELLS, (cell) => {
  const { column, row } = squareOf(cell);
  const last = BOARD_SIZE - 1;
  return (
    (row < last ? UP.bit : 0) | (row > 0 ? DOWN.bit : 0) | (column < last ? RIGHT.bit : 0) | (column > 0 ? LEFT.bit : 0)
  );
});

export function boardOf(walls: readonly Wall[]): Board {
  return walls.reduce(withWall, EMPTY_BOARD);
}

/** Whether a step stays on the board and crosses no wall. */
export function isOpen(board: Board, cell: Cell, direction: Direction): boolean {
  return ((board[cell] ?? 0) & direction.bit) !== 0;
}

export function neighborsOf(board: Board, cell: Cell): Cell[] {
  return DIRECTIONS.filter((direction) => isOpen(board, cell, direction)).map(({ offset }) => cell + offset);
}

/** Whether a wall neither crosses nor overlaps another. */
export function fits(board: Board, wall: Wall): boolean {
  const cell = cellOf(wall);
  if ((board[cell] ?? 0) & HAS_WALL) return false;
  return wall.orientation === 'h'
    ? isOpen(board, cell, UP) && isOpen(board, cell + RIGHT.offset, UP)
    : isOpen(board, cell, RIGHT) && isOpen(board, cell + UP.offset, RIGHT);
}

export function withWall(board: Board, wall: Wall): Board {
  return putWall(board.slice(), wall);
}

/** Changes the board that it is given: for a scratch copy. */
export function putWall(board: Uint8Array, wall: Wall): Board {
  const cell = cellOf(wall);
  board[cell] = (board[cell] ?? 0) | HAS_WALL;
  if (wall.orientation === 'h') {
    close(board, cell, UP, DOWN);
    close(board, cell + RIGHT.offset, UP, DOWN);
  } else {
    close(board, cell, RIGHT, LEFT);
    close(board, cell + UP.offset, RIGHT, LEFT);
  }
  return board;
}

function close(board: Uint8Array, cell: Cell, there: Direction, back: Direction): void {
  board[cell] = (board[cell] ?? 0) & ~there.bit;
  board[cell + there.offset] = (board[cell + there.offset] ?? 0) & ~back.bit;
}

/** The two steps that a wall closes, each from its lower cell. The first is at the square that names the wall. */
export function stepsClosedBy(wall: Wall): [[Cell, Cell], [Cell, Cell]] {
  const cell = cellOf(wall);
  const [across, along] = wall.orientation === 'h' ? [UP.offset, RIGHT.offset] : [RIGHT.offset, UP.offset];
  return [
    [cell, cell + across],
    [cell + along, cell + along + across],
  ];
}

export function separates(wall: Wall, a: Cell, b: Cell): boolean {
  return stepsClosedBy(wall).some(([low, high]) => low === Math.min(a, b) && high === Math.max(a, b));
}

/** The number of steps between two squares on an empty board. */
export function stepsApart(a: Square, b: Square): number {
  return Math.abs(a.column - b.column) + Math.abs(a.row - b.row);
}
