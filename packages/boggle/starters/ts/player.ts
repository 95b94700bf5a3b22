// Your Boggle player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import type { Cell, Move, Position, Setup, Update } from '@ludus/boggle';

// ---- Stage 1 ----

/** The cells that spell `word`, in order. An empty list if it cannot be spelled. A cube is board[row][column]. */
export function findWord(board: string[][], word: string): Cell[] {
  throw new Error('Not written yet');
}

// ---- Stages 2, 3 and 4 ----

let setup: Setup;

/** Called once, before your move. */
export function init(given: Setup): void {
  setup = given;
}

/** Called once. Return your whole list, such as { words: ['cat', 'dog'] }. */
export function move(): Move {
  // Stage 2: walk setup.board, and ask setup.lexicon.isPrefix(letters) and setup.lexicon.contains(letters).
  // Stage 3, when setup.wordFile is true: go through setup.lexicon.words().
  // Stage 4, when setup.maxWords is not null: make the most of setup.lookups.
  throw new Error('Not written yet');
}

/** Called with each player's list, yours included, once it is no longer secret. */
export function update(update: Update): void {
  // Nothing is needed here, unless you write position().
}

/** Optional. Return { scores }, with one score for each seat, and the checker tells you if one is wrong. */
export function position(): Position | null {
  return null;
}
