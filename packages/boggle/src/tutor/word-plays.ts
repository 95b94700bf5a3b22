// A sound search, and a mistake in which of its words are kept.
import { at, type Mistake, type MistakenPlay } from '@ludus/core';
import type { Boggle } from '../game-types.js';
import { cubesIn, handInOf, hasSpentAll, startsOf, type HandIn } from './hand-in.js';
import { canSpell } from './path-rules.js';
import { hasJust, predicting } from './search-plays.js';

type Keeps = (word: string, handIn: HandIn) => boolean;

const SHORTEST = 'A word counts if it has setup.minLength letters or more.';
const LENGTHS = Array.from({ length: 14 }, (_, index) => index + 3);

function keeping(mistake: Mistake, ...forms: Keeps[]): MistakenPlay<Boggle>[] {
  return forms.map((keeps) =>
    predicting(mistake, (handIn) => handIn.extra.length === 0 && hasJust(handIn, (word) => keeps(word, handIn))),
  );
}

function upTo(most: number, lengthOf: (word: string) => number): MistakenPlay<Boggle>[] {
  const mistake = {
    cause: 'long-words-missed',
    title: 'Words above some length are missed',
    message:
      'You find every word up to a certain length, and none that is longer. There is no limit: a path may use every cube of the board.',
  };
  return keeping(mistake, (word) => lengthOf(word) <= most);
}

/** For a mistake that a round shows once or not at all, whether or not it has a cap on words. */
export function perRound(mistake: Mistake, shows: (handIn: HandIn) => boolean | 'ruled-out'): MistakenPlay<Boggle> {
  return {
    ...mistake,
    sightings(game) {
      const handIn = handInOf(game);
      const seen = handIn ? shows(handIn) : false;
      return seen === 'ruled-out' ? seen : Number(seen);
    },
  };
}

const isLongerWordThere: Keeps = (word, { solution }) =>
  [...solution].some((other) => other !== word && other.startsWith(word));

export const wordPlays: readonly MistakenPlay<Boggle>[] = [
  ...keeping(
    {
      cause: 'stops-at-a-word',
      title: 'The search stops at the first word on a path',
      message:
        'Your search turns back as soon as its letters make a word. A word may be the start of a longer one, as "cat" is of "cats", so keep going after you find one.',
    },
    (word, { solution }) => !startsOf(word).some((start) => solution.has(start)),
    (word, { dictionary }) => !startsOf(word).some((start) => dictionary.contains(start)),
  ),
  ...keeping(
    {
      cause: 'only-longest-kept',
      title: 'A word is dropped if a longer one starts with it',
      message:
        'You leave out a word whenever a longer word on the board starts with it. Both count: "cat" and "cats" are two words.',
    },
    (word, handIn) => !isLongerWordThere(word, handIn),
  ),
  ...keeping(
    {
      cause: 'shortest-words-missed',
      title: 'The minimum length is too high',
      message: `You leave out the words of the shortest length that is allowed. ${SHORTEST}`,
    },
    (word, { minLength }) => word.length > minLength,
    (word, { minLength }) => cubesIn(word) > minLength,
    (word) => word.length > 3,
    (word, { minLength }) => word.length > minLength + 1,
  ),
  ...keeping(
    {
      cause: 'length-in-cubes',
      title: 'The length of a word is counted in cubes',
      message:
        'You measure a word by its cubes, and so leave out short words with the Qu cube. It is the letters that have to reach setup.minLength, and that cube has two.',
    },
    (word, { minLength }) => cubesIn(word) >= minLength,
  ),
  ...keeping(
    {
      cause: 'only-shortest-words',
      title: 'Only words of the minimum length are kept',
      message: `You keep only words of exactly the shortest length that is allowed. ${SHORTEST}`,
    },
    (word, { minLength }) => word.length === minLength,
  ),
  ...LENGTHS.flatMap((most) => [...upTo(most, (word) => word.length), ...upTo(most, cubesIn)]),
  ...(['first', 'last'] as const).flatMap((end) =>
    keeping(
      {
        cause: 'end-of-word-file-lost',
        title: 'A word at one end of the word file is skipped',
        message: `You skip the ${end} word of the word file. Every word in it counts, from the first to the last.`,
        needs: 1,
      },
      (word, { wordFile, dictionary }) => !wordFile || word !== dictionary.words.at(end === 'first' ? 0 : -1),
    ),
  ),
  predicting(
    {
      cause: 'short-words-kept',
      title: 'Words below the minimum length are kept',
      message: `You hand in words that are too short for the round. ${SHORTEST} That number is not always 3.`,
    },
    ({ missed, extra, board, minLength, dictionary }) =>
      missed.length === 0 &&
      extra.every((word) => word.length < minLength && canSpell({}, board, word) && dictionary.contains(word)),
  ),
  predicting(
    {
      cause: 'prefixes-kept',
      title: 'The start of a word is kept as a word',
      message:
        'You keep letters that are only the start of a word. isPrefix() says that some word starts that way, and only contains() says that the letters are a word themselves.',
      traps: ['stray-semicolon', 'not-called'],
    },
    ({ missed, extra, board, open, listed, minLength, dictionary }) =>
      missed.length === 0 &&
      extra.every((word) => canSpell({}, board, word) && dictionary.isPrefix(word)) &&
      open
        .flatMap(startsOf)
        .every((start) => start.length < minLength || listed.has(start) || dictionary.contains(start)),
  ),
  perRound(
    {
      cause: 'words-split-into-letters',
      title: 'Words are handed in letter by letter',
      message: 'Your list holds single letters in place of words. Each word has to go into it whole, as one item.',
    },
    ({ words }) => (words.some((word) => word.length > 1) ? 'ruled-out' : words.length > 2),
  ),
  perRound(
    {
      cause: 'pruned-with-contains',
      title: 'The search goes on only from whole words',
      message:
        'Your search asks contains() about each single cube, and goes no further. Letters that are no word can still be the start of one, which isPrefix() tells you.',
    },
    ({ words, asked, board }) =>
      (words.length === 0 && asked.isPrefix === 0 && asked.contains === board.length * at(board, 0).length) ||
      'ruled-out',
  ),
  perRound(
    {
      cause: 'no-pruning',
      title: 'The search does not prune',
      message:
        'Your search uses up its look-ups without ever calling isPrefix(), so most go on letters that no word starts with. Turn back as soon as no word starts with your letters.',
    },
    (handIn) => (handIn.asked.isPrefix > 0 ? 'ruled-out' : hasSpentAll(handIn)),
  ),
  ...[1, 10].map((most) =>
    predicting(
      {
        cause: 'list-cut-short',
        title: 'The list is cut short',
        message: `You never hand in more than ${most === 1 ? 'one word' : `${most} words`}, however many there are. A round in which setup.maxWords is not set has no cap, and this stage wants every word.`,
        traps: ['early-return'],
        isLoose: true,
      },
      ({ words, open, extra }) => extra.length === 0 && words.length === Math.min(most, open.length),
    ),
  ),
];
