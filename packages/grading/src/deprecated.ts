import type { CourseGame } from './check/course-game.js';
import { openCourseGame } from './course/course-file.js';
import { whyNotAdmitted } from './grade/admission.js';

/** @deprecated Use `CourseGame`. */
export type Syllabus = CourseGame;
/** @deprecated Use `openCourseGame`. */
export const openSyllabus = openCourseGame;
/** @deprecated Use `whyNotAdmitted`. */
export const objectionTo = whyNotAdmitted;
