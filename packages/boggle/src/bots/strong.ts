import { at, type ResourceTexts } from '@ludus/core';
import { dictionaryOf, type Dictionary } from '../dictionary.js';
import { listingBot, searchBestFirst, type Bot, type Hunches } from './bot.js';

/** The letters, and a mark for either end of a word. */
const SYMBOLS = 27;
const END = 26;
const PAIRS = SYMBOLS ** 2;
/** Makes up for what an ordinary letter costs in likelihood, so that long leads are followed. */
const PER_LETTER = 2.3;
const LIKELY_END = 0.03;

const learnt = new WeakMap<Dictionary, Hunches>();

/** Counts which letter follows each pair. The table is small enough for a student's player to bring one along. */
function learn(words: readonly string[]): Hunches {
  const triples = new Uint32Array(PAIRS * SYMBOLS);
  const pairs = new Uint32Array(PAIRS);
  for (const word of words) {
    let pair = PAIRS - 1;
    for (let i = 0; i <= word.length; i++) {
      const triple = pair * SYMBOLS + symbolAt(word, i);
      triples[triple] = at(triples, triple) + 1;
      pairs[pair] = at(pairs, pair) + 1;
      pair = triple % PAIRS;
    }
  }
  const chance = (letters: string, next: number): number => {
    const pair = symbolAt(letters, letters.length - 2) * SYMBOLS + symbolAt(letters, letters.length - 1);
    return (at(triples, pair * SYMBOLS + next) + 0.01) / (at(pairs, pair) + 10);
  };
  return {
    gain: (letters, face) => Math.log(chance(letters, symbolAt(face, 0))) + PER_LETTER,
    mayBeWord: (letters) => letters.length >= 4 && chance(letters, END) >= LIKELY_END,
  };
}

function symbolAt(text: string, index: number): number {
  return index >= 0 && index < text.length ? text.charCodeAt(index) - 97 : END;
}

/** Tries the likeliest spellings first. It knows letter statistics, but learns of words only through look-ups. */
export function createStrong(resources: ResourceTexts): Bot {
  const dictionary = dictionaryOf(resources);
  const hunches = learnt.get(dictionary) ?? learn(dictionary.words);
  learnt.set(dictionary, hunches);
  return listingBot((setup) => searchBestFirst(setup, hunches));
}
