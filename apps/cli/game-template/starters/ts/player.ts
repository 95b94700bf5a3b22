// Your My Game player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import type { Move, Position, Setup, Update } from 'ludus-mygame';

/** Stage 1. The most discs that this seat has next to each other in a straight line. */
export function longestLine(board: number[][], seat: number): number {
  throw new Error('Not written yet');
}

/** Stage 2. The columns in which one more disc would give this seat four in a row. */
export function winningColumns(board: number[][], seat: number): number[] {
  throw new Error('Not written yet');
}

// ---- Stages 3 and 4 ----

// What you remember from one call to the next. You will need more: your seat, for a start.
let myBoard: number[][] = [];

/** Called once, before the first move. */
export function init(setup: Setup): void {
  myBoard = setup.board;
}

/** Called on your turn. */
export function move(): Move {
  // To give you something to watch, this always plays the middle, even when it is full. Replace it in stage 3.
  return { column: 3 };
}

/** Called after every move, yours included. So change what you remember here, and not in move(). */
export function update(update: Update): void {
  // Stage 3: drop the mover's disc into your own board.
}

/** Your own idea of the board. The checker names the first move after which it is wrong. */
export function position(): Position {
  return { board: myBoard };
}
