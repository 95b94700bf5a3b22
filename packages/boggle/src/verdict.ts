import { plural, quote } from '@ludus/core';
import { findPath } from './board.js';
import { pointsFor } from './scoring.js';
import type { State, WordProblem, WordVerdict } from './state.js';
import type { Cell } from './types.js';
import { LONGEST_WORD } from './word-file.js';

/** In small letters, with "?" for whatever else it has, so that any entry can be written down and shown safely. */
export function tidyWord(entry: string): string {
  const word = entry.trim().toLowerCase();
  return (word.length > LONGEST_WORD ? `${word.slice(0, LONGEST_WORD)}?` : word).replace(/[^a-z]/g, '?');
}

/** The verdict on one word, for a player whose list already has `earlier`. It gives away no secret list. */
export function judgeWord(state: State, entry: string, earlier: readonly string[] = []): WordVerdict {
  return judgeList(state, [...earlier, entry]).at(-1) as WordVerdict;
}

export function judgeList(state: State, entries: readonly string[]): WordVerdict[] {
  const { board, minLength, maxWords, round, scoring } = state.table;
  const taken = new Set(round === 'stanford' ? state.lists.flatMap(legalWords) : []);
  const seen = new Set<string>();
  let placesUsed = 0;

  function problemWith(word: string, path: readonly Cell[]): [WordProblem, string] | undefined {
    if (seen.has(word)) return ['repeated', 'is on your list already'];
    if (placesUsed === maxWords)
      return ['surplus', `comes after the ${plural(maxWords, 'word')} that ${maxWords === 1 ? 'counts' : 'count'}`];
    if (word.includes('?')) return ['not-letters', 'has something other than the letters a to z'];
    if (word.length < minLength) return ['too-short', `has fewer than ${minLength} letters`];
    if (path.length === 0) return ['not-on-board', 'cannot be spelled on this board'];
    if (!state.solution.has(word)) return ['not-a-word', 'is not in the word list'];
    return taken.has(word) ? ['taken', 'has been claimed already'] : undefined;
  }

  return entries.map(tidyWord).map((word) => {
    const path = findPath(board, word);
    const [code, why] = problemWith(word, path) ?? [];
    // In the official round a wrong guess takes a place too, or guessing would get round the cap on look-ups.
    if (!code || (round === 'official' && code !== 'repeated' && code !== 'surplus')) placesUsed++;
    seen.add(word);
    return code
      ? { word, points: 0, path, problem: { code, message: `${quote(word)} ${why}.` } }
      : { word, points: pointsFor(word, scoring), path, problem: null };
  });
}

export function legalWords(list: readonly WordVerdict[]): string[] {
  return list.filter(({ problem }) => !problem).map(({ word }) => word);
}
