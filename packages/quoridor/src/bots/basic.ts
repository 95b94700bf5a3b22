import { at, type Random } from '@ludus/core';
import { cellOf, withWall, type Board } from '../board.js';
import { legalMoves } from '../moves.js';
import { distance } from '../paths.js';
import { moverOf, stepsToGoal, type State } from '../state.js';
import type { Move } from '../types.js';
import { createBot, type Bot } from './bot.js';

/** A rival this near its goal is worth even a wall that only wins back the turn it costs. */
const DANGER = 4;

/** What a good student writes: it looks one move ahead, runs while it leads, and otherwise builds the best wall. */
export function createBasic(): Bot {
  return createBot(choose);
}

function choose(state: State, random: Random): Move {
  const moves = random.shuffle(legalMoves(state));
  const seat = moverOf(state);
  const me = at(state.pawns, seat);
  const rivals = state.pawns.filter((pawn) => pawn !== me);
  const rivalSteps = (board: Board): number => Math.min(...rivals.map((rival) => stepsToGoal(board, rival)));
  const lead = (board: Board): number => (rivals.length > 0 ? rivalSteps(board) : 0) - stepsToGoal(board, me);

  const step = best(moves, (move) =>
    move.kind === 'pawn' ? -distance(state.board, cellOf(move.to), me.goal.target) : -Infinity,
  );
  const owesWalls = at(state.opening.wallsLeft, seat) - me.wallsLeft < state.opening.wallsToPlace;
  const isAhead = -step.worth < rivalSteps(state.board);
  if (isAhead && !owesWalls) return step.move;

  const wall = best(moves, (move) => (move.kind === 'wall' ? lead(withWall(state.board, move.wall)) : -Infinity));
  const gain = wall.worth - lead(state.board);
  const gainNeeded = rivalSteps(state.board) <= DANGER ? 1 : 2;
  return gain >= gainNeeded || (owesWalls && wall.move.kind === 'wall') ? wall.move : step.move;
}

/** The first of the moves that are worth most. */
function best(moves: readonly Move[], worthOf: (move: Move) => number): { move: Move; worth: number } {
  return moves.map((move) => ({ move, worth: worthOf(move) })).reduce((a, b) => (b.worth > a.worth ? b : a));
}
