// Mistaken answers to the two questions of stage 1.
import { at, type Mistake, type MistakenSolver, type QuestionTrait } from '@ludus/core';
import { stepsApart } from '../board.js';
import { BOARD_SIZE, isWithin, sameSquare } from '../notation.js';
import { has } from '../stages/questions.js';
import type { Square, Wall } from '../types.js';
import { rightNeighbors, shifted, STEP_MISTAKES, WAYS, type Neighbors } from './steps.js';

type Route = [walls: Wall[], start: Square, end: Square];

const sameSet = (a: readonly Square[], b: readonly Square[]): boolean =>
  a.length === b.length && b.every((square) => has(a, square));

/** The squares in the order of their visits, and the path. It is breadth first unless `takesNewest`. */
function search(
  neighbors: Neighbors,
  [walls, start, end]: Route,
  takesNewest = false,
): Record<'visited' | 'path', Square[]> {
  const keyOf = ({ column, row }: Square): number => 16 * column + row;
  const [waiting, seen, visited] = [[[start]], new Set([keyOf(start)]), [] as Square[]];
  for (let path; (path = takesNewest ? waiting.pop() : waiting.shift());) {
    const square = at(path, path.length - 1);
    visited.push(square);
    if (sameSquare(square, end)) return { visited, path };
    for (const next of neighbors(walls, square)) {
      if (!seen.has(keyOf(next))) waiting.push([...path, next]);
      seen.add(keyOf(next));
    }
  }
  return { visited, path: [] };
}

/** Whether it is a path at all, or rightly says that there is none. */
function isPath(neighbors: Neighbors, path: readonly Square[], route: Route): boolean {
  const [walls, start, end] = route;
  if (path.length === 0) return search(neighbors, route).path.length === 0;
  return (
    sameSquare(at(path, 0), start) &&
    sameSquare(at(path, path.length - 1), end) &&
    path.slice(1).every((square, i) => has(neighbors(walls, at(path, i)), square))
  );
}

function isShortest(neighbors: Neighbors, path: readonly Square[], route: Route): boolean {
  return isPath(neighbors, path, route) && path.length === search(neighbors, route).path.length;
}

function inNeighbors(mistake: Mistake, neighbors: Neighbors): MistakenSolver {
  return {
    ...mistake,
    question: 'neighbors',
    solve: neighbors,
    allows: (answer: Square[], walls: Wall[], square: Square) => sameSet(answer, neighbors(walls, square)),
  };
}

/** A right search, whose path is then changed. `restore` undoes that. */
function changedPath(
  mistake: Mistake,
  change: (path: Square[]) => Square[],
  restore: (answer: Square[], start: Square, end: Square) => Square[],
): MistakenSolver {
  const solve = (...route: Route): Square[] => change(search(rightNeighbors, route).path);
  return {
    ...mistake,
    question: 'shortestPath',
    solve,
    allows(answer: Square[], ...route: Route) {
      const { path } = search(rightNeighbors, route);
      if (answer.length !== change(path).length) return false;
      return path.length < 2 || isShortest(rightNeighbors, restore(answer, route[1], route[2]), route);
    },
  };
}

/** A search that is right except where `isSpecial`. */
function specialCase(
  mistake: Mistake,
  isSpecial: (path: Square[]) => boolean,
  answerTo: (...route: Route) => Square[],
): MistakenSolver {
  return {
    ...mistake,
    question: 'shortestPath',
    solve(...route: Route) {
      const { path } = search(rightNeighbors, route);
      return isSpecial(path) ? answerTo(...route) : path;
    },
    allows: (answer: Square[], ...route: Route) =>
      isSpecial(search(rightNeighbors, route).path) !== isShortest(rightNeighbors, answer, route),
  };
}

const BOTH_ENDS = 'A path has both its ends: from a1 to a3 it is a1 a2 a3.';

