// Mistakes that show where only a few words count. A list is then a part of what was found, so these go by its shape.
import { at, plural, type Mistake, type MistakenPlay } from '@ludus/core';
import type { Boggle } from '../game-types.js';
import { totalPoints } from '../scoring.js';
import { gather, ORDERS } from './backtracking.js';
import { REUSING } from './cube-mistakes.js';
import type { HandIn } from './hand-in.js';
import { canSpell } from './path-rules.js';
import { SIDES_ONLY } from './step-mistakes.js';
import { perRound } from './word-plays.js';

const BY_POINTS = 'Only the first setup.maxWords words count, and longer words score more.';
/** A shorter list can be in any order by chance. */
const TELLING_LENGTH = 5;

function capped(
  mistake: Mistake,
  shows: (handIn: HandIn, maxWords: number) => boolean | 'ruled-out',
): MistakenPlay<Boggle> {
  return perRound({ needs: 3, ...mistake }, (handIn) => handIn.maxWords !== null && shows(handIn, handIn.maxWords));
}

export function isInOrder(words: readonly string[], mayFollow: (a: string, b: string) => boolean): boolean {
  return words.slice(1).every((word, index) => mayFollow(at(words, index), word));
}

/** Whether the list has better words after the cap than before it. */
function hasBetterSurplus({ words, solution, scoring }: HandIn, maxWords: number): boolean {
  const pointsOf = (list: readonly string[]): number =>
    totalPoints(
      list.slice(0, maxWords).filter((word) => solution.has(word)),
      scoring,
    );
  const real = words.filter((word) => solution.has(word));
  return pointsOf(real.toSorted((a, b) => b.length - a.length)) > pointsOf(real);
}

/** A player may choose well and then put its choice in this order. Its list then reaches the far end of the alphabet. */
function alphabetical(end: 'first' | 'last'): MistakenPlay<Boggle> {
  const isBefore = (a: string, b: string): boolean => (end === 'first' ? a < b : a > b);
  return capped(
    {
      cause: 'chosen-by-alphabet',
      title: 'Words are chosen by the alphabet',
      message: `You hand in the words that come ${end} in the alphabet, whatever their length. ${BY_POINTS}`,
      traps: ['default-sort'],
    },
    (handIn, maxWords) => {
      const { words, open } = handIn;
      if (!isInOrder(words, isBefore)) return 'ruled-out';
      if (words.length < Math.max(maxWords, TELLING_LENGTH)) return false;
      if (words.length > maxWords) return hasBetterSurplus(handIn, maxWords);
      const short = words.filter((word) => word.length <= handIn.minLength + 1).length;
      return (
        2 * short > words.length &&
        open.filter((word) => isBefore(at(words, maxWords - 1), word)).length > open.length / 5
      );
    },
  );
}

const FIRST_FOUND: Mistake = {
  cause: 'first-words-found',
  title: 'The first words found are handed in',
  message: `You hand in the first words that your search comes to, whatever their length. ${BY_POINTS}`,
  traps: ['discarded-result', 'default-sort'],
};

const firstFound = ORDERS.map((order) =>
  capped(FIRST_FOUND, ({ words, board, boardWords, minLength, listed }, maxWords) => {
    if (words.length > maxWords) return 'ruled-out';
    const found = new Set<string>();
    gather({}, order, board, boardWords, (word) => {
      if (word.length >= minLength) found.add(word);
      return found.size >= words.length;
    });
    if (words.length > 0 && ![...found].every((word) => listed.has(word))) return 'ruled-out';
    return words.length === maxWords;
  }),
);

const cutShort = Array.from({ length: 9 }, (_, index) => index + 1).map((most) =>
  capped(
    {
      cause: 'too-few-words',
      title: 'Fewer words are handed in than count',
      message: `You never hand in more than ${plural(most, 'word')}, though more would count. The cap is setup.maxWords, and each empty place is points lost.`,
      traps: ['early-return'],
      needs: 7,
    },
    ({ words }, maxWords) => (words.length > most || most >= maxWords ? 'ruled-out' : words.length === most),
  ),
);

export const cappedPlays: readonly MistakenPlay<Boggle>[] = [
  alphabetical('first'),
  alphabetical('last'),
  capped(
    {
      cause: 'shortest-words-first',
      title: 'The shortest words are handed in',
      message: `You fill your list with the shortest words first. ${BY_POINTS}`,
    },
    (handIn, maxWords) => {
      const { words, minLength } = handIn;
      if (!isInOrder(words, (a, b) => a.length <= b.length)) return 'ruled-out';
      // A search may well skip the very shortest words.
      const least = words[0]?.length === minLength + 1 ? minLength + 1 : minLength;
      const shortest = words.slice(0, maxWords).filter((word) => word.length === least).length;
      return words.length >= Math.max(maxWords, TELLING_LENGTH) && 2 * shortest >= maxWords;
    },
  ),
  ...firstFound,
  capped(
    {
      cause: 'best-words-after-cap',
      title: 'The best words come after the cap',
      message: `You hand in more words than count, and some of your best come too late in the list. ${BY_POINTS}`,
      traps: ['discarded-result', 'default-sort'],
      isLoose: true,
    },
    hasBetterSurplus,
  ),
  ...cutShort,
  capped(
    {
      cause: 'prefixes-kept',
      title: 'The start of a word is kept as a word',
      message:
        'You hand in letters that are no word, and never call contains(). Only that says whether the letters are a word, and a wrong word takes up a place on your list.',
    },
    ({ extra, board, asked, minLength }) =>
      asked.contains === 0 &&
      asked.isPrefix > 0 &&
      extra.every((word) => word.length >= minLength && canSpell({}, board, word))
        ? extra.length > 0
        : 'ruled-out',
  ),
  capped(
    {
      cause: 'cubes-reused',
      title: 'A cube is used twice in a word',
      message:
        'You hand in words that need the same cube twice. A path uses each cube at most once, and a wrong word takes up a place on your list.',
      traps: ['never-marked', 'object-identity', 'key-without-equals'],
    },
    ({ extra, board }) =>
      extra.every((word) => !canSpell({}, board, word) && canSpell(REUSING, board, word))
        ? extra.length > 0
        : 'ruled-out',
  ),
  capped(
    {
      cause: 'no-diagonals',
      title: 'No diagonal steps',
      message:
        'None of your words has a diagonal step. A cube touches up to eight others: four by a side, and four by a corner.',
      needs: 5,
    },
    ({ words, board }) => (words.every((word) => canSpell(SIDES_ONLY, board, word)) ? words.length >= 3 : 'ruled-out'),
  ),
];
