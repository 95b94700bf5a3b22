import { accept, refuse, type Checked, type ServiceAnswers, type Step } from '@ludus/core';
import type { Boggle } from './game-types.js';
import { formatMove } from './notation.js';
import { totalPoints } from './scoring.js';
import { shownLists, type State } from './state.js';
import type { Move, Update } from './types.js';
import { judgeList, legalWords, tidyWord } from './verdict.js';

export function tidyMove({ words }: Move): Move {
  return { words: [...new Set(words.map(tidyWord))].filter(Boolean) };
}

export function parseMove(text: string): Checked<Move> {
  if (text === '') return refuse('no-words', 'The move is empty. Write "-" if you have no word.');
  return accept(tidyMove({ words: text === '-' ? [] : text.split(/[,\s]+/) }));
}

/** What everyone has been told so far, by seat. Refused words are only counted: they may be unfit to show. */
export function resultsOf(state: State): Update[] {
  const shown = shownLists(state);
  const finders = new Map<string, number>();
  for (const word of shown.flatMap(legalWords)) finders.set(word, (finders.get(word) ?? 0) + 1);
  return shown.map((list, seat) => {
    const words = legalWords(list);
    const own = words.filter((word) => finders.get(word) === 1);
    return {
      seat,
      move: { words },
      text: formatMove({ words }),
      cancelled: words.filter((word) => finders.get(word) !== 1),
      refused: list.length - words.length,
      score: totalPoints(own, state.table.scoring),
    };
  });
}

export function scoresOf(state: State): number[] {
  const results = resultsOf(state);
  return Array.from({ length: state.players }, (_, seat) => results[seat]?.score ?? 0);
}

export function play(before: State, move: Move): Checked<Step<Boggle>> {
  const state = { ...before, lists: [...before.lists, judgeList(before, move.words)] };
  return accept({ state, updates: resultsOf(state).slice(shownLists(before).length) });
}

export function openLexicon({ dictionary, table }: State): ServiceAnswers {
  const used = { words: 0, prefixes: 0 };
  const lookUp = (kind: keyof typeof used, answer: boolean): Checked<boolean> => {
    if (used.words + used.prefixes < (table.lookups ?? Infinity)) {
      used[kind]++;
      return accept(answer);
    }
    const instead = table.wordFile ? ' Use the word file instead.' : '';
    return table.lookups === 0
      ? refuse('no-lookups', `This round allows no look-ups.${instead}`)
      : refuse(
          'no-lookups',
          `You have used all ${table.lookups} look-ups that this round allows: ${used.prefixes} for prefixes, and ${used.words} for whole words.`,
        );
  };
  return {
    lexicon: {
      contains: (word: string) => lookUp('words', dictionary.contains(word.toLowerCase())),
      isPrefix: (letters: string) => lookUp('prefixes', dictionary.isPrefix(letters.toLowerCase())),
      words: () =>
        table.wordFile
          ? accept([...dictionary.words])
          : refuse(
              'withheld',
              'The word file is withheld in this round. Ask the lexicon about one word or prefix at a time.',
            ),
    },
  };
}
