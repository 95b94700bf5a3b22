// What `ludus check` needs of this package: to open a course on this machine, and to check a player. It loads in half the
// time of the whole.
import type { GamePackage, Program } from '@ludus/runner';
import { checkStage as checkAnyStage } from '../check/check-stage.js';

export { ownCasesStage } from '../cases/own-cases.js';
export { stageNumbered } from '../check/course-game.js';
export { explain, indent, printable } from '../check/explain.js';
export { countCases } from '../check/stage-cases.js';
export { isWithin } from '../store/file-store.js';
export { findCourse, openCourseGame } from './course-file.js';
export { isProject } from './disk-folder.js';
export { withoutOwnStages } from './own-stages.js';
export { providedFor } from './starter-files.js';
export { courseWarnings } from './warnings.js';

/** The checker of `@ludus/grading/check`, for the games and programs of this machine. */
export const checkStage = checkAnyStage<Program, GamePackage>;
