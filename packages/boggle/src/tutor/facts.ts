// What stands out in a player's lists, where no one mistake predicts them.
import { mean, plural, type PlayedGame } from '@ludus/core';
import { sharedTrait, type Trait } from '@ludus/core/tutor';
import type { Boggle } from '../game-types.js';
import { isInOrder } from './capped-plays.js';
import { REUSING } from './cube-mistakes.js';
import { handInOf, hasSpentAll, lookupsLeft, startsOf, type HandIn } from './hand-in.js';
import { canSpell, widthOf } from './path-rules.js';
import { wordTraits } from './traits.js';

type Fact = string | false | undefined;

interface Word {
  readonly word: string;
  readonly handIn: HandIn;
}

/** Fewer rounds than this show no habit. */
const ENOUGH = 3;

const callsOf = (handIns: readonly HandIn[], name: keyof HandIn['asked']): number =>
  handIns.reduce((total, { asked }) => total + asked[name], 0);
const percent = (part: number, whole: number): number => Math.round((100 * part) / Math.max(1, whole));
const wordsOf = (handIns: readonly HandIn[], pick: (handIn: HandIn) => readonly string[]): Word[] =>
  handIns.flatMap((handIn) => pick(handIn).map((word) => ({ word, handIn })));

const MISSED_TRAITS: readonly Trait<Word>[] = [
  ...[3, 4].map((length) => ({ words: `has ${length} letters`, holds: ({ word }: Word) => word.length === length })),
  ...[4, 5, 6, 7, 8].map((length) => ({
    words: `has ${length} letters or more`,
    holds: ({ word }: Word) => word.length >= length,
  })),
  {
    words: 'starts with a shorter word',
    holds: ({ word, handIn }) => startsOf(word).some((start) => handIn.solution.has(start)),
  },
  { words: 'is on a board that is not square', holds: ({ handIn: { board } }) => board.length !== widthOf(board) },
  ...[...'abcdefghijklmnoprstuvwxyz'].flatMap((letter) => [
    { words: `has the letter ${letter.toUpperCase()}`, holds: ({ word }: Word) => word.includes(letter) },
    { words: `ends in ${letter.toUpperCase()}`, holds: ({ word }: Word) => word.endsWith(letter) },
  ]),
  ...wordTraits.map(({ words, holds }) => ({ words, holds: ({ word, handIn }: Word) => holds(handIn.board, word) })),
];

function missedFact(handIns: readonly HandIn[]): Fact {
  const all = wordsOf(handIns, ({ open }) => open);
  const isMissed = ({ word, handIn }: Word): boolean => !handIn.listed.has(word);
  const missed = all.filter(isMissed);
  if (missed.length === 0) return undefined;
  // Most long words need a diagonal step, say. A trait tells something only if it usually means a miss.
  const telling = MISSED_TRAITS.filter(
    ({ holds }) => missed.every(holds) && all.filter(holds).length <= 2 * missed.length,
  );
  const shared = sharedTrait(all, isMissed, telling);
  return shared
    ? `Every word that you missed ${shared.words}. You found all ${shared.without} words of which that is not true.`
    : `On ${plural(handIns.length, 'board')}, you found ${all.length - missed.length} of the ${all.length} words.`;
}

/** Each word has the first of these that holds. */
const REFUSALS: readonly Trait<Word>[] = [
  { words: 'has something other than letters', holds: ({ word }) => word.includes('?') },
  { words: 'is too short', holds: ({ word, handIn }) => word.length < handIn.minLength },
  { words: 'has a path, but is not in the word list', holds: ({ word, handIn }) => canSpell({}, handIn.board, word) },
  { words: 'needs some cube twice', holds: ({ word, handIn }) => canSpell(REUSING, handIn.board, word) },
  {
    words: 'has a path only if it is read backwards',
    holds: ({ word, handIn }) => canSpell({}, handIn.board, [...word].reverse().join('')),
  },
  { words: 'has no path on the board', holds: () => true },
];

/** A list may have thousands. */
const MOST_REFUSED = 200;

function refusedFact(handIns: readonly HandIn[]): Fact {
  const refused = wordsOf(handIns, ({ extra }) => extra);
  if (refused.length < 2) return undefined;
  const count = `On ${plural(handIns.length, 'board')}, ${refused.length} of your words were against the rules.`;
  if (refused.length > MOST_REFUSED) return count;
  const [only, other] = new Set(refused.map((word) => REFUSALS.find(({ holds }) => holds(word))));
  return only && !other ? `${count} Each of them ${only.words}.` : count;
}

