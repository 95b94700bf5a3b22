// A term that a server keeps: work comes one hand-in at a time, and the server knows who is in the class.
export { dueMomentOf, isInSection, isPastDue } from '../course/lateness.js';
export { rubricOf } from '../course/marking.js';
export { hasTeams } from '../course/stage-plan.js';
export { isUsableId, type ClassList, type ListedStudent } from './class-list.js';
export { editCourseFile, type SettingChange } from './course-text.js';
export { HostedRecord, type Adjustment, type Regrade } from './hosted-record.js';
export type { HostedTerm, LackingCheck, StageStanding } from './hosted-term.js';
export { noteAuthor } from './authors.js';
export { readRecordZip, type SentRecord } from './record-zip.js';
