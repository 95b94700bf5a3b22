// The board, and what can be read from it. The rules, the bots and the stages all build on this.
import type { Random } from '@ludus/core';
import { COLUMNS, EMPTY, ROWS } from './index.js';

/** `board[row][column]`, with row 0 at the top. A board is never changed: `drop` makes a new one. */
export type Board = readonly (readonly number[])[];
export type Cell = readonly [row: number, column: number];

export const LINE_TO_WIN = 4;
export const ALL_COLUMNS = Array.from({ length: COLUMNS }, (_, column) => column);
const EMPTY_BOARD: Board = Array.from({ length: ROWS }, () => ALL_COLUMNS.map(() => EMPTY));
const DIRECTIONS: readonly Cell[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export function copyOf(board: Board): number[][] {
  return board.map((cells) => [...cells]);
}

export function openColumns(board: Board): number[] {
  return ALL_COLUMNS.filter((column) => board[0]?.[column] === EMPTY);
}

export function landingCell(board: Board, column: number): Cell {
  return [board.findLastIndex((cells) => cells[column] === EMPTY), column];
}

export function drop(board: Board, column: number, seat: number): Board {
  const [landing] = landingCell(board, column);
  return board.map((cells, row) => (row === landing ? cells.with(column, seat) : cells));
}

/** The longest line through a cell, if that cell held one of this seat's discs. */
export function lineThrough(board: Board, [row, column]: Cell, seat: number): Cell[] {
  let longest: Cell[] = [];
  for (const [down, right] of DIRECTIONS) {
    const line: Cell[] = [[row, column]];
    for (const way of [1, -1])
      for (let step = way; board[row + step * down]?.[column + step * right] === seat; step += way)
        line.push([row + step * down, column + step * right]);
    if (line.length > longest.length) longest = line;
  }
  return longest;
}

export function longestLine(board: Board, seat: number): number {
  const lengths = board.flatMap((cells, row) =>
    cells.map((owner, column) => (owner === seat ? lineThrough(board, [row, column], seat).length : 0)),
  );
  return Math.max(...lengths);
}

export function winningColumns(board: Board, seat: number): number[] {
  return openColumns(board).filter(
    (column) => lineThrough(board, landingCell(board, column), seat).length >= LINE_TO_WIN,
  );
}

/** Up to this many discs, dropped at random by each seat in turn, with no four in a row. */
export function randomBoard(discs: number, random: Random): Board {
  let board = EMPTY_BOARD;
  for (let dropped = 0; dropped < discs; dropped++) {
    const seat = dropped % 2;
    const winning = winningColumns(board, seat);
    const quiet = openColumns(board).filter((column) => !winning.includes(column));
    if (quiet.length === 0) break;
    board = drop(board, random.pick(quiet), seat);
  }
  return board;
}

/** A picture for a terminal. */
export function drawBoard(board: Board): string {
  const rows = board.map((cells, row) => `${row} | ${cells.map((owner) => 'XO'[owner] ?? '.').join(' ')}`);
  return [`    ${ALL_COLUMNS.join(' ')}`, ...rows, 'X is seat 0, and O is seat 1.'].join('\n');
}
