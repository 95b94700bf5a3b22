// The checker with no Node in it, so that a page can give the very verdicts that grading does.
export { readTypedArguments } from '../cases/arguments.js';
export { stageOfFile } from '../cases/case-file.js';
export { DEFAULT_COURSE, parseCourse, type Course } from '../course/course.js';
export type { CheckContext } from './check-case.js';
export { checkStage, type StageRun } from './check-stage.js';
export { applyCourse, contestStage, type CourseGame, type CourseHost, type CourseStage } from './course-game.js';
export { explain, failureHeading, isRepeatable } from './explain.js';
export { withOwnCases } from './own-cases.js';
export { runOwnStages } from './own-stage.js';
export { playCase, practiceCases } from './practice-cases.js';
export { firstFailure, practiceSeed, stageRemarks, type FirstFailure } from './report.js';
export type { Failure, StageResult } from './results.js';
