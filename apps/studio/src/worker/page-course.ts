// The course that a studio file holds, as the checker takes it.
import { InputError } from '@ludus/core';
import {
  applyCourse,
  parseCourse,
  runOwnStages,
  stageOfFile,
  type CourseGame,
  type CourseStage,
} from '@ludus/grading/check';
import type { Files } from '../project.js';
import type { PageGame } from './code.js';
import type { CourseModules, CoursePayload } from './payload.js';

export async function openPageCourse(modules: CourseModules, payload: CoursePayload): Promise<CourseGame<PageGame>> {
  const course = parseCourse(payload.settings, 'ludus.yaml', [modules.game.name]);
  const code = Object.entries(modules.stages).map(
    ([name, exports]) => [name, { name, run: async () => exports, placeOf: () => name }] as const,
  );
  const { game, stages: ownStages } = await runOwnStages(modules.game, new Map(code));
  const caseFiles = Object.entries(payload.courseFiles).flatMap(([name, text]) => {
    const stage = name.startsWith('cases/') ? stageOfFile(name.slice('cases/'.length)) : undefined;
    return stage === undefined ? [] : { stage, name, text, isHidden: false };
  });
  const gamePackage = { name: game.name, track: course.track };
  return applyCourse(course, { game, gamePackage }, { resourceFiles: payload.resources, ownStages, caseFiles });
}

/** The files of a stage's own opponent, and which of them is the main one. */
export function opponentIn(
  { courseFiles }: CoursePayload,
  { opponent, number }: CourseStage,
): { entry: string; files: Files } {
  const path = opponent?.path ?? '';
  const files = Object.entries(courseFiles).flatMap(([name, text]) => {
    if (name === path) return [[name.replace(/.*\//, ''), text] as const];
    return name.startsWith(`${path}/`) ? [[name.slice(path.length + 1), text] as const] : [];
  });
  const code = files.map(([name]) => name).filter((name) => /\.(py|[cm]?[jt]s)$/.test(name));
  const entry = code.find((name) => /^player\.\w+$/i.test(name)) ?? (code.length === 1 ? code[0] : undefined);
  if (entry === undefined)
    throw new InputError(
      `This page cannot run the opponent of stage ${number}. Check that stage with your course's pack.`,
    );
  return { entry, files: Object.fromEntries(files) };
}
