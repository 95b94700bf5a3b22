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
let boardIsEmpty = true;

/** Called once, before the first move. */
export function init(setup: Setup): void {
  seat = setup.seat;
  tile = setup.hands[seat];
}

/** Called on your turn. Return a move, or its text, such as 'SWNE-0,3'. */
export function move(): Move | string {
  // To show you a move, this lays the first tile of the game in the top row. It does not if a car from
  // the north would turn back, which is against the rules there. Replace it in stage 2.
  if (boardIsEmpty && tile[0] !== 'N') {
    return { tile, row: 0, column: 3 };
  }
  throw new Error('Not written yet');
}

/** Called after every move, yours included. So change what you remember here, and not in move(). */
export function update(update: Update): void {
  boardIsEmpty = false;
  if (update.seat === seat) {
    tile = update.drawn;
  }
  // Stage 2: put the move's tile on your own board.
}

/** Optional in stage 2, and needed in stage 3. Return { board, hands, scores }, for the checker to compare. */
export function position(): Position | null {
  return null;
}
