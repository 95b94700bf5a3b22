// Your Tetris player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import type { Move, Piece, Position, Setup, Update } from '@ludus/tetris';

// ---- Stage 1 ----

/** Every piece of `size` squares once, as a shape such as '###/.#.', in any order and any rotation. */
export function pieces(size: number): string[] {
  throw new Error('Not written yet');
}

// ---- Stages 2, 3 and 4 ----

// What you remember from one call to the next. You will need more: your well, for a start.
let seat: number;
let allPieces: Piece[];
let current: Piece;
let next: Piece;
let piecesDropped = 0;

/** Called once, before the first move. */
export function init(setup: Setup): void {
  seat = setup.seat;
  allPieces = setup.pieces;
  current = allPieces[setup.current];
  next = allPieces[setup.next];
}

/** Called for each of your pieces. Return { rotation, column }, or commands such as 'cw,left,drop'. */
export function move(): Move | string {
  // To give you something to watch, this drops three pieces without looking at them. Replace it in stage 2.
  piecesDropped += 1;
  if (piecesDropped <= 3) {
    return { rotation: 0, column: piecesDropped };
  }
  throw new Error('Not written yet');
}

/** Called when any piece locks, yours included. So change what you remember here, and not in move(). */
export function update(update: Update): void {
  if (update.seat === seat) {
    current = next;
    next = allPieces[update.next];
  }
  // Stage 2: fill update.cells in the well of update.seat, and remove the rows that are full.
  // Stage 3: then put the rows of update.received beneath the others.
}

/** Needed in stage 3. Return { wells: [{ rows, receivedRows, rowsCleared }, ...] }, with a well for each seat. */
export function position(): Position | null {
  return null;
}
