import { at, type ResourceTexts } from '@ludus/core';
import { Solver } from './solver.js';

/** The words in play: the word list, less the deny list. */
export class Dictionary {
  readonly solver: Solver;

  /** The words have to be sorted, with none twice. */
  constructor(readonly words: readonly string[]) {
    this.solver = new Solver(words);
  }

  contains(word: string): boolean {
    return this.firstFrom(word) === word;
  }

  isPrefix(letters: string): boolean {
    return this.firstFrom(letters)?.startsWith(letters) ?? false;
  }

  private firstFrom(text: string): string | undefined {
    let [low, high] = [0, this.words.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (at(this.words, middle) < text) low = middle + 1;
      else high = middle;
    }
    return this.words[low];
  }
}

/** Shorter lists, such as a replay's, are quick to build, and must not push out the one that is in use. */
const WORTH_KEEPING = 50_000;
let kept: { words: string; deny: string; dictionary: Dictionary } | undefined;

export function dictionaryOf({ words = '', deny = '' }: ResourceTexts): Dictionary {
  if (kept?.words === words && kept.deny === deny) return kept.dictionary;
  const denied = new Set(deny.split('\n'));
  const allowed = [...new Set(words.split('\n'))].filter((word) => /^[a-z]+$/.test(word) && !denied.has(word));
  const dictionary = new Dictionary(allowed.sort());
  if (words.length >= WORTH_KEEPING) kept = { words, deny, dictionary };
  return dictionary;
}
