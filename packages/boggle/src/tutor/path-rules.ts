// What a player takes for a path. These searches try every way, so the order of trying cubes does not matter to them.
import { at, type Mistake } from '@ludus/core';
import type { Board } from '../board.js';
import type { Cell } from '../types.js';

export type Direction = readonly [down: number, right: number];

/** Whatever is left out is as the rules have it. */
export interface PathRules {
  mayStart?(cell: Cell, board: Board): boolean;
  /** The cells that may follow this one, if they are free. */
  next?(cell: Cell, board: Board): readonly Cell[];
  isFree?(cell: Cell, path: readonly Cell[], board: Board): boolean;
  /** Each number of letters of `rest` that the cube may stand for. */
  spends?(face: string, rest: string, path: readonly Cell[], board: Board): readonly number[];
  mayEnd?(path: readonly Cell[], board: Board): boolean;
}

/** One mistake, and each form that it can take. */
export interface PathMistake extends Mistake {
  readonly forms: readonly PathRules[];
}

/** A course's own case may have a board of like letters, on which a search would not end. */
export const MOST_STEPS = 20_000;

export const DIRECTIONS: readonly Direction[] = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].flatMap((right): Direction[] => (down === 0 && right === 0 ? [] : [[down, right]])),
);

export const widthOf = (board: Board): number => at(board, 0).length;
export const sameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.column === b.column;
export const isOnBoard = ({ row, column }: Cell, board: Board): boolean => board[row]?.[column] !== undefined;
export const isUnused = (cell: Cell, path: readonly Cell[]): boolean => !path.some((used) => sameCell(used, cell));

/** A number below 0 counts from the far edge, as in Python. */
export const faceAt = ({ row, column }: Cell, board: Board): string => board.at(row)?.at(column) ?? '?';

export const spelling = (path: readonly Cell[], board: Board): string =>
  path.map((cell) => faceAt(cell, board)).join('');

const cellsByBoard = new WeakMap<Board, readonly Cell[]>();

export function cellsOf(board: Board): readonly Cell[] {
  const cells = cellsByBoard.get(board) ?? board.flatMap((faces, row) => faces.map((_, column) => ({ row, column })));
  cellsByBoard.set(board, cells);
  return cells;
}

/** Those off the board too. */
export function stepsFrom({ row, column }: Cell, directions = DIRECTIONS): Cell[] {
  return directions.map(([down, right]) => ({ row: row + down, column: column + right }));
}

export function around(cell: Cell, board: Board, directions = DIRECTIONS): Cell[] {
  return stepsFrom(cell, directions).filter((next) => isOnBoard(next, board));
}

/** The cells that may come after a path, whatever their letters. */
export function choices(rules: PathRules, board: Board, path: readonly Cell[]): readonly Cell[] {
  const { mayStart, next = around, isFree = isUnused } = rules;
  const last = path.at(-1);
  if (last) return next(last, board).filter((cell) => isFree(cell, path, board));
  return mayStart ? cellsOf(board).filter((cell) => mayStart(cell, board)) : cellsOf(board);
}

/** A path for the word, or none. With `only`, no other path is tried. */
export function trace(rules: PathRules, board: Board, word: string, only?: readonly Cell[]): Cell[] {
  const path: Cell[] = [];
  let steps = 0;
  function extend(rest: string): boolean {
    if (rest === '') return path.length === (only ?? path).length && (rules.mayEnd?.(path, board) ?? true);
    if (++steps > MOST_STEPS) return false;
    const wanted = only?.[path.length];
    for (const cell of choices(rules, board, path)) {
      if (only && !(wanted && sameCell(wanted, cell))) continue;
      const face = faceAt(cell, board);
      if (!rules.spends && !rest.startsWith(face)) continue;
      for (const letters of rules.spends?.(face, rest, path, board) ?? [face.length]) {
        path.push(cell);
        if (extend(rest.slice(letters))) return true;
        path.pop();
      }
    }
    return false;
  }
  extend(word);
  return path;
}

export function canSpell(rules: PathRules, board: Board, word: string): boolean {
  return trace(rules, board, word).length > 0;
}

/** Whether a player with these rules could give this answer. */
export function isAnswer(rules: PathRules, answer: readonly Cell[], board: Board, word: string): boolean {
  return answer.length === 0 ? !canSpell(rules, board, word) : trace(rules, board, word, answer).length > 0;
}
