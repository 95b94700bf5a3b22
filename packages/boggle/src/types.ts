// Generated from schemas.ts. To bring it up to date, run the tests with --update.

/** Your whole list for the round. Written "cat,dog", or "-" for no word. */
export interface Move {
  /** Your words. Put the best first if there is a cap. */
  words: string[];
}

/** The start of a game, as given to init. */
export interface Setup {
  /** Which player you are, counting from 0. */
  seat: number;
  /** How many players there are. */
  players: number;
  /** A number for your own random choices. It says nothing about the deal. */
  seed: number;
  /** The rows, from the top. Each cube is one small letter, except for the Qu cube, which is "qu". */
  board: string[][];
  /** The fewest letters that a word may have. Qu counts as two. */
  minLength: number;
  /** "official": lists are secret, and shared words cancel. "stanford": the first to claim a word has it. */
  round: 'official' | 'stanford';
  /** Which table of points is used. */
  scoring: 'official' | 'stanford';
  /** How many words of your list count. Nothing if there is no cap. */
  maxWords: number | null;
  /** How often you may call contains and isPrefix, in all. Nothing if there is no cap. */
  lookups: number | null;
  /** Whether you may call lexicon.words(). */
  wordFile: boolean;
  /** The word list. The referee answers, and counts your look-ups. */
  lexicon: Lexicon;
}

/** Something that happened, as given to update. */
export interface Update {
  /** Who moved. You are told of your own moves too. */
  seat: number;
  /** The move that was made. */
  move: Move;
  /** The same move, written in the notation of the game. */
  text: string;
  /** The words of this list that another list has too. */
  cancelled: string[];
  /** How many words were against the rules. They are left out of the move. */
  refused: number;
  /** The points that this list earned. */
  score: number;
}

/** The scores so far. */
export interface Position {
  /** By seat. 0 for a seat whose list you have not been told of. */
  scores: number[];
}

/** The place of one cube: board[row][column]. */
export interface Cell {
  /** From 0, at the top. */
  row: number;
  /** From 0, on the left. */
  column: number;
}

/** The word list. The referee answers, and counts your look-ups. */
export interface Lexicon {
  /** Whether this is a word. Costs one look-up. */
  contains(word: string): boolean;
  /** Whether some word starts with these letters. A word starts with itself. Costs one look-up. */
  isPrefix(letters: string): boolean;
  /** The word file: every word, in alphabetical order. Refused where a stage withholds it. */
  words(): string[];
}

/** A player: export these functions from your file, or a default class that has them. */
export interface Player {
  /** Called once, with the starting position. */
  init(setup: Setup): void | Promise<void>;
  /** Called on your turn. Return a move, or its text. */
  move(): Move | string | Promise<Move | string>;
  /** Called after every move, yours included. */
  update(update: Update): void | Promise<void>;
  /** The cells that spell the word, in order. An empty list if it cannot be spelled on this board. */
  findWord?(board: string[][], word: string): Cell[];
  /** Your own idea of the position. The checker names the first move after which it is wrong. */
  position?(): Position | null;
}
