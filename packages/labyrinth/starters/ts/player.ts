// Your Labyrinth player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import type { Cell, Move, Position, Setup, Shift, Tile, Update } from '@ludus/labyrinth';

// ---- Stage 1 ----

/** Any path from `start` to `end`, with both included and no cell twice. An empty list if there is none. */
export function findPath(board: Tile[][], start: Cell, end: Cell): Cell[] {
  // board[start.row][start.column].openings is text such as 'NE': that tile is open upward and to the right.
  throw new Error('Not written yet');
}

// ---- Stages 2, 3 and 4 ----

// What you remember from one call to the next. You will need more: the board and the treasures, for a start.
let seat: number;
let pawns: Cell[];
let spare: Tile;
let lastShift: Shift | null;

/** Called once, before the first move. */
export function init(setup: Setup): void {
  seat = setup.seat;
  pawns = setup.pawns;
  spare = setup.spare;
  lastShift = setup.lastShift;
}

/** Called on your turn. Return a move, or its text, such as 'top3-NE-4,2'. */
export function move(): Move | string {
  // To show you a move, this pushes the spare in at the top of column 3 and stays put.
  // That is safe only as the first shift, and with your pawn outside that column. Replace it in stage 2.
  if (lastShift === null && pawns[seat].column !== 3) {
    return { shift: { side: 'top', index: 3 }, openings: spare.openings, to: pawns[seat] };
  }
  throw new Error('Not written yet');
}

/** Called after every move, yours included. So change what you remember here, and not in move(). */
export function update(update: Update): void {
  lastShift = update.move.shift;
  // Stage 2: first make update.move.shift on your board. It changes the spare, and moves the pawns on that line.
  pawns[update.seat] = update.move.to;
  // Stage 2: if update.collected is not null, take that treasure off the list of update.seat.
}

/** Optional. Return { board, spare, pawns, treasures }, and the checker tells you the first move that you got wrong. */
export function position(): Position | null {
  return null;
}
