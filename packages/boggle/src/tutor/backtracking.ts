// Searches that back out of a dead end badly. What they find depends on the order in which they try the cubes.
import { at } from '@ludus/core';
import type { Board } from '../board.js';
import type { Dictionary } from '../dictionary.js';
import type { Cell } from '../types.js';
import { around, cellsOf, faceAt, MOST_STEPS, widthOf, type Direction } from './path-rules.js';

export interface Order {
  readonly directions: readonly Direction[];
  readonly startsByColumn: boolean;
}

/** The digits are the cubes round 5, as on a telephone. */
function orderOf(digits: string, startsByColumn = false): Order {
  const directions = [...digits]
    .map(Number)
    .map((digit): Direction => [Math.ceil(digit / 3) - 2, ((digit - 1) % 3) - 1]);
  return { directions, startsByColumn };
}

/** Those that people write: two loops, round the clock, or the sides before the corners. */
export const ORDERS: readonly Order[] = [
  orderOf('14728369', true),
  ...['12346789', '14728369', '98764321', '23698741', '69874123', '28461379', '82649713'].map((digits) =>
    orderOf(digits),
  ),
];

/** Whatever is left out is done soundly. */
export interface Backtracking {
  /** The cubes that stay marked: those that fitted, those that did not, or the starts. */
  readonly leaves?: readonly ('fitting' | 'refused' | 'start')[];
  /** The marks are made anew for each start. */
  readonly clearsMarks?: boolean;
  /** Only the first start whose letter fits is tried. */
  readonly oneStart?: boolean;
  /** Only one neighbor is tried: the first whose letter fits, or the first that is free. */
  readonly oneNeighbor?: 'fitting' | 'free';
  /** Letters that one path has spelled are not followed along another. */
  readonly skipsKnownLetters?: boolean;
}

interface Walker {
  fits(letters: string): boolean;
  /** For each path that fits. True ends the search. */
  reached(letters: string, path: readonly Cell[]): boolean;
}

function walk(habit: Backtracking, order: Order, board: Board, { fits, reached }: Walker): void {
  const { leaves = [], clearsMarks, oneStart, oneNeighbor } = habit;
  const width = widthOf(board);
  const marked = new Set<number>();
  const known = habit.skipsKnownLetters ? new Set<string>() : undefined;
  const path: Cell[] = [];
  let steps = 0;

  function visit(cell: Cell, before: string): 'marked' | 'refused' | 'fitting' | 'done' {
    const number = cell.row * width + cell.column;
    if (marked.has(number)) return 'marked';
    const letters = before + faceAt(cell, board);
    if (!fits(letters) || known?.has(letters)) {
      if (leaves.includes('refused')) marked.add(number);
      return 'refused';
    }
    known?.add(letters);
    marked.add(number);
    path.push(cell);
    if (reached(letters, path) || ++steps > MOST_STEPS) return 'done';
    for (const next of around(cell, board, order.directions)) {
      const result = visit(next, letters);
      if (result === 'done') return result;
      if (oneNeighbor === result || (oneNeighbor === 'free' && result !== 'marked')) break;
    }
    path.pop();
    if (!leaves.includes('fitting') && !(before === '' && leaves.includes('start'))) marked.delete(number);
    return 'fitting';
  }

  const cells = cellsOf(board);
  for (const cell of order.startsByColumn ? cells.toSorted((a, b) => a.column - b.column) : cells) {
    if (clearsMarks) marked.clear();
    const result = visit(cell, '');
    if (result === 'done' || (oneStart && result === 'fitting')) return;
  }
}

/** The path for a word, or none. `tried` has every cube that fitted on the way, those of dead ends too. */
export function seek(habit: Backtracking, order: Order, board: Board, word: string): { path: Cell[]; tried: Cell[] } {
  const tried: Cell[] = [];
  let found: Cell[] = [];
  walk(habit, order, board, {
    fits: (letters) => word.startsWith(letters),
    reached(letters, path) {
      tried.push(at(path, path.length - 1));
      if (letters === word) found = [...path];
      return letters === word;
    },
  });
  return { path: found, tried };
}

/** Walks the board, and gives `take` each word as it is found, until that returns true. */
export function gather(
  habit: Backtracking,
  order: Order,
  board: Board,
  dictionary: Dictionary,
  take: (word: string) => boolean,
): void {
  walk(habit, order, board, {
    fits: (letters) => dictionary.isPrefix(letters),
    reached: (letters) => dictionary.contains(letters) && take(letters),
  });
}
