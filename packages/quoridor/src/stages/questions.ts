// What the two questions of stage 1 have in common.
import { plural, shorten, type Random, type Verdict } from '@ludus/core';
import { ALL_WALLS, boardOf, cellOf, fits, separates, squareOf, stepsClosedBy, type Cell } from '../board.js';
import { BOARD_SIZE, formatSquare, formatWall, isWithin, sameSquare } from '../notation.js';
import type { Square, Wall } from '../types.js';

export function wrong(code: string, message: string, hint: string): Verdict {
  return { passed: false, code, message, hint };
}

export function has(squares: readonly Square[], square: Square): boolean {
  return squares.some((other) => sameSquare(other, square));
}

export function formatSquares(squares: readonly Square[]): string {
  return squares.length === 0 ? 'an empty list' : shorten(squares.map(formatSquare).join(' '), 300);
}

/** "with no walls", "with the wall e3h", "with 7 walls". */
export function withWalls(walls: readonly Wall[]): string {
  if (walls.length === 0) return 'with no walls';
  return walls.length === 1 ? `with the wall ${walls.map(formatWall).join()}` : `with ${plural(walls.length, 'wall')}`;
}

/** The walls and one more of those wanted, if any of them fits. */
export function addWall(walls: readonly Wall[], random: Random, wanted: (wall: Wall) => boolean): Wall[] {
  const board = boardOf(walls);
  const choices = ALL_WALLS.filter((wall) => fits(board, wall) && wanted(wall));
  return choices.length === 0 ? [...walls] : [...walls, random.pick(choices)];
}

export function judgeOnBoard(squares: readonly Square[]): Verdict | undefined {
  const outside = squares.find((square) => !isWithin(square, BOARD_SIZE));
  if (!outside) return undefined;
  return wrong(
    'off-board',
    `Your answer has a square with column ${outside.column} and row ${outside.row}, which is off the board.`,
    'Columns and rows both go from 0 to 8.',
  );
}

/** Complains if a wall stands between two squares that are side by side. */
export function judgeStep(walls: readonly Wall[], from: Square, to: Square): Verdict | undefined {
  const wall = walls.find((candidate) => separates(candidate, cellOf(from), cellOf(to)));
  if (!wall) return undefined;
  return wrong(
    'crosses-wall',
    `Your answer steps from ${formatSquare(from)} to ${formatSquare(to)}, but the wall ${formatWall(wall)} is in the way.`,
    `${whatItCloses(wall)}. Print what your test for a wall gives on this step.`,
  );
}

/** "e3h closes e3-e4 and f3-f4". */
export function whatItCloses(wall: Wall): string {
  const nameStep = (step: readonly Cell[]): string => step.map(squareOf).map(formatSquare).join('-');
  return `${formatWall(wall)} closes ${stepsClosedBy(wall).map(nameStep).join(' and ')}`;
}

/** The square that a player gives when it has columns and rows the wrong way round. */
export function swapped({ column, row }: Square): Square {
  return { column: row, row: column };
}

export const SWAPPED_HINT = 'The column is the letter (a is 0), and the row is the number minus 1.';
