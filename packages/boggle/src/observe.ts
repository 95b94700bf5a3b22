import { findPath } from './board.js';
import { resultsOf, scoresOf } from './rules.js';
import { pointsFor } from './scoring.js';
import { turnOf, type State, type Table } from './state.js';
import type { WordVerdict } from './verdict.js';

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

export function showWord({ board, scoring }: Table, word: string): ShownWord {
  return {
    word,
    points: pointsFor(word, scoring),
    path: findPath(board, word).map(({ row, column }) => row * (board[0]?.length ?? 0) + column),
  };
}

export function observe(state: State, viewer: number | 'spectator'): View {
  const show = (word: string): ShownWord => showWord(state.table, word);
  const results = resultsOf(state);
  const found = new Set(results.flatMap(({ move }) => move.words));
  const turn = turnOf(state);
  return {
    ...state.table,
    turn,
    scores: scoresOf(state),
    lists: Array.from({ length: state.players }, (_, seat) => {
      const result = results[seat];
      return result
        ? { words: result.move.words.map(show), cancelled: result.cancelled, refused: result.refused }
        : null;
    }),
    own: viewer === 'spectator' ? null : (state.lists[viewer] ?? null),
    missed: turn === null ? [...state.solution].filter((word) => !found.has(word)).map(show) : null,
  };
}
