// The cases that a student keeps beside their player. They earn no points.
import path from 'node:path';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { caseFilesIn } from '../course/course-file.js';
import { isProject, readFolder } from '../course/disk-folder.js';
import { parseCases } from './case-file.js';

/** The stage with those cases in place of its own. Undefined if the player's folder has none. */
export function ownCasesStage(
  { course, game }: CourseGame,
  stage: CourseStage,
  directory: string,
): CourseStage | undefined {
  const isCourseFolder = path.dirname(course.file ?? '') === path.resolve(directory) && !isProject(directory);
  const written = (isCourseFolder ? [] : caseFilesIn(readFolder(directory)))
    .filter((file) => file.stage === stage.number && !file.isHidden)
    .flatMap(({ text, name }) => parseCases(text, name, game));
  if (written.length === 0) return undefined;
  const { number, limits, opponent } = stage;
  return {
    ...{ number, limits, opponent, written },
    stage: { ...stage.stage, title: 'Your own cases', unit: 'passed', advice: undefined },
    settings: { ...stage.settings, cases: 0, points: 0, fullCredit: 1, noCredit: 0 },
  };
}
