// Written by Ludus, for your editor: changing this file changes nothing.
import type { Piece } from '@ludus/tetris';

/** All that a referee knows before the first move. */
export interface Start {
  /** How many players there are. */
  players: number;
  /** All 280 pieces, by id. */
  pieces: Piece[];
  /** The id of the first piece, which your first move steers. */
  current: number;
  /** The id of the piece that comes after it. */
  next: number;
  /** draws[seat] has the ids of the pieces that this seat gets after current and next, in order. */
  draws: number[][];
}

/** How a game stands. */
export interface Status {
  /** The seat that moves next, or null if the game is over. */
  turn: number | null;
  /** By seat, the score as it is now. */
  scores: number[];
  /** By seat, 1 plus the number of seats that did better. It is checked only once the game is over. */
  ranks: number[];
}
