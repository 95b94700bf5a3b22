import { at, PASS, type QuestionCase, type Random, type Verdict } from '@ludus/core';
import { boardOf, cellOf, neighborsOf, squareOf, stepsApart } from '../board.js';
import { drawBoard, type Mark } from '../draw.js';
import { BOARD_SIZE, formatSquare, sameSquare } from '../notation.js';
import type { Square, Wall } from '../types.js';
import {
  addWall,
  formatSquares,
  has,
  judgeOnBoard,
  judgeStep,
  swapped,
  SWAPPED_HINT,
  whatItCloses,
  withWalls,
  wrong,
} from './questions.js';

/** The eight walls that touch a square, by how far left and down from it their names are. */
const TOUCHING = (['h', 'v'] as const).flatMap((orientation) =>
  [0, 1].flatMap((left) => [0, 1].map((down) => ({ orientation, left, down }))),
);

/** An open square, two opposite corners, each way for one wall to touch a square, and then ever more walls. */
export function neighborsCase(level: number, random: Random): QuestionCase {
  const inner = (): number => 1 + random.int(BOARD_SIZE - 2);
  const last = BOARD_SIZE - 1;
  if (level === 0) return neighborsQuestion([], { column: inner(), row: inner() });
  if (level === 1) return neighborsQuestion([], { column: 0, row: 0 });
  if (level === 2) return neighborsQuestion([], { column: last, row: last });
  const touching = TOUCHING[level - 3];
  if (touching) {
    const square = { column: inner(), row: inner() };
    const { orientation, left, down } = touching;
    return neighborsQuestion([{ column: square.column - left, row: square.row - down, orientation }], square);
  }
  const square = { column: random.int(BOARD_SIZE), row: random.int(BOARD_SIZE) };
  let walls: Wall[] = [];
  for (let left = Math.min(12, level - TOUCHING.length); left > 0; left--)
    walls = addWall(walls, random, (wall) => gap(wall, square) <= 2);
  return neighborsQuestion(walls, square);
}

/** How far the middle of a wall is from the middle of a square: 1 if they touch. */
function gap(wall: Wall, square: Square): number {
  return stepsApart({ column: wall.column + 0.5, row: wall.row + 0.5 }, square);
}

export function neighborsQuestion(walls: readonly Wall[], square: Square): QuestionCase {
  const expected = neighborsOf(boardOf(walls), cellOf(square)).map(squareOf);
  return {
    kind: 'question',
    question: 'neighbors',
    args: [walls, square],
    title: `the neighbors of ${formatSquare(square)}, ${withWalls(walls)}`,
    size: walls.length,
    expected,
    formatAnswer: formatSquares,
    draw(answer?: Square[]) {
      const marks = (answer ?? []).map((neighbor): Mark => [neighbor, '*']);
      const key = `S is ${formatSquare(square)}.${marks.length > 0 ? ' * marks your answer.' : ''}`;
      return `${drawBoard(walls, [...marks, [square, 'S']])}\n${key}`;
    },
    judge: (answer: Square[]) =>
      judgeSwap(expected, answer) ??
      judgeOnBoard(answer) ??
      judgeExtra(walls, square, answer) ??
      judgeMissing(walls, square, expected, answer) ??
      PASS,
  };
}

function judgeSwap(expected: readonly Square[], answer: readonly Square[]): Verdict | undefined {
  const isSwapped =
    answer.length === expected.length &&
    expected.every((square) => has(answer, swapped(square))) &&
    !expected.some((square) => has(answer, square));
  if (!isSwapped || answer.length === 0) return undefined;
  return wrong('swapped', 'Your squares have their columns and rows swapped.', SWAPPED_HINT);
}

function judgeExtra(walls: readonly Wall[], square: Square, answer: readonly Square[]): Verdict | undefined {
  for (const [i, neighbor] of answer.entries()) {
    const name = formatSquare(neighbor);
    if (sameSquare(neighbor, square))
      return wrong('own-neighbor', `Your answer has ${name} itself.`, 'A square is not its own neighbor.');
    if (stepsApart(neighbor, square) > 1) {
      const message = `Your answer has ${name}, which is not one step from ${formatSquare(square)}.`;
      return wrong('not-adjacent', message, 'A step goes one square up, down, left or right, and never diagonally.');
    }
    if (has(answer.slice(0, i), neighbor)) {
      const hint = 'Each neighbor is listed once. Print your list each time that you add to it.';
      return wrong('repeated-square', `Your answer has ${name} twice.`, hint);
    }
    const crossing = judgeStep(walls, square, neighbor);
    if (crossing) return crossing;
  }
  return undefined;
}

function judgeMissing(
  walls: readonly Wall[],
  square: Square,
  expected: readonly Square[],
  answer: readonly Square[],
): Verdict | undefined {
  const missing = expected.find((neighbor) => !has(answer, neighbor));
  if (!missing) return undefined;
  const near = walls.toSorted((a, b) => gap(a, square) + gap(a, missing) - gap(b, square) - gap(b, missing));
  return wrong(
    'missing-neighbor',
    `Your answer lacks ${formatSquare(missing)}, which is one step from ${formatSquare(square)} with no wall in between.`,
    near.length > 0
      ? `A wall closes two steps and no others: ${whatItCloses(at(near, 0))}.`
      : 'A square has up to four neighbors. Columns and rows go from 0 to 8, and both 0 and 8 are on the board.',
  );
}
