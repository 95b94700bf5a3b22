import { command } from './command.js';
import { java } from './java.js';
import { javaProject } from './java-project.js';
import { javascript } from './javascript.js';
import { javascriptProject, typescriptProject } from './javascript-project.js';
import type { Language, ProjectTemplate } from './language.js';
import { python } from './python.js';
import { pythonProject } from './python-project.js';

export const LANGUAGES: readonly Language[] = [javascript, python, java, command];

/** By the name that follows `--lang`, which is also that of the starter's folder in a game package. */
export const PROJECT_TEMPLATES: Readonly<Record<string, ProjectTemplate>> = {
  ts: typescriptProject,
  js: javascriptProject,
  java: javaProject,
  python: pythonProject,
};

export function languageNamed(name: string): Language {
  const language = LANGUAGES.find((candidate) => candidate.name === name);
  if (!language) throw new Error(`No language is called ${name}.`);
  return language;
}
