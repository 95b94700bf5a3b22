// The checker with no Node in it, so that a page can give the very verdicts that grading does.
export { DEFAULT_COURSE, parseCourse, type Course } from '../course/course.js';
export type { CheckContext } from './check-case.js';
export { checkStage, type StageRun } from './check-stage.js';
export { applyCourse, contestStage, type CourseGame, type CourseStage } from './course-game.js';
export { explain, failureHeading, isRepeatable } from './explain.js';
export type { Failure, StageResult } from './results.js';
