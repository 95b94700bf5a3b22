// Mistaken answers to findPath.
import { at, type Mistake, type MistakenSolver } from '@ludus/core';
import { BOARD_SIZE, sameCell } from '../notation.js';
import type { Cell } from '../types.js';
import { has, isPath, pathOf, regionOf, walkOn, type Route } from './search.js';
import { rightNeighbors, STEP_MISTAKES, type StepMistake } from './steps.js';

const question = 'findPath';

const rightPath = (route: Route): Cell[] => pathOf(rightNeighbors, route);
const isRight = (answer: readonly Cell[], route: Route): boolean => isPath(rightNeighbors, answer, route);
const isSame = (a: readonly Cell[], b: readonly Cell[]): boolean =>
  a.length === b.length && a.every((cell, i) => sameCell(cell, at(b, i)));

function solver(
  mistake: Mistake,
  solve: (route: Route) => Cell[],
  allows: (answer: Cell[], route: Route) => boolean,
): MistakenSolver {
  return {
    ...mistake,
    question,
    solve: (...route: Route) => solve(route),
    allows: (answer: Cell[], ...route: Route) => allows(answer, route),
  };
}

function withSteps({ neighbors, isLax, allowsAll, ...mistake }: StepMistake): MistakenSolver[] {
  const solve = (route: Route): Cell[] => pathOf(neighbors, route);
  const allows = (answer: Cell[], route: Route): boolean => isPath(neighbors, answer, route);
  if (!isLax) return [solver(mistake, solve, allows)];
  return [
    solver(mistake, solve, (answer, route) => allows(answer, route) && answer.length === solve(route).length),
    ...(allowsAll ? [] : [solver({ ...mistake, isLoose: true, needs: 10 }, solve, allows)]),
  ];
}

/** A right path, which is then changed. `restore` undoes that. A path of one cell is often a case of its own. */
function changed(
  mistake: Mistake,
  change: (path: Cell[]) => Cell[],
  restore: (answer: Cell[], start: Cell, end: Cell) => Cell[],
): MistakenSolver {
  const solve = (route: Route): Cell[] => (rightPath(route).length > 0 ? change(rightPath(route)) : []);
  return solver(mistake, solve, (answer, route) => {
    const [, start, end] = route;
    if (rightPath(route).length <= 1) return isRight(answer, route) || isSame(answer, solve(route));
    const path = restore(answer, start, end);
    return isRight(path, route) && isSame(change(path), answer);
  });
}

/** It is right but for the questions of one kind. */
function wrongWhere(
  mistake: Mistake,
  applies: (route: Route) => boolean,
  solve: (route: Route) => Cell[],
  allows = (answer: Cell[], route: Route): boolean => isSame(answer, solve(route)),
): MistakenSolver {
  return solver(
    mistake,
    (route) => (applies(route) ? solve(route) : rightPath(route)),
    (answer, route) => (applies(route) ? allows(answer, route) : isRight(answer, route)),
  );
}

const isInPlace = ([, start, end]: Route): boolean => sameCell(start, end);
const hasNoPath = (route: Route): boolean => rightPath(route).length === 0;

/** What a search has looked at when it stops. */
function visited([board, start, end]: Route): Cell[] {
  const region = regionOf(rightNeighbors, board, start);
  return region.slice(0, region.findIndex((cell) => sameCell(cell, end)) + 1);
}

/** Whether each cell after the start is one step from some earlier one. */
function isExplored(answer: readonly Cell[], [board, start]: Route): boolean {
  return (
    answer.length <= 4 * BOARD_SIZE ** 2 &&
    answer.every((cell, i) =>
      i === 0 ? sameCell(cell, start) : rightNeighbors(board, cell).some((next) => has(answer.slice(0, i), next)),
    )
  );
}

const USUAL_ORDERS = ['NESW', 'NSEW', 'NSWE', 'SNEW', 'ESWN', 'EWSN', 'WENS', 'WSEN'];
const WHOLE = 'A path has the start first and the end last, once each.';

