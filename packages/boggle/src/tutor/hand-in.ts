// A student's list for one round, beside what was there to find.
import type { PlayedGame } from '@ludus/core';
import { dictionaryOf, type Dictionary } from '../dictionary.js';
import type { Boggle } from '../game-types.js';
import type { State, Table } from '../state.js';
import { legalWords } from '../verdict.js';

export interface HandIn extends Table {
  readonly passed: boolean;
  /** In the student's order. The referee has dropped any repeats. */
  readonly words: readonly string[];
  readonly listed: ReadonlySet<string>;
  readonly solution: State['solution'];
  /** The words of the board that no earlier seat had claimed. */
  readonly open: readonly string[];
  readonly missed: readonly string[];
  /** The listed words that are not words of the board. */
  readonly extra: readonly string[];
  readonly asked: { readonly contains: number; readonly isPrefix: number };
  readonly boardWords: Dictionary;
  /** The whole word list. How a search goes astray depends on words that are not on the board too. */
  readonly dictionary: Dictionary;
}

const handIns = new WeakMap<PlayedGame<Boggle>, HandIn>();

/** Undefined if the player handed in no list. */
export function handInOf(game: PlayedGame<Boggle>): HandIn | undefined {
  const [turn] = game.turns;
  if (!turn || handIns.has(game)) return handIns.get(game);
  const { table, solution, lists } = turn.before;
  const { words } = turn.move;
  const listed = new Set(words);
  const claimed = new Set(table.round === 'stanford' ? lists.flatMap(legalWords) : []);
  const open = [...solution].filter((word) => !claimed.has(word));
  const calls = game.playback.replay.seats[game.seat]?.calls ?? {};
  const handIn = {
    ...table,
    passed: game.passed,
    words,
    listed,
    solution,
    open,
    missed: open.filter((word) => !listed.has(word)),
    extra: words.filter((word) => !solution.has(word)),
    asked: { contains: calls['lexicon.contains'] ?? 0, isPrefix: calls['lexicon.isPrefix'] ?? 0 },
    boardWords: turn.before.dictionary,
    dictionary: dictionaryOf(game.resources),
  };
  handIns.set(game, handIn);
  return handIn;
}

export function lookupsLeft({ lookups, asked }: HandIn): number {
  return (lookups ?? Infinity) - asked.contains - asked.isPrefix;
}

/** A careful player stops a few look-ups short of the cap. */
export function hasSpentAll(handIn: HandIn): boolean {
  const { lookups } = handIn;
  return lookups !== null && lookups > 0 && lookupsLeft(handIn) <= Math.max(2, lookups / 50);
}

/** The letters that a path for this word spells on its way, the shortest first. */
export function startsOf(word: string): string[] {
  return [...word].map((_, length) => word.slice(0, length)).filter((start) => start !== '' && !start.endsWith('q'));
}

export function cubesIn(word: string): number {
  return word.replaceAll('qu', 'q').length;
}
