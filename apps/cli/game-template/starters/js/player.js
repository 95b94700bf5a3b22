// Your My Game player. Start with the handout for stage 1, and test your work with: ludus check --stage 1

// This comment gives your editor the types.
/** @import { Move, Position, Setup, Update } from 'ludus-mygame' */

/**
 * Stage 1. The most discs that this seat has next to each other in a straight line.
 * @param {number[][]} board
 * @param {number} seat
 * @returns {number}
 */
export function longestLine(board, seat) {
  throw new Error('Not written yet');
}

/**
 * Stage 2. The columns in which one more disc would give this seat four in a row.
 * @param {number[][]} board
 * @param {number} seat
 * @returns {number[]}
 */
export function winningColumns(board, seat) {
  throw new Error('Not written yet');
}

// ---- Stages 3 and 4 ----

// What you remember from one call to the next. You will need more: your seat, for a start.
/** @type {number[][]} */
let myBoard = [];

/**
 * Called once, before the first move.
 * @param {Setup} setup
 */
export function init(setup) {
  myBoard = setup.board;
}

/**
 * Called on your turn.
 * @returns {Move}
 */
export function move() {
  // To give you something to watch, this always plays the middle, even when it is full. Replace it in stage 3.
  return { column: 3 };
}

/**
 * Called after every move, yours included. So change what you remember here, and not in move().
 * @param {Update} update
 */
export function update(update) {
  // Stage 3: drop the mover's disc into your own board.
}

/**
 * Your own idea of the board. The checker names the first move after which it is wrong.
 * @returns {Position}
 */
export function position() {
  return { board: myBoard };
}
