import { at } from '@ludus/core';
import { cellOf, DIRECTIONS, isOpen, squareOf, type Cell } from './board.js';
import { legalWalls } from './legal-walls.js';
import { moverOf, seatOn, turnOf, type State } from './state.js';
import type { Move } from './types.js';

/** In the order of their names. */
export function legalMoves(state: State): Move[] {
  const seat = turnOf(state);
  if (seat === null) return [];
  const moves: Move[] = at(state.pawns, seat).wallsLeft > 0 ? legalWalls(state) : [];
  let place = 0;
  for (const cell of pawnDestinations(state)) {
    while (isWallBefore(moves[place], cell)) place++;
    moves.splice(place++, 0, { kind: 'pawn', to: squareOf(cell) });
  }
  return moves.length > 0 ? moves : [{ kind: 'pass' }];
}

function isWallBefore(move: Move | undefined, cell: Cell): boolean {
  return move?.kind === 'wall' && cellOf(move.wall) < cell;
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
