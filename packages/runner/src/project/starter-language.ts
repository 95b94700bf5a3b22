import { InputError, quote, suggest } from '@ludus/core';

/** As they follow `--lang`. Each is also the name of a starter's folder. */
export const STARTER_LANGUAGES = ['ts', 'js', 'java', 'python'] as const;
export type StarterLanguage = (typeof STARTER_LANGUAGES)[number];

const ALIASES = new Map(Object.entries({ typescript: 'ts', javascript: 'js', py: 'python' }));

export function starterLanguage(typed: string): StarterLanguage {
  const key = ALIASES.get(typed.toLowerCase()) ?? typed.toLowerCase();
  const language = STARTER_LANGUAGES.find((one) => one === key);
  if (!language) throw new InputError(`There is no starter in ${quote(typed)}. ${suggest(key, STARTER_LANGUAGES)}`);
  return language;
}
