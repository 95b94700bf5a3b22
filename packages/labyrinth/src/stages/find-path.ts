import { at, PASS, shorten, type QuestionCase, type Verdict } from '@ludus/core';
import { drawMaze, type Mark } from '../draw.js';
import {
  boardOf,
  cellOf,
  nameOf,
  placeOf,
  reachable,
  shortestPath,
  stepsApart,
  type Maze,
  type Place,
} from '../maze.js';
import { formatCell, isOnBoard } from '../notation.js';
import { EAST, NORTH, openingsOf, SOUTH, WEST } from '../tiles.js';
import type { Cell } from '../types.js';

interface Side {
  readonly bit: number;
  readonly name: string;
}

const N: Side = { bit: NORTH, name: 'N (up)' };
const E: Side = { bit: EAST, name: 'E (right)' };
const S: Side = { bit: SOUTH, name: 'S (down)' };
const W: Side = { bit: WEST, name: 'W (left)' };

/** Of two cells that are side by side, the side of each that touches the other. */
export function facing(from: Place, to: Place): [Side, Side] {
  if (Math.abs(to - from) === 1) return to > from ? [E, W] : [W, E];
  return to > from ? [S, N] : [N, S];
}

export function pathQuestion(maze: Maze, start: Place, end: Place): QuestionCase {
  const path = shortestPath(maze, start, end);
  return {
    kind: 'question',
    question: 'findPath',
    args: [boardOf(maze), cellOf(start), cellOf(end)],
    title: `a path from ${nameOf(start)} to ${nameOf(end)}`,
    size: path.length || 1 + reachable(maze, start).length,
    expected: path.map(cellOf),
    formatAnswer: (answer) => formatCells(answer as Cell[]),
    draw(answer) {
      const walked = new Set(((answer ?? []) as Cell[]).filter(isOnBoard).map(placeOf));
      const dots = [...walked].filter((place) => place !== start && place !== end).map((place): Mark => [place, '*']);
      const key = `S is the start and E is the end.${dots.length > 0 ? ' * marks your path.' : ''}`;
      return `${drawMaze(maze, [[start, 'S'], [end, 'E'], ...dots])}\n${key}`;
    },
    judge: (answer) =>
      judgeEnds(answer as Cell[], start, end, path) ?? judgeSteps(maze, (answer as Cell[]).map(placeOf)),
  };
}

function formatCells(cells: readonly Cell[]): string {
  return cells.length === 0 ? 'an empty list' : shorten(cells.map(formatCell).join(' '), 300);
}

function wrong(code: string, message: string, hint: string): Verdict {
  return { passed: false, code, message, hint };
}

function judgeEnds(answer: readonly Cell[], start: Place, end: Place, right: readonly Place[]): Verdict | undefined {
  if (answer.length === 0) {
    if (right.length === 0) return PASS;
    const hint =
      start === end
        ? 'When start and end are the same cell, the path is a list with just that cell.'
        : 'Print each cell that your search reaches, and find the first cell of the right answer that it misses.';
    return wrong('path-exists', 'You answered that there is no path, but there is one.', hint);
  }
  const outside = answer.find((cell) => !isOnBoard(cell));
  if (outside) {
    const hint = 'An opening on the rim leads nowhere. Rows and columns both go from 0 to 6.';
    return wrong('off-board', `Your path goes through ${formatCell(outside)}, which is off the board.`, hint);
  }
  const [head, tail] = [at(answer, 0), at(answer, answer.length - 1)];
  const [first, last] = [placeOf(head), placeOf(tail)];
  if (first === start && last === end) return undefined;
  if (first === end && last === start)
    return wrong(
      'reversed',
      'Your path runs from the end to the start.',
      'The start is the first cell of the list, and the end is the last.',
    );
  const flipped = ({ row, column }: Cell): Place => placeOf({ row: column, column: row });
  if (flipped(head) === start && flipped(tail) === end)
    return wrong(
      'swapped',
      'Your path has its rows and columns the wrong way round.',
      'The row comes first, and counts down from the top.',
    );
  if (first !== start)
    return wrong(
      'wrong-start',
      `Your path begins on ${nameOf(first)}, not on ${nameOf(start)}.`,
      'The start is the first cell of the list.',
    );
  const message = `Your path stops on ${nameOf(last)}, not on ${nameOf(end)}.`;
  return right.length === 0
    ? wrong('no-path', `${message} There is no path at all.`, 'When there is no path, return an empty list.')
    : wrong('wrong-end', message, 'The end is the last cell of the list.');
}

function judgeSteps(maze: Maze, path: readonly Place[]): Verdict {
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [at(path, i - 1), at(path, i)];
    const step = `from ${nameOf(from)} to ${nameOf(to)}`;
    if (path.indexOf(to) < i)
      return wrong('repeated-cell', `Your path has ${nameOf(to)} twice.`, 'A path may have each cell only once.');
    if (stepsApart(from, to) !== 1) {
      const hint = 'Each step goes one cell up, down, left or right, and never round the rim.';
      return wrong('not-adjacent', `Your path jumps ${step}, which are not side by side.`, hint);
    }
    const [near, far] = facing(from, to);
    for (const [place, side] of [
      [from, near],
      [to, far],
    ] as const) {
      if (at(maze, place) & side.bit) continue;
      return wrong(
        'crosses-wall',
        `Your path steps ${step}, but the tile on ${nameOf(place)} is "${openingsOf(at(maze, place))}": it has a wall on side ${side.name}.`,
        `Both tiles have to be open: the one you leave on side ${near.name}, and the one you enter on side ${far.name}.`,
      );
    }
  }
  return PASS;
}
