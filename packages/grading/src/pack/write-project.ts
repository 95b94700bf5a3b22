import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { createProject, writeFiles } from '@ludus/runner';
import type { CourseGame } from '../check/course-game.js';
import { findCourse } from '../course/course-file.js';
import { COURSE_FILE } from '../course/course.js';
import { courseFiles, textFile } from './toolbox.js';
import type { VendoredFile } from './vendor.js';
import { addWorkflow } from './workflow.js';

export interface ProjectSettings {
  readonly syllabus: CourseGame;
  /** As typed after `--lang`. */
  readonly language: string;
  /** How the student runs Ludus. */
  readonly command: string;
  /** The names of all the games that are installed, and of the one that is meant where nothing names any. */
  readonly games: { readonly installed: readonly string[]; readonly unnamed?: string };
  /** Renews the supporting files of a project that is there already. */
  readonly update?: boolean;
  /** Adds a GitHub workflow, with a copy of Ludus from this folder of the package `@ludus/cli`. */
  readonly workflow?: { readonly cliFolder: string };
}

/** The supporting files that a student may have changed, and that no update replaces. */
export function isStudentsOwn(file: string): boolean {
  return /^(README\.md|\.gitignore|\.vscode\/.*)$/.test(file);
}

/** Makes a student's project in a folder, and gives the names of the files written. No code is ever replaced. */
export async function writeProject(
  directory: string,
  settings: ProjectSettings,
): Promise<{ playerFile: string; written: string[] }> {
  const { syllabus, language, update = false, workflow } = settings;
  const { playerFile, starter, support } = await createProject(syllabus.gamePackage, language, settings.command);
  const inside = (file: string): string => path.join(directory, file);
  const clash = Object.keys(starter).find((file) => existsSync(inside(file)));
  if (clash !== undefined && !update) {
    throw new InputError(
      `${inside(clash)} is already there, so nothing was written. Choose another folder, or add --update to renew the types and handouts and keep your code.`,
    );
  }
  if (update && clash === undefined)
    throw new InputError(`There is no ${inside(playerFile)} to update a project around. Is --lang ${language} right?`);

  if (workflow) addWorkflow(directory, syllabus, playerFile, workflow.cliFolder);
  const written = [
    ...Object.entries({ ...starter, ...support }).map(([name, text]) => textFile(name, text)),
    ...ownCourseFiles(directory, settings),
  ].filter(({ name }) => (update && name in support && !isStudentsOwn(name)) || !existsSync(inside(name)));
  writeFiles(directory, new Map(written.map(({ name, content }) => [name, content])));
  return { playerFile, written: written.map(({ name }) => name) };
}

/** A course file in the project hides any above it. So it gets one only if it needs one, and then with the course's settings. */
function ownCourseFiles(directory: string, { syllabus, games }: ProjectSettings): VendoredFile[] {
  const { course, game, gamePackage } = syllabus;
  const track = gamePackage.track ?? 'player';
  const above = findCourse([directory], games.installed);
  const isSameGame = (above.game ?? games.unnamed) === game.name && (above.track ?? 'player') === track;
  if (above.file === course.file && isSameGame) return [];
  if (course.file !== undefined) return courseFiles(syllabus);
  return [textFile(COURSE_FILE, `version: 1\ngame: ${game.name}\n${track === 'engine' ? 'track: engine\n' : ''}`)];
}
