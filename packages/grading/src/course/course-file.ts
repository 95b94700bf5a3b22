// All of a course that is read from the disk.
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError, type OptionText } from '@ludus/core';
import { decodeText, foldersUp, loadGame, type GamePackage } from '@ludus/runner';
import { applyCourse, type CourseGame } from '../check/course-game.js';
import { COURSE_FILE, DEFAULT_COURSE, parseCourse, type Course } from './course.js';

const MAX_BYTES = 1_000_000;
const MAX_RESOURCE_BYTES = 20_000_000;

/** The nearest course file at or above the first of these folders that has one. `games` are those installed. */
export function findCourse(folders: readonly string[], games: readonly string[]): Course {
  const file = folders
    .flatMap(foldersUp)
    .flatMap((folder) => [COURSE_FILE, 'ludus.yml'].map((name) => path.join(folder, name)))
    .find(existsSync);
  return file === undefined ? DEFAULT_COURSE : readCourse(file, games);
}

export function readCourse(file: string, games: readonly string[]): Course {
  const name = path.relative('.', file).startsWith('..') ? file : path.relative('.', file);
  if (statSync(file).size > MAX_BYTES)
    throw new InputError(`${name} is larger than ${MAX_BYTES / 1e6} MB, so it cannot be a course file.`);
  return { ...parseCourse(decodeText(readFileSync(file)), name, games), file: path.resolve(file) };
}

/** `given` are options from the command line, which beat the course's. One named after a resource is a file's path. */
export async function openCourseGame(
  course: Course,
  installed: GamePackage,
  given: OptionText = {},
): Promise<CourseGame> {
  const gamePackage = { ...installed, track: installed.track ?? course.track };
  const game = await loadGame(gamePackage);
  const resourceFiles: Record<string, { name: string; text: string }> = {};
  for (const [key, value] of Object.entries({ ...course.options.get(game.name), ...given })) {
    if (!Object.hasOwn(game.resources ?? {}, key)) continue;
    const [name, place] = Object.hasOwn(given, key)
      ? [value, `--set ${key}`]
      : [path.resolve(path.dirname(course.file ?? '.'), value), course.placeOf(game.name, key)];
    resourceFiles[key] = { name, text: readResourceFile(name, place) };
  }
  return applyCourse(course, { game, gamePackage }, { options: given, resourceFiles });
}

function readResourceFile(file: string, place: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`${place}: there is no file ${file}.`);
  if (stats.size > MAX_RESOURCE_BYTES)
    throw new InputError(`${place}: ${file} is larger than ${MAX_RESOURCE_BYTES / 1e6} MB.`);
  return decodeText(readFileSync(file));
}
