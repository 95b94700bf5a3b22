// What the questions that a player got wrong may have in common.
import { at, type QuestionTrait } from '@ludus/core';
import { BOARD_SIZE, sameCell } from '../notation.js';
import type { Cell } from '../types.js';
import { pathOf, type Route } from './search.js';
import { rightNeighbors, WAYS } from './steps.js';

const trait = (words: string, holds: (path: Cell[], route: Route) => boolean): QuestionTrait => ({
  question: 'findPath',
  words,
  holds: (...route: Route) => holds(pathOf(rightNeighbors, route), route),
});

export const traits: readonly QuestionTrait[] = [
  trait('has no path', (path) => path.length === 0),
  trait('has a path', (path) => path.length > 0),
  ...[1, 3, 6].map((steps) => trait(`needs a path of at least ${steps + 1} steps`, (path) => path.length > steps + 1)),
  trait('has a fork on the way', (path, [board]) =>
    path.slice(0, -1).some((cell, i) => rightNeighbors(board, cell).length > (i === 0 ? 1 : 2)),
  ),
  trait('has a path that touches the rim', (path) =>
    path.some(({ row, column }) => [row, column].some((line) => line % (BOARD_SIZE - 1) === 0)),
  ),
  ...WAYS.map(({ name, down, right }) =>
    trait(`has a step ${name} on its shortest path`, (path) =>
      path.slice(1).some(({ row, column }, i) => sameCell(at(path, i), { row: row - down, column: column - right })),
    ),
  ),
];
