// Generated from schemas.ts. To bring it up to date, run the tests with --update.

/** A square of the board. Both numbers count from 0: e1 is column 4, row 0. */
export interface Square {
  /** From 0 (column a, on the left) to 8 (column i). */
  column: number;
  /** From 0 (row 1, at the bottom) to 8 (row 9). */
  row: number;
}

/** Moves your pawn. Written as its square: "e2". */
export interface PawnMove {
  kind: 'pawn';
  /** Where the pawn lands, whether it steps or jumps. */
  to: Square;
}

/** A wall, two squares long. e3h closes e3-e4 and f3-f4; e3v closes e3-f3 and e4-f4. */
export interface Wall {
  /** From 0 (column a) to 7 (column h). */
  column: number;
  /** From 0 (row 1) to 7 (row 8). */
  row: number;
  /** "h" lies above this square and the one to its right. "v" stands right of this square and the one above. */
  orientation: 'h' | 'v';
}

/** Places one of your walls. Written as the wall: "e3h". */
export interface WallMove {
  kind: 'wall';
  /** The wall to place. */
  wall: Wall;
}

/** Allowed only when you have no other move. Written "pass". */
export interface PassMove {
  kind: 'pass';
}

/** One turn. Its kind tells you which of the three it is. */
export type Move = PawnMove | WallMove | PassMove;

/** The start of a game, as given to init. */
export interface Setup {
  /** Which player you are, counting from 0. */
  seat: number;
  /** How many players there are. */
  players: number;
  /** A number for your own random choices. It says nothing about the deal. */
  seed: number;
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

/** Something that happened, as given to update. */
export interface Update {
  /** Who moved. You are told of your own moves too. */
  seat: number;
  /** The move that was made. */
  move: Move;
  /** The same move, written in the notation of the game. */
  text: string;
}

/** Everything that is on the table. */
export interface Position {
  /** Where each pawn stands, by seat. */
  pawns: Square[];
  /** The walls on the board, in any order. */
  walls: Wall[];
  /** How many walls each player may still place, by seat. */
  wallsLeft: number[];
}

/** A player: export these functions from your file, or a default class that has them. */
export interface Player {
  /** Called once, with the starting position. */
  init(setup: Setup): void | Promise<void>;
  /** Called on your turn. Return a move, or its text. */
  move(): Move | string | Promise<Move | string>;
  /** Called after every move, yours included. */
  update(update: Update): void | Promise<void>;
  /** The squares that are one step from this one, with no wall in between, in any order. */
  neighbors?(walls: Wall[], square: Square): Square[];
  /** A shortest path from start to end, with both included. An empty list if there is no path. */
  shortestPath?(walls: Wall[], start: Square, end: Square): Square[];
  /** Your own idea of the position. The checker names the first move after which it is wrong. */
  position?(): Position | null;
}
