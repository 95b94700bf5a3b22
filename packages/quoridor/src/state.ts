import { at, rankScores, type Standing } from '@ludus/core';
import { boardOf, cellOf, CELLS, squareOf, withWall, type Board, type Cell } from './board.js';
import { BOARD_SIZE } from './notation.js';
import { distance, targetOf, type Target } from './paths.js';
import type { Move, Setup, Square, Wall } from './types.js';

export interface Goal {
  /** "row 9", "column a". */
  readonly name: string;
  readonly squares: readonly Square[];
  readonly target: Target;
}

export interface Pawn {
  readonly cell: Cell;
  readonly goal: Goal;
  readonly wallsLeft: number;
}

export interface PlacedWall {
  readonly wall: Wall;
  /** Who placed it, and on which move, from 1. Null for a wall that was there from the start. */
  readonly placed: { readonly seat: number; readonly move: number } | null;
}

export interface LastMove {
  readonly seat: number;
  readonly move: Move;
  /** Where the mover's pawn stood before. */
  readonly from: Square;
}

/** The part of a setup that is the same for every seat. */
export type Opening = Omit<Setup, 'seat' | 'players' | 'seed'>;

export interface State {
  readonly opening: Opening;
  /** By seat. */
  readonly pawns: readonly Pawn[];
  /** In the order they were placed. */
  readonly walls: readonly PlacedWall[];
  /** The same walls, in the form that searches need. */
  readonly board: Board;
  readonly movesPlayed: number;
  readonly lastMove: LastMove | null;
}

function goalLine(name: string, axis: keyof Square, place: number): Goal {
  const squares = CELLS.map(squareOf).filter((square) => square[axis] === place);
  return { name, squares, target: targetOf(squares.map(cellOf)) };
}

/** Of the seats at the bottom, left, top and right. */
const GOALS = [
  goalLine('row 9', 'row', BOARD_SIZE - 1),
  goalLine('column i', 'column', BOARD_SIZE - 1),
  goalLine('row 1', 'row', 0),
  goalLine('column a', 'column', 0),
];

/** How many quarter turns clockwise from the bottom of the board a seat is. */
export function sideOf(seat: number, players: number): number {
  return (seat * 4) / players;
}

export function goalOf(seat: number, players: number): Goal {
  return at(GOALS, sideOf(seat, players));
}

export function firstState(opening: Opening): State {
  return {
    opening,
    pawns: opening.pawns.map((square, seat) => ({
      cell: cellOf(square),
      goal: goalOf(seat, opening.pawns.length),
      wallsLeft: at(opening.wallsLeft, seat),
    })),
    walls: opening.walls.map((wall) => ({ wall, placed: null })),
    board: boardOf(opening.walls),
    movesPlayed: 0,
    lastMove: null,
  };
}

/** The state after a move that is known to be legal. */
export function advance(state: State, move: Move): State {
  const seat = moverOf(state);
  const pawn = at(state.pawns, seat);
  const next = { ...state, movesPlayed: state.movesPlayed + 1, lastMove: { seat, move, from: squareOf(pawn.cell) } };
  switch (move.kind) {
    case 'pawn':
      return { ...next, pawns: state.pawns.with(seat, { ...pawn, cell: cellOf(move.to) }) };
    case 'wall':
      return {
        ...next,
        pawns: state.pawns.with(seat, { ...pawn, wallsLeft: pawn.wallsLeft - 1 }),
        walls: [...state.walls, { wall: move.wall, placed: { seat, move: next.movesPlayed } }],
        board: withWall(state.board, move.wall),
      };
    case 'pass':
      return next;
  }
}

/** Whose turn it is, supposing that the game is still running. */
export function moverOf(state: State): number {
  return state.movesPlayed % state.pawns.length;
}

export function turnOf(state: State): number | null {
  return winnerOf(state) !== null || state.movesPlayed >= maxMoves(state) ? null : moverOf(state);
}

/** The seat that has reached its goal. */
export function winnerOf(state: State): number | null {
  const seat = state.pawns.findIndex(({ cell, goal }) => goal.target[cell]);
  return seat === -1 ? null : seat;
}

export function maxMoves(state: State): number {
  return state.opening.maxTurns * state.pawns.length;
}

/** The seat whose pawn is on a cell, or -1. */
export function seatOn(state: State, cell: Cell): number {
  return state.pawns.findIndex((pawn) => pawn.cell === cell);
}

export function stepsToGoal(board: Board, pawn: Pawn): number {
  return distance(board, pawn.cell, pawn.goal.target);
}

/** A seat loses a point for each step that it still has to go, so the winner scores 0. */
export function standingsOf(state: State): Standing[] {
  return rankScores(state.pawns.map((pawn) => 0 - stepsToGoal(state.board, pawn)));
}