const PATH_MISTAKES: readonly MistakenSolver[] = [
  changed(
    { cause: 'start-left-out', title: 'The path lacks its start', message: `You leave out the start. ${WHOLE}` },
    (path) => path.slice(1),
    (answer, start) => [start, ...answer],
  ),
  changed(
    { cause: 'end-left-out', title: 'The path lacks its end', message: `You leave out the end. ${WHOLE}` },
    (path) => path.slice(0, -1),
    (answer, _, end) => [...answer, end],
  ),
  changed(
    {
      cause: 'both-ends-left-out',
      title: 'The path lacks its start and its end',
      message: `You give only the cells between the start and the end. ${WHOLE}`,
    },
    (path) => path.slice(1, -1),
    (answer, start, end) => [start, ...answer, end],
  ),
  changed(
    { cause: 'start-twice', title: 'The path has its start twice', message: `You add the start twice. ${WHOLE}` },
    (path) => [at(path, 0), ...path],
    (answer) => answer.slice(1),
  ),
  changed(
    { cause: 'end-twice', title: 'The path has its end twice', message: `You add the end twice. ${WHOLE}` },
    (path) => [...path, ...path.slice(-1)],
    (answer) => answer.slice(0, -1),
  ),
  changed(
    {
      cause: 'reversed',
      title: 'A list in reverse order',
      message:
        'Your path runs from the end back to the start. If you build it by going back from the end, reverse it before you return it.',
      traps: ['discarded-result'],
    },
    (path) => path.toReversed(),
    (answer) => answer.toReversed(),
  ),
  changed(
    {
      cause: 'reversed-without-start',
      title: 'The path is in reverse order, and lacks its start',
      message: `Your path runs backwards from the end, and stops just before the start. ${WHOLE}`,
    },
    (path) => path.slice(1).toReversed(),
    (answer, start) => [start, ...answer.toReversed()],
  ),
  ...[0, 2].map((length) =>
    wrongWhere(
      {
        cause: 'start-is-end',
        title: 'A path from a cell to itself is wrong',
        message:
          'You go wrong only when the start and the end are the same cell. The path is then a list with just that cell.',
      },
      isInPlace,
      ([, start]) => Array<Cell>(length).fill(start),
    ),
  ),
  wrongWhere(
    {
      cause: 'no-path-not-noticed',
      title: 'A list is given though there is no path',
      message:
        'You return some cells even when the end cannot be reached. Check that your search got to the end, and if it did not, return an empty list.',
    },
    hasNoPath,
    ([, , end]) => [end],
    (answer, route) => answer.length > 0 && (answer.length <= 2 || !isWalk(answer, route)),
  ),
  solver(
    {
      cause: 'visited-cells-returned',
      title: 'All the cells that were searched are returned',
      message:
        'Your list has the cells that your search looked at, dead ends and all. A path has only the cells on the way from the start to the end, each one step from the one before.',
      traps: ['not-a-copy'],
      isLoose: true,
    },
    visited,
    (answer, route) => isExplored(answer, route) && (hasNoPath(route) || has(answer, route[2])),
  ),
  ...[0, 1].map((most) =>
    wrongWhere(
      {
        cause: 'path-never-found',
        title: 'No path is ever found',
        message:
          'You answer that there is no path whenever it takes a step or more. Print each cell that your search reaches, to see whether it gets to the end and fails to notice, or never gets there.',
        traps: ['object-identity', 'key-without-equals', 'string-identity', 'early-return', 'discarded-result'],
      },
      (route) => rightPath(route).length > most,
      () => [],
    ),
  ),
  wrongWhere(
    {
      cause: 'search-stops-early',
      title: 'The search stops after one step',
      message:
        'You find the end only if it is next to the start. The search has to go on from each cell that it finds, and may give up only when none is left to try.',
      traps: ['early-return', 'discarded-result'],
    },
    (route) => rightPath(route).length > 2,
    () => [],
  ),
  ...USUAL_ORDERS.map((order) =>
    solver(
      {
        cause: 'no-way-back',
        title: 'The search gives up at its first dead end',
        message:
          'You follow one way until it ends, and then give up. At a dead end, the search has to go back and try the other ways from each fork.',
        traps: ['early-return'],
        needs: 3,
      },
      (route) => walkOn(route, order),
      (answer, route) => isSame(answer, walkOn(route, order)),
    ),
  ),
];

/** Whether it leads from the start to the end, as the answer of a player with a wrong idea of a step would. */
function isWalk(answer: readonly Cell[], [, start, end]: Route): boolean {
  return sameCell(at(answer, 0), start) && sameCell(at(answer, answer.length - 1), end);
}

export const solvers: readonly MistakenSolver[] = [...STEP_MISTAKES.flatMap(withSteps), ...PATH_MISTAKES];
