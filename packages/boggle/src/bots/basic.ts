import { listingBot, searchBestFirst, type Bot, type Hunches } from './bot.js';

/** An unlikely start, three consonants, or three vowels. */
const AWKWARD = /^[^aeious][^aeiouyhlr]$|[^aeiouy]{2}[^aeiouyslh]$|[aeiou]{3}$/;

const isVowel = (letter: string): boolean => 'aeiou'.includes(letter);

const hunches: Hunches = {
  gain(letters, face) {
    if (letters === '') return 0;
    const common = 'aeinorstl'.includes(face) ? 1 : 'cdghmpbu'.includes(face) ? 0 : -1;
    const alternates = isVowel(letters.slice(-1)) !== isVowel(face);
    return common - (alternates ? 0 : 2) - (AWKWARD.test(letters + face) ? 5 : 0);
  },
  mayBeWord: (letters) => !'aiou'.includes(letters.slice(-1)),
};

/** Tries common letters first, and vowels and consonants by turns. */
export function createBasic(): Bot {
  return listingBot((setup) => searchBestFirst(setup, hunches));
}
