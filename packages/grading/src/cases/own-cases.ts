// The cases that a student keeps beside their player. They earn no points.
import path from 'node:path';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { withOwnCases } from '../check/own-cases.js';
import { caseFilesIn } from '../course/course-file.js';
import { isProject, readFolder } from '../course/disk-folder.js';

/** The stage with those cases in place of its own. Undefined if the player's folder has none. */
export function ownCasesStage(
  { course, game }: CourseGame,
  stage: CourseStage,
  directory: string,
): CourseStage | undefined {
  const isCourseFolder = path.dirname(course.file ?? '') === path.resolve(directory) && !isProject(directory);
  return withOwnCases(stage, game, isCourseFolder ? [] : caseFilesIn(readFolder(directory)));
}
