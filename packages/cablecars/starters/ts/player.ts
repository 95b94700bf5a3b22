// Your Cable Cars player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import type { Move, Position, Setup, Update } from '@ludus/cablecars';

// ---- Stage 1 ----

/** Whether this station's route has reached a station or the power station. */
export function routeComplete(board: string[][], station: number): boolean {
  throw new Error('Not written yet');
}

/** How many times this station's route enters a tile, doubled if it ends at the power station. */
export function routeScore(board: string[][], station: number): number {
  throw new Error('Not written yet');
}

// ---- Stages 2, 3 and 4 ----

// What you remember from one call to the next. You will need more: the board, for a start.
let seat = 0;
let tile = '';
let turnsTaken = 0;

/** Called once, before the first move. */
export function init(setup: Setup): void {
  seat = setup.seat;
  tile = setup.hands[seat];
}

/** Called on your turn. Return a move, or its text, such as 'SWNE-0,3'. */
export function move(): Move | string {
  // To give you something to watch, this lays three tiles along the top row, legal or not. Replace it in stage 2.
  turnsTaken += 1;
  if (turnsTaken <= 3) {
    return { tile, row: 0, column: turnsTaken };
  }
  throw new Error('Not written yet');
}

/** Called after every move, yours included. So change what you remember here, and not in move(). */
export function update(update: Update): void {
  if (update.seat === seat) {
    tile = update.drawn;
  }
  // Stage 2: put the move's tile on your own board.
}

/** Your own idea of the board, hands and scores. Optional in stage 2, and required in stage 3. */
export function position(): Position | null {
  return null;
}
