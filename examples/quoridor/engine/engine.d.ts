// Written by Ludus, for your editor: changing this file changes nothing.
import type { Square, Wall } from '@ludus/quoridor';

/** All that a referee knows before the first move. */
export interface Start {
  /** How many players there are. */
  players: number;
  /** Where each pawn stands, by seat. */
  pawns: Square[];
  /** By seat, the nine squares of its goal line. Reaching any of them wins. */
  goals: Square[][];
  /** The walls that are on the board before the first move. */
  walls: Wall[];
  /** How many walls each player may still place, by seat. */
  wallsLeft: number[];
  /** How many walls you must place before you reach your goal. It is 0 except in stage 2. */
  wallsToPlace: number;
  /** After this many turns each, the game ends and whoever is nearest their goal wins. */
  maxTurns: number;
  /** Whether you may step round a pawn that has another pawn behind it. */
  sideStepPastTwoPawns: boolean;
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
