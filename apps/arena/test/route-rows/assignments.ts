import { openAssignments, termOf } from '../../src/assignments/course.js';
import { addHandIn, practiceChecks } from '../../src/assignments/hand-ins.js';
import { startAssignments } from '../../src/assignments/set-up.js';
import { listStudent } from '../../src/people/students.js';
import { conditionsOf } from '../../src/stored-course.js';
import { COURSE, HANDED_IN_TEXT, HIDDEN_TEXT, STAFF, STUDENTS, UNRELEASED_TEXT, type Rows, type Seed } from './row.js';

const PLAYER = `export function neighbors() { throw new Error('${HANDED_IN_TEXT}'); }
export const shortestPath = neighbors, init = neighbors, move = neighbors, update = neighbors;`;
const HIDDEN = `- { title: ${HIDDEN_TEXT}, question: neighbors, args: [[], e5] }`;

/** The member has handed stage 1 in. It is graded and has an override, and is not released. */
export const seed: Seed = async (arena, { course, users }) => {
  const settings = 'version: 2\ngame: quoridor\nstages:\n  1: { cases: 2 }\n';
  const files = new Map([['hidden/stage-1.yaml', Buffer.from(HIDDEN)]]);
  await startAssignments(arena, course, { game: 'quoridor', settings, files, languages: ['js'] }, 'a test');
  const student = listStudent(arena, course, users.member, { section: 'A' });
  listStudent(arena, course, users.classmate, { section: 'B' });
  const assignments = (await openAssignments(arena, course))!;
  const { syllabus, record, row } = assignments;
  const work = { files: new Map([['player.js', Buffer.from(PLAYER)]]), tidied: [] };
  const { id } = addHandIn(assignments, student, 1, work, Date.now());
  const { pool } = arena;
  await practiceChecks({ arena, pool, isStopping: false, running: 0 }).next();
  const context = { syllabus, pool, conditions: conditionsOf(syllabus) };
  await termOf(assignments).lacking()[0]!.make(context, { secret: row.secret, ludusVersion: '0' });
  record.adjust(1, { id: student.record_id, name: student.name }, { override: 7, reason: UNRELEASED_TEXT }, 'a test');
  const asked = `INSERT INTO regrade_requests (student_id, stage, asked_at, question) VALUES (?, 1, 0, 'Why?')`;
  return { stage: 1, student: student.id, handIn: id, language: 'js', request: arena.db.run(asked, student.id).id };
};

const INSTRUCTOR = ['instructor'] as const;
const THEIR_STAFF = ['assistant', 'instructor'] as const;

export const rows: Rows = {
  'GET /courses/:course/assignments': INSTRUCTOR,
  'POST /courses/:course/assignments': INSTRUCTOR,
  'POST /courses/:course/assignments/start': INSTRUCTOR,
  'POST /courses/:course/assignments/text': INSTRUCTOR,
  'POST /courses/:course/assignments/folder': INSTRUCTOR,
  'GET /courses/:course/changes': INSTRUCTOR,
  'POST /courses/:course/changes/apply': INSTRUCTOR,
  'POST /courses/:course/changes/discard': INSTRUCTOR,
  'GET /courses/:course/stages/:stage': COURSE,
  'POST /courses/:course/stages/:stage/hand-ins': STUDENTS,
  'POST /courses/:course/stages/:stage/requests': STUDENTS,
  'POST /courses/:course/stages/:stage/release': INSTRUCTOR,
  'POST /courses/:course/stages/:stage/regrade': INSTRUCTOR,
  'POST /courses/:course/stages/:stage/teams': INSTRUCTOR,
  'POST /courses/:course/stages/:stage/retry': INSTRUCTOR,
  'POST /courses/:course/stages/:stage/compare': INSTRUCTOR,
  'GET /courses/:course/stages/:stage/report': INSTRUCTOR,
  'GET /courses/:course/stages/:stage/mark': STAFF,
  'POST /courses/:course/stages/:stage/mark': STAFF,
  'GET /courses/:course/studio/:language': COURSE,
  'GET /courses/:course/studio/:language/work': COURSE,
  'POST /courses/:course/studio/:language/work': COURSE,
  'GET /courses/:course/pack/:language': COURSE,
  'GET /hand-ins/:handIn': ['member', ...THEIR_STAFF],
  'GET /hand-ins/:handIn/code': ['member', ...THEIR_STAFF],
  'POST /courses/:course/requests/:request': INSTRUCTOR,
  'GET /courses/:course/gradebook': STAFF,
  'GET /courses/:course/gradebook/sheet': INSTRUCTOR,
  'GET /courses/:course/students/:student': THEIR_STAFF,
  // Until the grade is released.
  'GET /courses/:course/students/:student/feedback/:stage': THEIR_STAFF,
  'POST /courses/:course/students/:student/stages/:stage': INSTRUCTOR,
  'GET /courses/:course/record': INSTRUCTOR,
  'POST /courses/:course/record': INSTRUCTOR,
};
