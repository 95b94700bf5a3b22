// The stages that a course writes for itself, as TypeScript files in its folder.
import { pathToFileURL } from 'node:url';
import { InputError, type Game, type Stage } from '@ludus/core';
import { compileCourseCode, gameEntry, type CourseCode, type GamePackage } from '@ludus/runner';
import * as z from 'zod';
import { runOwnStages, type StageCode } from '../check/own-stage.js';
import { FOLDERS, type CourseFolder } from './course-folder.js';
import type { Course } from './course.js';

export interface OwnStages {
  /** With their questions. */
  readonly game: Game;
  /** By path. */
  readonly stages: ReadonlyMap<string, Stage>;
  readonly code: ReadonlyMap<string, CourseCode>;
}

/** The path of each stage that is code, by its number. */
export function stageFiles({ plans = new Map() }: Course): Map<number, string> {
  return new Map(
    [...plans].flatMap(([number, { code, skip }]) => (code === undefined || skip ? [] : [[number, code]])),
  );
}

/** The same course with those stages left out, for a command that has no need to run them. */
export function withoutOwnStages(course: Course): Course {
  const files = stageFiles(course);
  if (files.size === 0) return course;
  const plans = [...(course.plans ?? [])].map(
    ([number, plan]) => [number, files.has(number) ? { skip: true } : plan] as const,
  );
  return { ...course, plans: new Map(plans), isPartial: true };
}

export function compileStage(file: string, folder: CourseFolder, gamePackage: GamePackage): Promise<CourseCode> {
  const { packageName } = gamePackage;
  const entry = (name: string) => (): Promise<object> => import(pathToFileURL(gameEntry(gamePackage, name) ?? '').href);
  return compileCourseCode({
    entry: file,
    // Nothing from elsewhere in the course's folder, since students are given what a stage imports.
    files: new Map(
      [...folder.filesIn(FOLDERS.stages)].map(([name, content]) => [`${FOLDERS.stages}/${name}`, content]),
    ),
    modules: {
      '@ludus/core': () => import('@ludus/core'),
      [packageName]: entry('.'),
      [`${packageName}/game`]: entry('./game'),
      zod: async () => z,
    },
    nameOf: folder.nameOf,
  });
}

export async function loadOwnStages(
  course: Course,
  folder: CourseFolder,
  gamePackage: GamePackage,
  game: Game,
): Promise<OwnStages> {
  const code = new Map<string, CourseCode & StageCode>();
  for (const [number, file] of stageFiles(course)) {
    if (code.has(file)) continue;
    const [place, name] = [course.placeOf('stages', String(number), 'use'), folder.nameOf(file)];
    if (course.isForeign)
      throw new InputError(
        `${place}: stage ${number} is a program, and Ludus runs none from a course that may be somebody else's. ` +
          `If this project is yours, run this in its folder, without --sandbox. If it is not, run this in your own course's folder.`,
      );
    if (!folder.read(file)) throw new InputError(`${place}: there is no file ${name}.`);
    code.set(file, { ...(await compileStage(file, folder, gamePackage)), name });
  }
  return { ...(await runOwnStages(game, code)), code };
}
