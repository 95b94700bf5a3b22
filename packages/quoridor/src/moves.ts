import { at } from '@ludus/core';
import { cellOf, DIRECTIONS, isOpen, squareOf, type Cell } from './board.js';
import { legalWalls } from './legal-walls.js';
import { moverOf, seatOn, turnOf, type State } from './state.js';
import type { Move } from './types.js';

/** In the order of their names. */
export function legalMoves(state: State): Move[] {
  const seat = turnOf(state);
  if (seat === null) return [];
  const walls = at(state.pawns, seat).wallsLeft > 0 ? legalWalls(state) : [];
  const moves: Move[] = [];
  let next = 0;
  for (const cell of pawnDestinations(state)) {
    for (let move = walls[next]; move && cellOf(move.wall) < cell; move = walls[++next]) moves.push(move);
    moves.push({ kind: 'pawn', to: squareOf(cell) });
  }
  for (let move = walls[next]; move; move = walls[++next]) moves.push(move);
  return moves.length > 0 ? moves : [{ kind: 'pass' }];
}

/** Where the mover's pawn may go, in rising order. */
export function pawnDestinations(state: State): Cell[] {
  const { board } = state;
  const from = at(state.pawns, moverOf(state)).cell;
  const cells: Cell[] = [];
  const offer = (cell: Cell): void => {
    if (seatOn(state, cell) === -1 && !cells.includes(cell)) cells.push(cell);
  };
  for (const direction of DIRECTIONS) {
    if (!isOpen(board, from, direction)) continue;
    const next = from + direction.offset;
    const beyond = next + direction.offset;
    if (seatOn(state, next) === -1) {
      offer(next);
    } else if (isOpen(board, next, direction) && seatOn(state, beyond) === -1) {
      offer(beyond);
    } else if (!isOpen(board, next, direction) || state.opening.sideStepPastTwoPawns) {
      // Ahead and behind are closed or taken, so this leaves the two sides.
      for (const side of DIRECTIONS) if (isOpen(board, next, side)) offer(next + side.offset);
    }
  }
  return cells.sort((a, b) => a - b);
}
