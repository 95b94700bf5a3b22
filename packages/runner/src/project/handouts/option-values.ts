// A game's options, as a handout speaks of them.
import { readOptions, unwrap, type Game, type OptionText } from '@ludus/core';
import { code, literal } from '../markdown-text.js';
import type { Value } from './placeholders.js';

/** Numbers and flags as what they are, so that a section can ask about them. An option that has no value is empty. */
export function optionValues(game: Game, given: OptionText): Record<string, Value> {
  const read = unwrap(readOptions<object>(game.options, given));
  return Object.fromEntries(
    Object.entries(read).map(([key, value]: [string, unknown]) => {
      if (typeof value === 'number' || typeof value === 'boolean' || typeof value === 'string') return [key, value];
      const fallback = value === undefined ? '' : / Default: (\S+)\.$/.exec(descriptionOf(game, key))?.[1];
      return [key, given[key] ?? fallback ?? ''];
    }),
  );
}

/** The names of the options that differ. */
export function changedOptions(game: Game, given: OptionText, usual: OptionText): string[] {
  const before = optionValues(game, usual);
  return Object.entries(optionValues(game, given)).flatMap(([key, value]) => (value === before[key] ? [] : key));
}

export function listOptions(game: Game, given: OptionText, keys: readonly string[]): string {
  const firstSentence = (key: string): string => descriptionOf(game, key).replace(/(?<=\.) [A-Z].*/, '');
  return keys.map((key) => `- ${code(`--set ${key}=${given[key]}`)}: ${literal(firstSentence(key))}`).join('\n');
}

function descriptionOf({ options }: Game, key: string): string {
  return (options as Record<string, { description?: string } | undefined>)[key]?.description ?? '';
}
