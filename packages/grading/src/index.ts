export { checkStage } from './check/check-stage.js';
export { COURSE_FILE, DEFAULT_COURSE, findCourse, parseCourse, readCourse, type Course } from './course/course.js';
export { clockMinutes, courseTemplate, latenessOf, parseMoment } from './course/index.js';
export { explain, indent, lastLines, printable } from './check/explain.js';
export type { Failure, StageResult } from './check/results.js';
export { contestStage, openSyllabus, type CourseStage, type Syllabus } from './check/course-game.js';
export type * from './grade/class.js';
export { readDownload, unpackFolder, unpackUpload, writeZip } from './download/index.js';
export * from './grade/index.js';
export {
  enrol,
  gradebook,
  readMarks,
  readRoster,
  readTeams,
  readTimes,
  writeSheet,
  type Roster,
} from './sheets/index.js';
export { writeWhole } from './store/write-whole.js';
export { publicCourse } from './course/public-copy.js';
export * from './grade/similarity.js';
