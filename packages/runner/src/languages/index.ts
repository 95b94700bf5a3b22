import { command } from './command.js';
import { java } from './java/java.js';
import { javaProject } from '../project/java-project.js';
import { javascript } from './javascript/javascript.js';
import { javascriptProject, typescriptProject } from '../project/javascript-project.js';
import type { Language, ProjectTemplate } from './language.js';
import { python } from './python/python.js';
import { pythonProject } from '../project/python-project.js';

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
