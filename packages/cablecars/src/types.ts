// Generated from schemas.ts. To bring it up to date, run the tests with --update.

/** Places a tile on a cell. Written as tile, row and column: "SWNE-0,3". */
export interface Move {
  /** Your tile, named as it will lie: its exits for a car that enters from N, E, S and W. */
  tile: string;
  /** From 0 (the top) to 7. */
  row: number;
  /** From 0 (the left) to 7. */
  column: number;
}

/** The start of a game, as given to init. */
export interface Setup {
  /** Which player you are, counting from 0. */
  seat: number;
  /** How many players there are. */
  players: number;
  /** A number for your own random choices. It says nothing about the deal. */
  seed: number;
  /** The tile that each player holds, by seat. */
  hands: string[];
  /** owners[station - 1] is the seat that owns a station, or -1 if nobody does. */
  owners: number[];
  /** Whether you may turn your tile before you place it. */
  rotation: boolean;
}

/** Something that happened, as given to update. */
export interface Update {
  /** Who moved. You are told of your own moves too. */
  seat: number;
  /** The move that was made. */
  move: Move;
  /** The same move, written in the notation of the game. */
  text: string;
  /** The tile that the mover drew and now holds, or "" if the pile was empty. */
  drawn: string;
}

/** Everything that is on the table. */
export interface Position {
  /** board[row][column] is the name of the tile that lies there, or "" if there is none. */
  board: string[][];
  /** The tile that each player holds, by seat, or "" if it has none. */
  hands: string[];
  /** By seat, the points for its complete routes. */
  scores: number[];
}

/** A player: export these functions from your file, or a default class that has them. */
export interface Player {
  /** Called once, with the starting position. */
  init(setup: Setup): void | Promise<void>;
  /** Called on your turn. Return a move, or its text. */
  move(): Move | string | Promise<Move | string>;
  /** Called after every move, yours included. */
  update(update: Update): void | Promise<void>;
  /** Whether this station's route has reached a station or the power station. */
  routeComplete?(board: string[][], station: number): boolean;
  /** How many times this station's route enters a tile, doubled if it ends at the power station. */
  routeScore?(board: string[][], station: number): number;
  /** Your own idea of the position. The checker names the first move after which it is wrong. */
  position?(): Position | null;
}