function emptyFact(handIns: readonly HandIn[]): string {
  const [prefixes, words] = [callsOf(handIns, 'isPrefix'), callsOf(handIns, 'contains')];
  const empty = `Your list was empty on all ${handIns.length} boards.`;
  if (handIns.every(({ lookups }) => lookups === 0)) return empty;
  if (prefixes + words === 0) return `${empty} Your player never called isPrefix or contains.`;
  return `${empty} In all, your player called isPrefix ${plural(prefixes, 'time')} and contains ${plural(words, 'time')}.`;
}

function budgetFact(failed: readonly HandIn[]): Fact {
  const spent = failed.filter(hasSpentAll).length;
  return spent > 0 && `Your look-ups ran out on ${spent} of the ${plural(failed.length, 'board')} that you failed.`;
}

function startsFact(lost: readonly HandIn[]): Fact {
  const words = wordsOf(lost, ({ words: own, solution }) => own.filter((word) => solution.has(word)));
  const halves = [
    ['top', (row: number, rows: number) => 2 * row < rows],
    ['bottom', (row: number, rows: number) => 2 * row >= rows],
  ] as const;
  for (const [name, has] of halves) {
    const inHalf = words.filter(({ word, handIn }) =>
      canSpell({ mayStart: ({ row }, board) => has(row, board.length) }, handIn.board, word),
    );
    const share = percent(inHalf.length, words.length);
    if (words.length >= 20 && share >= 90)
      return `${share}% of your words start in the ${name} half of the board, though words start all over it.`;
  }
  return undefined;
}

function habits(lost: readonly HandIn[], maxWords: number): Fact[] {
  const counted = lost.map(({ words, solution }) => words.slice(0, maxWords).filter((word) => solution.has(word)));
  const best = lost.map(({ open }) => open.toSorted((a, b) => b.length - a.length).slice(0, maxWords));
  const letters = (lists: readonly string[][]): number => mean(lists.flat().map(({ length }) => length)) || 0;
  const size = mean(lost.map(({ words }) => Math.min(words.length, maxWords)));
  const unused = mean(lost.map((handIn) => (handIn.lookups ? lookupsLeft(handIn) / handIn.lookups : 0)));
  const [prefixes, words] = [callsOf(lost, 'isPrefix'), callsOf(lost, 'contains')];
  const isUnordered = ({ words: own }: HandIn): boolean =>
    !isInOrder(own, (a, b) => a.length >= b.length) && !isInOrder(own, (a, b) => a.length <= b.length);
  return [
    refusedFact(lost),
    size < 0.85 * maxWords &&
      `In ${lost.length} rounds that you did not win, your list had ${size.toFixed(1)} different words on average, and ${maxWords} count. A word that is listed twice counts once.`,
    unused >= 0.2 && `You left ${Math.round(100 * unused)}% of your look-ups unused.`,
    startsFact(lost),
    words > 0.9 * prefixes &&
      prefixes > 0 &&
      `${percent(words, words + prefixes)}% of your look-ups were calls of contains, though most letters that a search tries are not even the start of a word.`,
    letters(counted) > 0 &&
      letters(best) - letters(counted) >= 1 &&
      `Your words had ${letters(counted).toFixed(1)} letters on average. The ${maxWords} longest on each board had ${letters(best).toFixed(1)}.`,
    lost.every(isUnordered) && 'Your lists were not in order of length.',
  ];
}

export function facts(games: readonly PlayedGame<Boggle>[]): string[] {
  const handIns = games.flatMap((game) => handInOf(game) ?? []);
  const failed = handIns.filter(({ passed }) => !passed);
  const maxWords = handIns[0]?.maxWords ?? null;
  if (handIns.length < ENOUGH) return [];
  if (handIns.every(({ words }) => words.length === 0)) return [emptyFact(handIns)];
  const found =
    maxWords === null
      ? [budgetFact(failed), refusedFact(handIns), missedFact(handIns)]
      : failed.length >= ENOUGH
        ? habits(failed, maxWords)
        : [];
  return found.filter((fact) => typeof fact === 'string');
}
