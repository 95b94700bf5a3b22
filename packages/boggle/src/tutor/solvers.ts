// Mistaken answers to findWord.
import type { Mistake, MistakenSolver } from '@ludus/core';
import type { Board } from '../board.js';
import type { Cell } from '../types.js';
import { backtrackingMistakes } from './backtracking-mistakes.js';
import { seek } from './backtracking.js';
import { cubeMistakes, matchingMistakes } from './cube-mistakes.js';
import { deadEndSolvers } from './dead-ends.js';
import { canSpell, faceAt, isAnswer, sameCell, spelling, stepsFrom, trace } from './path-rules.js';
import { stepMistakes } from './step-mistakes.js';

type Solve = (board: Board, word: string) => Cell[];
type Allows = (answer: Cell[], board: Board, word: string) => boolean;

function solver(mistake: Mistake, solve: Solve, allows: Allows): MistakenSolver {
  return { ...mistake, question: 'findWord', solve, allows };
}

const rightPath: Solve = (board, word) => trace({}, board, word);
const isPath: Allows = (path, board, word) => path.length > 0 && isAnswer({}, path, board, word);

const withWrongRules = [...stepMistakes, ...cubeMistakes, ...matchingMistakes].flatMap(({ forms, ...mistake }) =>
  forms.map((rules) =>
    solver(
      mistake,
      (board, word) => trace(rules, board, word),
      (answer, board, word) => isAnswer(rules, answer, board, word),
    ),
  ),
);

const withWrongBacktracking = backtrackingMistakes.map(({ mistake, habit, order }) => {
  const solve: Solve = (board, word) => seek(habit, order, board, word).path;
  return solver(mistake, solve, (answer, board, word) =>
    solve(board, word).length === 0 ? answer.length === 0 : isPath(answer, board, word),
  );
});

/** A player that finds a right path, and then hands in something else. `sources` are the paths that it may have found. */
function spoiling(
  mistake: Mistake,
  spoil: (path: Cell[], board: Board) => Cell[],
  sources: (answer: Cell[], board: Board) => Cell[][],
): MistakenSolver {
  const solve: Solve = (board, word) => {
    const path = rightPath(board, word);
    return path.length === 0 ? [] : spoil(path, board);
  };
  return solver(mistake, solve, (answer, board, word) =>
    answer.length === 0
      ? solve(board, word).length === 0
      : sources(answer, board).some((path) => isPath(path, board, word)),
  );
}

const nextToEnd = (path: readonly Cell[]): Cell[] => path.slice(-1).flatMap((cell) => stepsFrom(cell));

const withWrongEnds = [
  spoiling(
    {
      cause: 'first-cube-left-out',
      title: 'The path lacks its first cube',
      message:
        'Your paths leave out the first cube of the word. The cube that the search starts on belongs to the path too.',
    },
    (path) => path.slice(1),
    (answer) => nextToEnd(answer.slice(0, 1)).map((cell) => [cell, ...answer]),
  ),
  spoiling(
    {
      cause: 'last-cube-left-out',
      title: 'The path lacks its last cube',
      message:
        'Your paths leave out the last cube of the word. The cube that completes the word belongs to the path too.',
    },
    (path) => path.slice(0, -1),
    (answer) => nextToEnd(answer).map((cell) => [...answer, cell]),
  ),
  spoiling(
    {
      cause: 'cube-too-many',
      title: 'The path goes on after the word',
      message: 'Your paths have one more cell after the end of the word. A path ends on the cube with the last letter.',
    },
    (path) => [...path, ...nextToEnd(path).slice(0, 1)],
    (answer) => {
      const path = answer.slice(0, -1);
      return nextToEnd(path).some((cell) => answer.slice(-1).some((last) => sameCell(cell, last))) ? [path] : [];
    },
  ),
  spoiling(
    {
      cause: 'qu-listed-twice',
      title: 'The Qu cube is listed twice',
      message:
        'Your paths list the Qu cube twice, once for each letter. It spells two letters, but is one step of the path.',
    },
    (path, board) => path.flatMap((cell) => (faceAt(cell, board) === 'qu' ? [cell, cell] : [cell])),
    (answer, board) => {
      const first = answer.findIndex((cell) => faceAt(cell, board) === 'qu');
      return [first < 0 ? answer : answer.toSpliced(first, 1)];
    },
  ),
  solver(
    {
      cause: 'stops-a-letter-early',
      title: 'The search stops one letter early',
      message:
        'Your search stops one letter before the end of the word, and never looks for the last. A word is found only when all its letters are on the path.',
    },
    (board, word) => rightPath(board, word.slice(0, -1)),
    (answer, board, word) => isAnswer({}, answer, board, word.slice(0, -1)),
  ),
];

const withPartOfAPath = solver(
  {
    cause: 'unfinished-path-returned',
    title: 'Part of a path is returned for a word that is not there',
    message:
      'When a word is not on the board, you return the cubes that match its start. If the whole word cannot be spelled, the answer is an empty list.',
  },
  (board, word) => rightPath(board, canSpell({}, board, word) ? word : word.charAt(0)),
  (answer, board, word) => {
    if (canSpell({}, board, word)) return isPath(answer, board, word);
    if (answer.length === 0) return !canSpell({}, board, word.charAt(0));
    const start = spelling(answer, board);
    return word.startsWith(start) && isPath(answer, board, start);
  },
);

export const solvers: readonly MistakenSolver[] = [
  ...withWrongRules,
  ...withWrongBacktracking,
  ...withWrongEnds,
  ...deadEndSolvers,
  withPartOfAPath,
];
