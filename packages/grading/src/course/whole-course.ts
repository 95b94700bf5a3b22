import { readFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import type { PlayerFiles } from '@ludus/runner';
import type { CourseGame } from '../check/course-game.js';
import { caseFilesIn } from './course-file.js';
import { FOLDERS, NO_FILES } from './course-folder.js';
import { playerIn } from './course-host.js';
import { COURSE_FILE } from './course.js';
import { stageFiles } from './own-stages.js';

/** All that it takes to check work as this course does, for another machine of the staff's. It has the hidden cases. */
export function wholeCourse({ course, game, resources, stages, folder = NO_FILES }: CourseGame): PlayerFiles {
  if (course.file === undefined)
    return new Map([[COURSE_FILE, Buffer.from(`version: ${course.version ?? 1}\ngame: ${game.name}\n`)]]);
  const files = new Map<string, Uint8Array>([[COURSE_FILE, readFileSync(course.file)]]);
  const addAll = (inner: string, all: PlayerFiles): void =>
    all.forEach((content, name) => files.set(path.posix.join(inner, name), content));

  for (const key of Object.keys(resources)) {
    const given = course.options.get(game.name)?.[key] ?? '';
    const name = path.posix.normalize(given);
    if (path.isAbsolute(given) || name.startsWith('../') || name.includes('\\'))
      throw new InputError(
        `${course.placeOf(game.name, key)}: ${given} cannot go into the zip. Put it in the course file's folder, and name it from there, with forward slashes.`,
      );
    files.set(name, readFileSync(path.join(path.dirname(course.file), name)));
  }
  addAll(FOLDERS.starter, folder.filesIn(FOLDERS.starter));
  if (stageFiles(course).size > 0) addAll(FOLDERS.stages, folder.filesIn(FOLDERS.stages));
  for (const { stage, path: name, text } of caseFilesIn(folder))
    if (stage !== undefined) files.set(name, Buffer.from(text));
  for (const { opponent } of stages)
    if (opponent)
      addAll(
        folder.read(opponent.path) ? path.posix.dirname(opponent.path) : opponent.path,
        playerIn(folder, opponent.path, ''),
      );
  return files;
}
