import { command } from './command.js';
import { java } from './java/java.js';
import { javascript } from './javascript/javascript.js';
import type { Language } from './language.js';
import { python } from './python/python.js';

export const LANGUAGES: readonly Language[] = [javascript, python, java, command];

export function languageNamed(name: string): Language {
  const language = LANGUAGES.find((candidate) => candidate.name === name);
  if (!language) throw new Error(`No language is called ${name}.`);
  return language;
}
