// Your Boggle player. Start with the handout for stage 1, and test your work with: ludus check --stage 1

// These comments give your editor the types, so that it can complete names for you.
/** @import { Cell, Move, Position, Setup, Update } from '@ludus/boggle' */

// ---- Stage 1 ----

/**
 * The cells that spell `word`, in order. An empty list if it cannot be spelled. A cube is board[row][column].
 * @param {string[][]} board
 * @param {string} word
 * @returns {Cell[]}
 */
export function findWord(board, word) {
  throw new Error('Not written yet');
}

// ---- Stages 2, 3 and 4 ----

/** @type {Setup} */
let setup;

/**
 * Called once, before your move.
 * @param {Setup} given
 */
export function init(given) {
  setup = given;
}

/**
 * Called once. Return your whole list, such as { words: ['cat', 'dog'] }.
 * @returns {Move}
 */
export function move() {
  // Stage 2: walk setup.board, and ask setup.lexicon.isPrefix(letters) and setup.lexicon.contains(letters).
  // Stage 3, when setup.wordFile is true: go through setup.lexicon.words().
  // Stage 4, when setup.maxWords is not null: make the most of setup.lookups.
  throw new Error('Not written yet');
}

/**
 * Called with each player's list, yours included, once it is no longer secret.
 * @param {Update} update
 */
export function update(update) {
  // Nothing is needed here, unless you write position().
}

/**
 * Optional. Return { scores }, with one score for each seat, and the checker tells you if one is wrong.
 * @returns {Position | null}
 */
export function position() {
  return null;
}
