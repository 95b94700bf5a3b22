import { accept, plural, refuse, type Checked, type Deal } from '@ludus/core';
import { dealBoard } from './board.js';
import { dictionaryOf, type Dictionary } from './dictionary.js';
import { minLengthOf, type Options } from './options.js';
import type { Cell, Setup } from './types.js';

/** What every player is told. */
export type Table = Omit<Setup, 'seat' | 'players' | 'seed' | 'lexicon'>;

export type WordProblem =
  'not-letters' | 'too-short' | 'not-on-board' | 'not-a-word' | 'repeated' | 'taken' | 'surplus';

export interface WordVerdict {
  readonly word: string;
  /** Before any cancelling. */
  readonly points: number;
  /** Empty if the board cannot spell the word. */
  readonly path: readonly Cell[];
  readonly problem: { readonly code: WordProblem; readonly message: string } | null;
}

export interface State {
  readonly players: number;
  readonly table: Table;
  readonly dictionary: Dictionary;
  /** Every legal word of the board, in alphabetical order. */
  readonly solution: ReadonlySet<string>;
  /** The lists that are in, by seat. */
  readonly lists: readonly (readonly WordVerdict[])[];
}

const MOST_DEALS = 1000;

export function start({ players, options, random, resources }: Deal<Options>): Checked<State> {
  const { cubes, round, scoring, minWords, maxWords = null, lookups = null } = options;
  const minLength = minLengthOf(options);
  if (scoring === 'stanford' && minLength < 4)
    return refuse('bad-option', 'Stanford scoring has no words of 3 letters, so minLength has to be 4 or more.');
  const wordFile = options.wordFile === 'auto' ? !lookups : options.wordFile === 'given';
  const dictionary = dictionaryOf(resources);
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const board = options.board ?? dealBoard(cubes, random, options.size);
    const words = dictionary.solver.solve(board, minLength);
    if (words.length < minWords && !options.board) continue;
    const table = { board, minLength, round, scoring, maxWords, lookups, wordFile };
    return accept({ players, table, dictionary, solution: new Set(words), lists: [] });
  }
  return refuse(
    'too-few-words',
    `None of ${MOST_DEALS} boards had ${plural(minWords, 'word')}. Lower minWords, or use a longer word list.`,
  );
}

export function turnOf({ lists, players }: State): number | null {
  return lists.length < players ? lists.length : null;
}

/** The lists that everyone may know of. */
export function shownLists(state: State): State['lists'] {
  return state.table.round === 'official' && turnOf(state) !== null ? [] : state.lists;
}
