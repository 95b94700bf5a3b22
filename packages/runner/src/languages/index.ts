import { javascript } from './javascript.js';
import { javascriptProject, typescriptProject } from './javascript-project.js';
import type { Language, ProjectTemplate } from './language.js';

export const LANGUAGES: readonly Language[] = [javascript];

/** By the name that follows `--lang`, which is also that of the starter's folder in a game package. */
export const PROJECT_TEMPLATES: Readonly<Record<string, ProjectTemplate>> = {
  ts: typescriptProject,
  js: javascriptProject,
};

export function languageNamed(name: string): Language {
  const language = LANGUAGES.find((candidate) => candidate.name === name);
  if (!language) throw new Error(`No language is called ${name}.`);
  return language;
}
