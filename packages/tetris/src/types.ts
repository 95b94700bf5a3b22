// Generated from schemas.ts. To bring it up to date, run the tests with --update.

/** Turns the piece, shifts it to a column, and drops it straight down. */
export interface DropMove {
  /** How many clockwise quarter turns: 0, 1, 2 or 3. */
  rotation: number;
  /** The column of the leftmost square of the piece, after turning. */
  column: number;
}

/** Steers the piece tick by tick. Written as "cw,left,left,drop". */
export interface CommandsMove {
  /** One for each tick. If they run out before the piece locks, it goes on falling by itself. */
  commands: ('left' | 'right' | 'cw' | 'ccw' | 'down' | 'drop' | 'wait')[];
}

/** What to do with one piece. */
export type Move = DropMove | CommandsMove;

/** One of the 280 pieces. */
export interface Piece {
  /** From 0 to 279. It is also the index of the piece in setup.pieces. */
  id: number;
  /** How many squares it has, from 4 to 7. */
  size: number;
  /** How it lies when it enters: its rows, top first, joined by "/". A T is "###/.#.". */
  shape: string;
}

/** The start of a game, as given to init. */
export interface Setup {
  /** Which player you are, counting from 0. */
  seat: number;
  /** How many players there are. */
  players: number;
  /** A number for your own random choices. It says nothing about the deal. */
  seed: number;
  /** All 280 pieces, by id. */
  pieces: Piece[];
  /** The id of the first piece, which your first move steers. */
  current: number;
  /** The id of the piece that comes after it. */
  next: number;
}

/** The place of one square. In a well x goes from 0 to 9, and y from 0 to 19. */
export interface Cell {
  /** The column, from 0 on the left. */
  x: number;
  /** The row, from 0 at the bottom. */
  y: number;
}

/** Something that happened, as given to update. */
export interface Update {
  /** Who moved. You are told of your own moves too. */
  seat: number;
  /** The move that was made. */
  move: CommandsMove;
  /** The same move, written in the notation of the game. */
  text: string;
  /** The tick on which the piece locked, counting from 1. */
  tick: number;
  /** The id of the piece that locked. */
  piece: number;
  /** Where its squares locked, before any row was cleared or received. */
  cells: Cell[];
  /** How many rows it filled. They have been removed. */
  cleared: number;
  /** The rows now on their way to the opponent, bottom first. */
  sent: string[];
  /** The rows that then came in beneath this well, bottom first. */
  received: string[];
  /** The id of this player's new next piece. The old next piece is now the current one. */
  next: number;
  /** Whether this well has overflowed, which ends the game. */
  lost: boolean;
}

/** One player's well, without the piece that is falling. */
export interface WellState {
  /** Bottom row first, each like "####.#####". Empty rows on top may be left out. */
  rows: string[];
  /** How many of these rows came from the opponent. They are always the lowest. */
  receivedRows: number;
  /** How many rows this player has cleared so far. */
  rowsCleared: number;
}

/** The squares that have come to rest. */
export interface Position {
  /** Every player's well, by seat. */
  wells: WellState[];
}

/** A player: export these functions from your file, or a default class that has them. */
export interface Player {
  /** Called once, with the starting position. */
  init(setup: Setup): void | Promise<void>;
  /** Called on your turn. Return a move, or its text. */
  move(): Move | string | Promise<Move | string>;
  /** Called after every move, yours included. */
  update(update: Update): void | Promise<void>;
  /** Every piece of this size once, as a shape such as "###/.#.", in any order and any rotation. */
  pieces?(size: number): string[];
  /** Your own idea of the position. The checker names the first move after which it is wrong. */
  position?(): Position | null;
}
