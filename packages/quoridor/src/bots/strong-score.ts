// What a position is worth to one seat, in hundredths of a step.
import type { Board } from './strong-board.js';

export const STEP = 100;
export const WIN = 100_000;
/** For a race that no wall can change any more. */
const DECIDED = 15 * STEP;

/** By how many are left. The last walls are worth the most: while one is held, no lead is safe. */
const WALL_WORTH = Int32Array.from({ length: 21 }, (_, walls) => 100 * walls + 250 * Math.sqrt(walls));

function wallWorth(board: Board, seat: number): number {
  return WALL_WORTH[Math.min(20, board.wallsLeft(seat))] ?? 0;
}

/** For a game that goes on. */
export function scorePosition(board: Board, seat: number): number {
  if (board.players > 2) return scoreAmongFour(board, seat);
  return board.turn === seat ? scoreForMover(board) : -scoreForMover(board);
}

/** At the turn cap the nearest pawn wins. */
export function scoreAtCap(board: Board, seat: number): number {
  let nearest = Infinity;
  for (let other = 0; other < board.players; other++)
    if (other !== seat) nearest = Math.min(nearest, board.distance(other));
  const lead = nearest - board.distance(seat);
  return 2 * DECIDED * Math.sign(lead) + STEP * lead;
}

function scoreForMover(board: Board): number {
  const mover = board.turn;
  const rival = 1 - mover;
  const lead = board.distance(rival) - board.distance(mover);
  const score = STEP * lead + STEP / 2 + wallWorth(board, mover) - wallWorth(board, rival);
  // The mover wins a level race, but a jump can swing it by a step either way.
  if (lead >= 0 && board.wallsLeft(rival) === 0) return score + (lead > 0 ? DECIDED : DECIDED / 4);
  if (lead < 0 && board.wallsLeft(mover) === 0) return score - (lead < -1 ? DECIDED : DECIDED / 4);
  return score;
}

/** A wall spent on one rival helps the other two for free, so the leader counts for most, and the field for the rest. */
function scoreAmongFour(board: Board, seat: number): number {
  let own = 0;
  let leader = -Infinity;
  let field = 0;
  for (let wait = 0; wait < 4; wait++) {
    const other = (board.turn + wait) % 4;
    const standing = wallWorth(board, other) - STEP * (board.distance(other) + wait / 4);
    if (other === seat) own = standing;
    else {
      leader = Math.max(leader, standing);
      field += standing;
    }
  }
  return Math.round(own - leader / 2 - field / 6);
}
