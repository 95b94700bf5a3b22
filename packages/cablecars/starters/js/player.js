// Your Cable Cars player. Start with the handout for stage 1, and test your work with: ludus check --stage 1

// This comment gives your editor the types.
/** @import { Move, Position, Setup, Update } from '@ludus/cablecars' */

// ---- Stage 1 ----

/**
 * Whether this station's route has reached a station or the power station.
 * @param {string[][]} board
 * @param {number} station
 * @returns {boolean}
 */
export function routeComplete(board, station) {
  throw new Error('Not written yet');
}

/**
 * How many times this station's route enters a tile, doubled if it ends at the power station.
 * @param {string[][]} board
 * @param {number} station
 * @returns {number}
 */
export function routeScore(board, station) {
  throw new Error('Not written yet');
}

// ---- Stages 2, 3 and 4 ----

// What you remember from one call to the next. You will need more: the board, for a start.
let seat = 0;
let tile = '';
let turnsTaken = 0;

/**
 * Called once, before the first move.
 * @param {Setup} setup
 */
export function init(setup) {
  seat = setup.seat;
  tile = setup.hands[seat];
}

/**
 * Called on your turn. Return a move, or its text, such as 'SWNE-0,3'.
 * @returns {Move | string}
 */
export function move() {
  // To give you something to watch, this lays three tiles along the top row, legal or not. Replace it in stage 2.
  turnsTaken += 1;
  if (turnsTaken <= 3) {
    return { tile, row: 0, column: turnsTaken };
  }
  throw new Error('Not written yet');
}

/**
 * Called after every move, yours included. So change what you remember here, and not in move().
 * @param {Update} update
 */
export function update(update) {
  if (update.seat === seat) {
    tile = update.drawn;
  }
  // Stage 2: put the move's tile on your own board.
}

/**
 * Your own idea of the board, hands and scores. Optional in stage 2, and required in stage 3.
 * @returns {Position | null}
 */
export function position() {
  return null;
}
