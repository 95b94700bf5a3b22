// Mistaken answers to the two questions of stage 1.
import type { Mistake, MistakenSolver, QuestionTrait } from '@ludus/core';
import { BOARD_SIZE } from '../notation.js';
import { COUNTS, OPEN_COUNTS, rightPoints } from './counts.js';
import { carOf, rightWalk, type Grid, type Walk, type Walker } from './walk.js';
import { WALK_MISTAKES } from './walkers.js';

function solver(question: string, mistake: Mistake, walk: Walker, answer: (walk: Walk) => unknown): MistakenSolver {
  return {
    ...mistake,
    question,
    solve(grid: Grid, station: number) {
      const walked = walk(grid, station);
      return walked && answer(walked);
    },
  };
}

const ending = (mistake: Mistake, isComplete: (walk: Walk) => boolean): MistakenSolver =>
  solver('routeComplete', mistake, rightWalk, isComplete);

/** A few yeses and noes cannot tell one way of losing a route from another. */
const LOST: Mistake = {
  cause: 'route-lost',
  title: 'Routes are followed wrongly',
  isLoose: true,
  message:
    'You lose the route on the way, and end somewhere else. Print each cell that you visit, with the side by which you enter it, and find the first that differs from the picture.',
};

const ENDS: readonly MistakenSolver[] = [
  ending(
    {
      cause: 'power-station-missed',
      title: 'The power station is taken for empty cells',
      message:
        'You take a route that reaches the power station for an open one. Its four cells hold "", like empty cells, so look for them first: such a route is complete.',
    },
    ({ end }) => end === 'station',
  ),
  ending(
    {
      cause: 'only-power-station-completes',
      title: 'A route that leaves the board is not complete',
      message:
        'You take a route that leaves the board for an open one. It is complete, at whichever station it ends, just like one that reaches the power station.',
    },
    ({ end }) => end === 'power',
  ),
];

export const solvers: readonly MistakenSolver[] = [
  ...WALK_MISTAKES.flatMap(({ walk, ...mistake }) => [
    solver('routeScore', mistake, walk, rightPoints),
    solver('routeComplete', LOST, walk, ({ end }) => end !== 'open'),
  ]),
  ...[...COUNTS, ...OPEN_COUNTS].map(({ points, ...mistake }) => solver('routeScore', mistake, rightWalk, points)),
  ...ENDS,
];

const TRAITS: readonly [string, (walk: Walk, edge: number, station: number) => boolean][] = [
  ['has a route that ends at the power station', ({ end }) => end === 'power'],
  ['has a route that leaves the board', ({ end }) => end === 'station'],
  ['has a route that is open', ({ end }) => end === 'open'],
  ['has a route that is complete', ({ end }) => end !== 'open'],
  ['has a route that crosses a tile twice', ({ cells }) => new Set(cells).size < cells.length],
  ['has a route that has not begun', ({ cells }) => cells.length === 0],
  ...[5, 10].map((length): (typeof TRAITS)[number] => [
    `has a route of more than ${length} steps`,
    ({ cells }) => cells.length > length,
  ]),
  ...['top', 'right', 'bottom', 'left'].map((name, side): (typeof TRAITS)[number] => [
    `has a station on the ${name}`,
    (_, edge) => edge === side,
  ]),
  ['has the first or last station of an edge', (_, __, station) => station % BOARD_SIZE < 2],
  ['has a station on the bottom or the left', (_, edge) => edge >= 2],
  ['has a station on the left or the right', (_, edge) => edge % 2 === 1],
];

export const traits: readonly QuestionTrait[] = ['routeComplete', 'routeScore'].flatMap((question) =>
  TRAITS.map(([words, holds]) => ({
    question,
    words,
    holds(grid: Grid, station: number) {
      const walk = rightWalk(grid, station);
      return walk !== undefined && holds(walk, carOf(station)[2], station);
    },
  })),
);
