// What `observe` gives to the view.
import type { Table, WordVerdict } from './state.js';

export interface ShownWord {
  readonly word: string;
  readonly points: number;
  /** Cells, numbered row by row. */
  readonly path: readonly number[];
}

/** What the clock adds while people play. */
export interface Live {
  readonly totalMs: number;
  /** At the moment of asking. */
  readonly msLeft: number;
  readonly isRunning: boolean;
  /** By seat. */
  readonly seats: readonly ('waiting' | 'searching' | 'done')[];
  /** Null for a spectator. */
  readonly viewer: number | null;
  /** The viewer's words, in the order found. */
  readonly words: readonly ShownWord[];
}

export interface View extends Table {
  readonly turn: number | null;
  readonly scores: readonly number[];
  /** By seat. Null while a list is not in, or is still secret. */
  readonly lists: readonly ({
    readonly words: readonly ShownWord[];
    readonly cancelled: readonly string[];
    readonly refused: number;
  } | null)[];
  /** The viewer's own list, with the reason for each refusal. */
  readonly own: readonly WordVerdict[] | null;
  /** The words that nobody had, once the round is over. */
  readonly missed: readonly ShownWord[] | null;
  readonly live?: Live;
}
