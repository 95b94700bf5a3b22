import { at, PASS, plural, type QuestionCase, type Random, type Verdict } from '@ludus/core';
import { boardOf, cellOf, CELLS, squareOf, stepsApart, stepsClosedBy, withWall } from '../board.js';
import { drawBoard, type Mark } from '../draw.js';
import { formatSquare, sameSquare } from '../notation.js';
import { canReach, shortestPath, targetOf } from '../paths.js';
import type { Square, Wall } from '../types.js';
import {
  addWall,
  formatSquares,
  judgeOnBoard,
  judgeStep,
  swapped,
  SWAPPED_HINT,
  withWalls,
  wrong,
} from './questions.js';

/** How far apart the two ends are in the first cases, which have no walls. */
const OPENERS = [1, 3, 0];
const MOST_WALLS = 20;
/** Above that of any question about neighbors, so that a mistake there is shown first. */
const BASE_SIZE = 100;

/** From one step on an empty board to a maze. Every eighth has no path at all. */
export function pathCase(level: number, random: Random): QuestionCase {
  const apart = OPENERS[level] ?? Math.min(8, level - 1);
  const wallCount = Math.min(MOST_WALLS, Math.max(0, level + 1 - OPENERS.length));
  const sealed = level % 8 === 7;
  const squares = CELLS.map(squareOf);
  for (;;) {
    const start = random.pick(squares);
    const end = random.pick(squares.filter((square) => stepsApart(start, square) === apart));
    const walls = obstruct(start, end, sealed ? Math.max(wallCount, 8) : wallCount, sealed, random);
    const steps = pathBetween(walls, start, end).length - 1;
    if (sealed ? steps < 0 : wallCount === 0 || steps > apart) return pathQuestion(walls, start, end);
  }
}

/** Puts each wall across the best path so far, because walls placed at random seldom make a path longer. */
function obstruct(start: Square, end: Square, count: number, maySeal: boolean, random: Random): Wall[] {
  const target = targetOf([cellOf(end)]);
  let walls: Wall[] = [];
  while (walls.length < count) {
    const board = boardOf(walls);
    const path = shortestPath(board, cellOf(start), target);
    const onPath = targetOf(path);
    const cuts = (wall: Wall): boolean => stepsClosedBy(wall).some((step) => onPath[step[0]] && onPath[step[1]]);
    const isAllowed = (wall: Wall): boolean => maySeal || canReach(withWall(board, wall), cellOf(start), target);
    let more = addWall(walls, random, (wall) => cuts(wall) && isAllowed(wall));
    if (more.length === walls.length) more = addWall(walls, random, isAllowed);
    if (more.length === walls.length) break;
    walls = more;
  }
  return walls;
}

function pathBetween(walls: readonly Wall[], start: Square, end: Square): Square[] {
  return shortestPath(boardOf(walls), cellOf(start), targetOf([cellOf(end)])).map(squareOf);
}

export function pathQuestion(walls: readonly Wall[], start: Square, end: Square): QuestionCase {
  const expected = pathBetween(walls, start, end);
  return {
    kind: 'question',
    question: 'shortestPath',
    args: [walls, start, end],
    title: `a shortest path from ${formatSquare(start)} to ${formatSquare(end)}, ${withWalls(walls)}`,
    // A path with no steps is a special case, and a poor one to learn from first.
    size: BASE_SIZE + 10 * walls.length + (stepsApart(start, end) || 9),
    expected,
    formatAnswer: formatSquares,
    draw(answer?: Square[]) {
      const marks = (answer ?? []).map((square): Mark => [square, '*']);
      const ends = sameSquare(start, end) ? 'S is both the start and the end.' : 'S is the start, and E the end.';
      const key = `${ends}${marks.length > 0 ? ' * marks your path.' : ''}`;
      return `${drawBoard(walls, [...marks, [end, 'E'], [start, 'S']])}\n${key}`;
    },
    judge(answer: Square[]) {
      if (answer.length === 0) return judgeNoPath(expected);
      return (
        judgeOnBoard(answer) ??
        judgeEnds(start, end, answer, expected.length > 0) ??
        judgeSteps(walls, answer) ??
        judgeLength(expected, answer)
      );
    },
  };
}

function judgeNoPath(expected: readonly Square[]): Verdict {
  if (expected.length === 0) return PASS;
  const hints = [
    'When the start is the end, the path is a list of that one square.',
    'A path has both its ends, so a path of one step is a list of two squares.',
  ];
  return wrong(
    'path-exists',
    `You returned an empty list, which means "no path", but there is one of ${plural(expected.length - 1, 'step')}.`,
    hints[expected.length - 1] ?? 'Print each square that your search takes up, and see where it stops.',
  );
}

function judgeEnds(start: Square, end: Square, path: readonly Square[], exists: boolean): Verdict | undefined {
  const [first, last] = [at(path, 0), at(path, path.length - 1)];
  if (sameSquare(first, start) && sameSquare(last, end)) return undefined;
  if (!exists) {
    const message = `The walls cut ${formatSquare(start)} off from ${formatSquare(end)}, but you returned a path.`;
    return wrong('no-path', message, 'Where there is no path, the answer is an empty list.');
  }
  if (sameSquare(first, end) && path.length > 1 && stepsApart(last, start) <= 1) {
    return wrong(
      'reversed',
      `Your path is backwards: it goes from ${formatSquare(first)} to ${formatSquare(last)}.`,
      'A path has the start first, and the end last.',
    );
  }
  if (sameSquare(first, swapped(start)) && sameSquare(last, swapped(end)))
    return wrong('swapped', 'Your squares have their columns and rows swapped.', SWAPPED_HINT);
  if (!sameSquare(first, start)) {
    const message = `Your path starts on ${formatSquare(first)}, but should start on ${formatSquare(start)}.`;
    return wrong('wrong-start', message, 'The start square is the first of the path.');
  }
  const message = `Your path ends on ${formatSquare(last)}, but should end on ${formatSquare(end)}.`;
  return wrong('wrong-end', message, 'The end square is the last of the path.');
}

function judgeSteps(walls: readonly Wall[], path: readonly Square[]): Verdict | undefined {
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [at(path, i - 1), at(path, i)];
    if (sameSquare(from, to)) {
      const message = `Your path has ${formatSquare(to)} twice in a row.`;
      return wrong('repeated-square', message, 'Print your path each time that you add to it.');
    }
    if (stepsApart(from, to) > 1) {
      return wrong(
        'not-adjacent',
        `Your path goes from ${formatSquare(from)} straight to ${formatSquare(to)}, which is not one step up, down, left or right.`,
        'Each square of a path is a neighbor of the one before it. Print your path each time that you add to it.',
      );
    }
    const crossing = judgeStep(walls, from, to);
    if (crossing) return crossing;
  }
  return undefined;
}

function judgeLength(expected: readonly Square[], path: readonly Square[]): Verdict {
  if (path.length === expected.length) return PASS;
  return wrong(
    'not-shortest',
    `Your path is legal, but takes ${plural(path.length - 1, 'step')}, and the shortest takes ${expected.length - 1}.`,
    'Compare the two paths, and print what your search does on the square where they part.',
  );
}