const PATH_MISTAKES: readonly MistakenSolver[] = [
  changedPath(
    {
      cause: 'start-left-out',
      title: 'The path lacks its start',
      message: `Your paths lack their first square, the start. ${BOTH_ENDS} A loop that goes back until it meets the start has not added the start yet.`,
    },
    (path) => path.slice(1),
    (answer, start) => [start, ...answer],
  ),
  changedPath(
    {
      cause: 'end-left-out',
      title: 'The path lacks its end',
      message: `Your paths lack their last square, the end. ${BOTH_ENDS}`,
    },
    (path) => path.slice(0, -1),
    (answer, _, end) => [...answer, end],
  ),
  changedPath(
    {
      cause: 'ends-left-out',
      title: 'The path lacks both ends',
      message: `Your paths lack both the start and the end. ${BOTH_ENDS}`,
    },
    (path) => path.slice(1, -1),
    (answer, start, end) => [start, ...answer, end],
  ),
  changedPath(
    {
      cause: 'reversed',
      title: 'A list in reverse order',
      message:
        'Your paths run backwards, from the end to the start. If you build one by going back from the end, reverse it before you return it.',
      traps: ['discarded-result'],
    },
    (path) => path.toReversed(),
    (answer) => answer.toReversed(),
  ),
  specialCase(
    {
      cause: 'start-is-end',
      title: 'The start is the end',
      message:
        'Your search is right except when the start is the end. The path is then a list of that one square, so test for the end before you look at any neighbors.',
      needs: 1,
    },
    (path) => path.length === 1,
    () => [],
  ),
  specialCase(
    {
      cause: 'no-path-missed',
      title: 'A path is returned where there is none',
      message:
        'Your search is right except when the walls cut the end off. If it runs out of squares without reaching the end, return an empty list.',
    },
    (path) => path.length === 0,
    (_walls, _start, end) => [end],
  ),
  {
    cause: 'visited-returned',
    title: 'All the visited squares are returned',
    message:
      'You return the squares that your search visited, and not a path through them. Note which square you reached each one from, and follow those notes back from the end.',
    traps: ['not-a-copy'],
    question: 'shortestPath',
    solve(...route: Route) {
      const { visited, path } = search(rightNeighbors, route);
      return path.length > 0 ? visited : [];
    },
    allows: (answer: Square[], walls: Wall[], start: Square, end: Square) =>
      answer.length === 0
        ? isPath(rightNeighbors, answer, [walls, start, end])
        : answer.length <= BOARD_SIZE ** 2 &&
          sameSquare(at(answer, 0), start) &&
          (answer.length <= 2 ||
            !isPath(rightNeighbors, answer, [walls, start, end]) ||
            isShortest(rightNeighbors, answer, [walls, start, end])) &&
          (has(answer, end) || isPath(rightNeighbors, [], [walls, start, end])) &&
          answer.slice(1).every((square, i) => {
            const earlier = answer.slice(0, i + 1);
            return !has(earlier, square) && rightNeighbors(walls, square).some((next) => has(earlier, next));
          }),
  },
  {
    cause: 'depth-first',
    title: 'The search finds a path, but not the shortest',
    message:
      'Your paths are legal but not the shortest, as those of a depth-first search are. To search breadth first, always take the square that has waited longest, from the front of your queue, and keep the first way by which you reach each square.',
    isLoose: true,
    question: 'shortestPath',
    solve: (...route: Route) => search(rightNeighbors, route, true).path,
    allows: (answer: Square[], ...route: Route) => isPath(rightNeighbors, answer, route),
  },
];

