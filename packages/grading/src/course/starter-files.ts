// A course's own starter: what it replaces or adds, and which of that is put back before work is checked.
import { InputError, quote, suggest } from '@ludus/core';
import type { PlayerFiles } from '@ludus/runner';
import { FOLDERS, type CourseFolder } from './course-folder.js';
import type { Course } from './course.js';

/** By the name that follows `--lang`. */
const PLAYER_FILES: Readonly<Record<string, string>> = {
  python: 'player.py',
  java: 'Player.java',
  ts: 'player.ts',
  js: 'player.js',
};
export const LANGUAGES = Object.keys(PLAYER_FILES);
/** These belong to the project, and a player does not run with them. */
const OF_THE_PROJECT = /^(README\.md|\.gitignore|\.vscode\/.*|[jt]sconfig\.json)$/;

/** By language: the files that students are given and do not edit. */
export type Provided = ReadonlyMap<string, PlayerFiles>;

export function providedFiles(course: Course, folder: CourseFolder): Provided {
  const { editable = [] } = course;
  const starters = LANGUAGES.map((language) => {
    const files = folder.filesIn(`${FOLDERS.starter}/${language}`);
    return { language, files };
  });
  const names = [...Object.values(PLAYER_FILES), ...starters.flatMap(({ files }) => [...files.keys()])];
  const unknown = editable.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new InputError(
      `${course.placeOf('editable')}: there is no ${quote(unknown)} in ${folder.nameOf(FOLDERS.starter)}/LANGUAGE. ${suggest(unknown, names)}`,
    );
  return new Map(
    starters
      .map(({ language, files }) => {
        const isGiven = (name: string): boolean =>
          name !== PLAYER_FILES[language] && !editable.includes(name) && !OF_THE_PROJECT.test(name);
        return [language, new Map([...files].filter(([name]) => isGiven(name)))] as const;
      })
      .filter(([, files]) => files.size > 0),
  );
}

/** Those for the player that has this main file. */
export function providedFor(provided: Provided | undefined, entry: string): PlayerFiles {
  return provided?.get(languageOf(entry)) ?? new Map();
}

/** One of `LANGUAGES`, if this is a file of code. */
export function languageOf(file: string): string {
  const ending = /\.[cm]?(\w+)$/.exec(file.toLowerCase())?.[1] ?? '';
  return ending === 'py' ? 'python' : ending;
}

/** Folders in the starter that no language would ever read. */
export function strayStarters(folder: CourseFolder): string[] {
  const tops = new Set([...folder.filesIn(FOLDERS.starter).keys()].map((file) => file.replace(/\/.*/, '')));
  return [...tops]
    .filter((top) => !Object.hasOwn(PLAYER_FILES, top))
    .map(
      (top) =>
        `${folder.nameOf(`${FOLDERS.starter}/${top}`)} is not used. A starter goes in ${FOLDERS.starter}/python, java, ts or js.`,
    );
}
