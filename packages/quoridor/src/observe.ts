import { squareOf } from './board.js';
import { legalMoves } from './moves.js';
import { formatMove } from './notation.js';
import { shortestPath } from './paths.js';
import { turnOf, winnerOf, type LastMove, type PlacedWall, type State } from './state.js';
import type { Square } from './types.js';

export interface PawnView {
  readonly square: Square;
  readonly goal: readonly Square[];
  readonly goalName: string;
  readonly wallsLeft: number;
  /** One shortest way to the goal, starting with the pawn's own square. */
  readonly path: readonly Square[];
}

/** All that a drawing of the game needs, so that it can do without the rules. */
export interface View {
  /** By seat. */
  readonly pawns: readonly PawnView[];
  readonly walls: readonly PlacedWall[];
  readonly lastMove: (LastMove & { readonly text: string }) | null;
  readonly movesPlayed: number;
  readonly turn: number | null;
  /** The seat that has reached its goal. Null also when the turns ran out. */
  readonly winner: number | null;
  /** The moves of the seat whose turn it is, in notation. */
  readonly legal: readonly string[];
}

/** Nothing in Quoridor is hidden, so every viewer sees the same. */
export function observe(state: State): View {
  return {
    pawns: state.pawns.map(({ cell, goal, wallsLeft }) => ({
      square: squareOf(cell),
      goal: goal.squares,
      goalName: goal.name,
      wallsLeft,
      path: shortestPath(state.board, cell, goal.target).map(squareOf),
    })),
    walls: state.walls,
    lastMove: state.lastMove && { ...state.lastMove, text: formatMove(state.lastMove.move) },
    movesPlayed: state.movesPlayed,
    turn: turnOf(state),
    winner: winnerOf(state),
    legal: legalMoves(state).map(formatMove),
  };
}