const NEIGHBOR_MISTAKES: readonly MistakenSolver[] = [
  inNeighbors(
    {
      cause: 'own-neighbor',
      title: 'A square is its own neighbor',
      message: 'You count each square among its own neighbors. Leave out the step that goes nowhere.',
    },
    (walls, square) => [square, ...rightNeighbors(walls, square)],
  ),
  {
    cause: 'diagonal-steps',
    title: 'Diagonal squares count as neighbors',
    message:
      'You count diagonal squares as neighbors. A step goes up, down, left or right, so it changes the row or the column, never both.',
    question: 'neighbors',
    solve: (walls: Wall[], square: Square) => [...rightNeighbors(walls, square), ...cornersOf(square)],
    allows: (answer: Square[], walls: Wall[], square: Square) =>
      sameSet(
        answer.filter((one) => !has([square, ...cornersOf(square)], one)),
        rightNeighbors(walls, square),
      ) &&
      (walls.length > 0 || cornersOf(square).every((corner) => has(answer, corner))),
  },
  {
    cause: 'first-neighbor-only',
    title: 'Only one neighbor is returned',
    message:
      'You stop at the first neighbor that you find. Try all four directions, each with an if of its own, and return the list only after the last.',
    traps: ['early-return'],
    question: 'neighbors',
    solve: (walls: Wall[], square: Square) => rightNeighbors(walls, square).slice(0, 1),
    allows: (answer: Square[], walls: Wall[], square: Square) =>
      answer.length <= 1 &&
      (walls.length > 0 || answer.length === 1) &&
      answer.every((one) => has(rightNeighbors(walls, square), one)),
  },
  ...WAYS.map(({ name, column, row }): MistakenSolver => {
    const others = (squares: readonly Square[], square: Square): Square[] =>
      squares.filter((one) => !sameSquare(one, shifted(square, column, row)));
    return {
      cause: 'one-direction-wrong',
      title: 'One direction is tested wrongly',
      message: `Your test for a step ${name} is wrong, and the other three directions are right. Compare it with the test for the opposite direction: both have to find the same wall, and the edge is at 0 or 8.`,
      isLoose: true,
      question: 'neighbors',
      solve: (walls: Wall[], square: Square) =>
        rightNeighbors(walls, square).filter(
          (one) => walls.length === 0 || !sameSquare(one, shifted(square, column, row)),
        ),
      allows: (answer: Square[], walls: Wall[], square: Square) =>
        sameSet(others(answer, square), others(rightNeighbors(walls, square), square)),
    };
  }),
];

function cornersOf(square: Square): Square[] {
  return [-1, 1]
    .flatMap((column) => [-1, 1].map((row) => shifted(square, column, row)))
    .filter((one) => isWithin(one, BOARD_SIZE));
}

export const solvers: readonly MistakenSolver[] = [
  ...STEP_MISTAKES.flatMap(({ neighbors, ...mistake }): MistakenSolver[] => [
    inNeighbors(mistake, neighbors),
    {
      ...mistake,
      question: 'shortestPath',
      solve: (...route: Route) => search(neighbors, route).path,
      allows: (answer: Square[], ...route: Route) => isShortest(neighbors, answer, route),
    },
  ]),
  ...NEIGHBOR_MISTAKES,
  ...PATH_MISTAKES,
];

const isCutOffBy = (orientation: Wall['orientation']) => (walls: Wall[], square: Square) =>
  rightNeighbors(
    walls.filter((wall) => wall.orientation === orientation),
    square,
  ).length < rightNeighbors([], square).length;
const stepsOf = (route: Route): number => search(rightNeighbors, route).path.length - 1;

export const traits: readonly QuestionTrait[] = [
  { question: 'neighbors', words: 'has a horizontal wall beside the square', holds: isCutOffBy('h') },
  { question: 'neighbors', words: 'has a vertical wall beside the square', holds: isCutOffBy('v') },
  {
    question: 'neighbors',
    words: 'has a square on the edge of the board',
    holds: (_: Wall[], square: Square) => rightNeighbors([], square).length < 4,
  },
  ...['neighbors', 'shortestPath'].flatMap((question) => [
    { question, words: 'has a wall', holds: (walls: Wall[]) => walls.length > 0 },
    { question, words: 'has more than one wall', holds: (walls: Wall[]) => walls.length > 1 },
  ]),
  { question: 'shortestPath', words: 'has a path', holds: (...route: Route) => stepsOf(route) >= 0 },
  {
    question: 'shortestPath',
    words: 'has a path of more than one step',
    holds: (...route: Route) => stepsOf(route) > 1,
  },
  {
    question: 'shortestPath',
    words: 'has walls that make the path longer',
    holds: (...route: Route) => stepsOf(route) > stepsApart(route[1], route[2]),
  },
];
