// A bot knows only what a student's player is told. It counts its effort in moves, never in time, so games repeat.
import { followingBot, type Game, type Random } from '@ludus/core';
import { drop, openColumns, winningColumns, type Board } from './board.js';
import { COLUMNS } from './index.js';
import type { Types } from './rules.js';
import type { Move, Setup, Update } from './types.js';

interface Known {
  readonly board: Board;
  readonly seat: number;
}

const createBot = followingBot<Setup, Move, Update, Known>(
  ({ board, seat }) => ({ board, seat }),
  (known, { move, seat }) => ({ ...known, board: drop(known.board, move.column, seat) }),
);

const MOVES_AHEAD = 6;
const MIDDLE = (COLUMNS - 1) / 2;
const middleFirst = (columns: number[]): number[] =>
  columns.toSorted((a, b) => Math.abs(a - MIDDLE) - Math.abs(b - MIDDLE));

/** Wins if it can, blocks if it must, and otherwise plays near the middle. */
function basic({ board, seat }: Known, random: Random): Move {
  const urgent = winningColumns(board, seat)[0] ?? winningColumns(board, 1 - seat)[0];
  return { column: urgent ?? random.pick(middleFirst(openColumns(board)).slice(0, 3)) };
}

/** Searches every line of play for a few moves. Among equally good moves, it takes one nearest the middle. */
function strong({ board, seat }: Known, random: Random): Move {
  const [winning] = winningColumns(board, seat);
  if (winning !== undefined) return { column: winning };
  let best = { column: 0, value: -Infinity };
  for (const column of middleFirst(random.shuffle(openColumns(board)))) {
    const value = -valueOf(drop(board, column, seat), 1 - seat, MOVES_AHEAD - 1, -Infinity, -best.value);
    if (value > best.value) best = { column, value };
  }
  return { column: best.column };
}

/** Negamax with alpha-beta pruning. Above 0, the seat that is to move can force a win: the higher, the sooner. */
function valueOf(board: Board, seat: number, depth: number, alpha: number, beta: number): number {
  if (winningColumns(board, seat).length > 0) return depth;
  const columns = middleFirst(openColumns(board));
  if (depth === 1 || columns.length === 0) return 0;
  let best = alpha;
  for (const column of columns) {
    best = Math.max(best, -valueOf(drop(board, column, seat), 1 - seat, depth - 1, -beta, -best));
    if (best >= beta) break;
  }
  return best;
}

export const bots: Game<Types>['bots'] = {
  random: () => createBot(({ board }, random) => ({ column: random.pick(openColumns(board)) })),
  basic: () => createBot(basic),
  strong: () => createBot(strong),
};
