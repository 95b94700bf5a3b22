// Generated from schemas.ts. To bring it up to date, run the tests with --update.

/** Where the spare is pushed in. "top3" pushes column 3 down. */
export interface Shift {
  /** The side of the board at which the spare goes in. */
  side: 'top' | 'right' | 'bottom' | 'left';
  /** 1, 3 or 5: a column for top and bottom, a row for left and right. */
  index: number;
}

/** A place on the board. Written with its row first: "4,2". */
export interface Cell {
  /** From 0 (at the top) to 6. */
  row: number;
  /** From 0 (on the left) to 6. */
  column: number;
}

/** One turn: a shift, and then a walk. Written "top3-NE-4,2". */
export interface Move {
  /** Where you push the spare in. */
  shift: Shift;
  /** The open sides of the spare as you have turned it, in the order N, E, S, W. */
  openings: string;
  /** Where your pawn ends, on the shifted board. To stay put, give the cell that it is then on. */
  to: Cell;
}

/** A piece of the maze. Its treasure goes wherever it goes. */
export interface Tile {
  /** Its open sides, in the order N, E, S, W. "NE" is open upward and to the right. */
  openings: string;
  /** The name of the treasure that is painted on it, if there is one. */
  treasure: string | null;
}

/** The start of a game, as given to init. */
export interface Setup {
  /** Which player you are, counting from 0. */
  seat: number;
  /** How many players there are. */
  players: number;
  /** A number for your own random choices. It says nothing about the deal. */
  seed: number;
  /** Seven rows of seven tiles. Give the row first, and then the column. */
  board: Tile[][];
  /** The tile that is off the board, and goes in next. */
  spare: Tile;
  /** Where each pawn stands, by seat. */
  pawns: Cell[];
  /** By seat, the corner to go back to once its list of treasures is empty. */
  homes: Cell[];
  /** By seat, the treasures that it has still to collect, in order. The first is its target. */
  treasures: string[][];
  /** The shift that the first move may not undo. As a rule there is none. */
  lastShift: Shift | null;
  /** After this many turns each, the game ends and the fewest treasures left wins. */
  maxRounds: number;
}

/** Something that happened, as given to update. */
export interface Update {
  /** Who moved. You are told of your own moves too. */
  seat: number;
  /** The move that was made. */
  move: Move;
  /** The same move, written in the notation of the game. */
  text: string;
  /** The treasure that the mover collected with this move, if any. */
  collected: string | null;
}

/** Everything that is on the table. */
export interface Position {
  /** Seven rows of seven tiles. Give the row first, and then the column. */
  board: Tile[][];
  /** The tile that is off the board, and goes in next. */
  spare: Tile;
  /** Where each pawn stands, by seat. */
  pawns: Cell[];
  /** By seat, the treasures that it has still to collect, in order. The first is its target. */
  treasures: string[][];
}

/** A player: export these functions from your file, or a default class that has them. */
export interface Player {
  /** Called once, with the starting position. */
  init(setup: Setup): void | Promise<void>;
  /** Called on your turn. Return a move, or its text. */
  move(): Move | string | Promise<Move | string>;
  /** Called after every move, yours included. */
  update(update: Update): void | Promise<void>;
  /** Any path from start to end, with both included and no cell twice. An empty list if there is none. */
  findPath?(board: Tile[][], start: Cell, end: Cell): Cell[];
  /** Your own idea of the position. The checker names the first move after which it is wrong. */
  position?(): Position | null;
}
