// The rules are pure functions: no clock, no files, and no chance but the deal's. That is what makes replays work.
import { accept, at, quote, refuse, type Checked, type Deal, type Step } from '@ludus/core';
import {
  drop,
  landingCell,
  LINE_TO_WIN,
  lineThrough,
  openColumns,
  randomBoard,
  type Board,
  type Cell,
} from './board.js';
import { COLUMNS, EMPTY, ROWS } from './index.js';
import type { Move, Position, Setup, Update } from './types.js';

export interface State {
  readonly board: Board;
  /** Whose turn it is, or null once the game is over. */
  readonly turn: number | null;
  readonly last: { readonly seat: number; readonly cell: Cell } | null;
  readonly win: { readonly seat: number; readonly line: readonly Cell[] } | null;
}

/** All that the browser is given. If your game has secrets, such as cards in a hand, leave them out of this. */
export interface View extends State {
  readonly open: readonly number[];
}

/** The types that core's `Game` and `Stage` are filled in with. */
export interface Types {
  state: State;
  options: { readonly opening: number };
  setup: Setup;
  move: Move;
  update: Update;
  position: Position;
  view: View;
}

export function start({ options, random }: Deal<Types['options']>): Checked<State> {
  return accept({ board: randomBoard(2 * options.opening, random), turn: 0, last: null, win: null });
}

/** A refusal is what a stuck student reads: say what happened, and then which rule it breaks. */
export function play(state: State, move: Move): Checked<Step<Types>> {
  const { column } = move;
  const seat = state.turn;
  if (seat === null) return refuse('game-over', 'The game is over.');
  if (column < 0 || column >= COLUMNS)
    return refuse(
      'no-such-column',
      `There is no column ${column}.`,
      `The columns are numbered from 0 to ${COLUMNS - 1}.`,
    );
  if (!openColumns(state.board).includes(column))
    return refuse('column-full', `Column ${column} is full.`, `A column holds ${ROWS} discs.`);

  const cell = landingCell(state.board, column);
  const board = drop(state.board, column, seat);
  const line = lineThrough(board, cell, seat);
  const win = line.length >= LINE_TO_WIN ? { seat, line } : null;
  const turn = win || openColumns(board).length === 0 ? null : 1 - seat;
  return accept({
    state: { board, turn, last: { seat, cell }, win },
    updates: [{ seat, move, text: formatMove(move) }],
  });
}

export function formatMove({ column }: Move): string {
  return String(column);
}

export function parseMove(text: string): Checked<Move> {
  return /^-?\d{1,3}$/.test(text)
    ? accept({ column: Number(text) })
    : refuse('bad-notation', `${quote(text)} is not a move.`, 'A move is the number of a column, such as "3".');
}

/** The first difference from the real board, in words that follow "your position". */
export function comparePosition(claimed: Position, { board }: State): string | undefined {
  if (claimed.board.length !== ROWS || claimed.board.some((cells) => cells.length !== COLUMNS))
    return `should have ${ROWS} rows of ${COLUMNS} cells.`;
  const inWords = (owner: number): string => (owner === EMPTY ? 'no disc' : `a disc of seat ${owner}`);
  for (const [row, cells] of board.entries()) {
    for (const [column, owner] of cells.entries()) {
      const given = at(at(claimed.board, row), column);
      if (given !== owner)
        return `has ${inWords(given)} in row ${row}, column ${column}, where there is ${inWords(owner)}.`;
    }
  }
  return undefined;
}
