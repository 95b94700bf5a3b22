// What a game knows of the mistakes that students make. None of it can change a score.
import type { Fault } from '../fault.js';
import type { GameTypes } from '../game.js';
import type { PlayedMove } from '../match/referee.js';
import type { Playback } from '../match/replay.js';
import type { BotName } from '../player.js';
import type { ResourceTexts } from '../resources.js';
import type { QuestionCase } from '../stages/stage.js';

/** Every part is optional. A game with no tutor still has the mistakes that are alike in all games found. */
export interface Tutor<T extends GameTypes = GameTypes> {
  readonly solvers?: readonly MistakenSolver[];
  /** For when no mistake fits: what the questions that were got wrong may have in common. */
  readonly traits?: readonly QuestionTrait[];
  readonly trackers?: readonly MistakenTracker<T>[];
  readonly plays?: readonly MistakenPlay<T>[];
  /** Habits, and what the failures share, a sentence each. Give only those that stand out, the most telling first. */
  facts?(games: readonly PlayedGame<T>[]): readonly string[];
  readonly coach?: Coach<T>;
  workProbe?(): WorkProbe;
  /** A picture of any position that fits the schema, however wrong. Positions that mean the same must look the same. */
  drawPosition?(position: T['position'], state: T['state']): string;
  /** A student's variable in the game's notation, if its fields are those of a square, say. */
  notate?(fields: Readonly<Record<string, unknown>>): string | undefined;
}

/** One way to be wrong. It is named only if it predicts what a player did in all the cases, right and wrong. */
export interface Mistake {
  /** Stable, in kebab-case, so that a class's mistakes can be counted. */
  readonly cause: string;
  /** For the instructor's list: "Walls block one way only". */
  readonly title: string;
  /**
   * For the student: first a sentence on what their player does, and then what is right. Functions and fields have
   * TypeScript's spelling.
   */
  readonly message: string;
  /** The causes of the traps in source code that lead to this, such as `string-identity`. One that is found gives the line. */
  readonly traps?: readonly string[];
  /** How often it has to show. The default is 2; use 1 only where no other mistake could give that very answer. */
  readonly needs?: number;
  /** It fits many players, so it is named only where no other mistake fits. */
  readonly isLoose?: boolean;
}

export interface MistakenSolver extends Mistake {
  readonly question: string;
  /** The answer of a player with this mistake. */
  solve(...args: never[]): unknown;
  /** Whether such a player could give this answer. Without it, only the very answer of `solve` will do. */
  allows?(answer: never, ...args: never[]): boolean;
}

export interface QuestionTrait {
  readonly question: string;
  /** To follow "Every question that you got wrong": "has a vertical wall". */
  readonly words: string;
  holds(...args: never[]): boolean;
}

/**
 * A way to lose track of the game. A player is asked for its position only until that is first wrong, so this has only
 * to go one move on from a right one. Each function gives undefined where the mistake does not show.
 */
export interface MistakenTracker<T extends GameTypes = GameTypes> extends Mistake {
  start?(state: T['state'], seat: number): T['position'] | undefined;
  /** Null where there is no telling what such a player would have. */
  after?(before: T['state'], step: PlayedMove<T>, seat: number): T['position'] | undefined | null;
}

/** A mistake that shows in the moves. It is tried only on a player whose position was right, or who gave none. */
export interface MistakenPlay<T extends GameTypes = GameTypes> extends Mistake {
  /**
   * How often the game shows the mistake, or that a player with it would not have played so. The figures of all the
   * games are added up, so weak evidence may count as a fraction, and evidence against it as less than zero.
   */
  sightings(game: PlayedGame<T>): number | 'ruled-out';
}

export interface PlayedGame<T extends GameTypes = GameTypes> {
  readonly playback: Playback<T>;
  /** The student's. */
  readonly seat: number;
  readonly passed: boolean;
  /** Whole, where the playback has only excerpts. */
  readonly resources: ResourceTexts;
  /** The student's own legal moves. */
  readonly turns: readonly Turn<T>[];
  /** With the state in which it happened, and for an illegal move that could be read, the move. */
  readonly fault?: Fault & { readonly afterMoves: number; readonly state: T['state']; readonly move?: T['move'] };
  /** The last answer to `position`. All the earlier ones were right. */
  readonly claim?: Claim<T>;
}

export interface Turn<T extends GameTypes = GameTypes> {
  /** Among all the moves of the game, from 1. */
  readonly number: number;
  readonly move: T['move'];
  readonly before: T['state'];
  readonly after: T['state'];
}

/** A player's own idea of the position. */
export interface Claim<T extends GameTypes = GameTypes> {
  readonly afterMoves: number;
  readonly position: T['position'];
}

/** How a lost game is looked back on. */
export interface Coach<T extends GameTypes = GameTypes> {
  /** What `lead` counts, to head a plot: "Steps ahead in the race". */
  readonly scale: string;
  /**
   * Zero or more while the seat is on course, and undefined at a table where it means nothing. It is worked out after
   * every move, so it has to be quick.
   */
  lead(state: T['state'], seat: number): number | undefined;
  /** Whose moves the student's are compared with. The default is `basic`. */
  readonly bot?: BotName;
}

/** Two questions, of which a sound search finds the second only a few times harder. */
export interface WorkProbe {
  readonly small: QuestionCase;
  readonly large: QuestionCase;
  /** About how often the busiest line of a sound search runs for the large one. */
  readonly steps: number;
  /** For a search whose work grows far faster. */
  readonly mistake: Mistake;
}
