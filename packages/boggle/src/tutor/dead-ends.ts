// Answers to findWord that still hold the cubes of dead ends.
import type { MistakenSolver } from '@ludus/core';
import { touches, type Board } from '../board.js';
import type { Cell } from '../types.js';
import { ORDERS, seek, type Backtracking, type Order } from './backtracking.js';
import { isOnBoard, isUnused, sameCell, spelling } from './path-rules.js';

/** On a board of like letters, a list of cubes can be read in very many ways. */
const MOST_READINGS = 20;

/** Whether a search could have taken on these cubes, in turn, and ended with the whole word. */
function isHistory(answer: readonly Cell[], board: Board, word: string): boolean {
  /** The paths that it can have after it has backed out of any part of this one, and taken on the cell. */
  const after = (path: readonly Cell[], cell: Cell): Cell[][] =>
    [...path, cell].flatMap((replaced, length) => {
      const kept = path.slice(0, length);
      const isNew = length === path.length || !sameCell(replaced, cell);
      const fits = kept.slice(-1).every((last) => touches(last, cell)) && isUnused(cell, kept);
      return isNew && fits && word.startsWith(spelling([...kept, cell], board)) ? [[...kept, cell]] : [];
    });
  let paths: Cell[][] = [[]];
  for (const cell of answer) paths = paths.flatMap((path) => after(path, cell)).slice(0, MOST_READINGS);
  return answer.every((cell) => isOnBoard(cell, board)) && paths.some((path) => spelling(path, board) === word);
}

function keepingDeadEnds(habit: Backtracking, order: Order): MistakenSolver {
  function solve(board: Board, word: string): Cell[] {
    const { path, tried } = seek(habit, order, board, word);
    if (path.length === 0) return [];
    // With a new path for each start, only the dead ends of the last start are kept.
    return habit.clearsMarks ? tried.slice(tried.findLastIndex((cell) => cell === path[0])) : tried;
  }
  return {
    cause: 'dead-ends-in-path',
    title: 'Dead ends are left in the path',
    message:
      'Your paths still have the cubes of dead ends that the search tried on its way. When it backs out of a cube, that cube has to come off the path again.',
    traps: ['not-a-copy'],
    question: 'findWord',
    solve,
    allows(answer: Cell[], board: Board, word: string) {
      const { length } = solve(board, word);
      if (length === 0 || answer.length === 0) return length === answer.length;
      // Where the path serves as the marks, only its length tells this mistake from marks that are never taken off.
      return (!habit.leaves || length === answer.length) && isHistory(answer, board, word);
    },
  };
}

export const deadEndSolvers: readonly MistakenSolver[] = ORDERS.flatMap((order, index) => [
  // With sound marks, the same words are found in any order.
  ...(index === 0 ? [keepingDeadEnds({}, order)] : []),
  keepingDeadEnds({ leaves: ['fitting'] }, order),
  keepingDeadEnds({ leaves: ['fitting'], clearsMarks: true }, order),
]);
