// What a launch or an LMS's roster changes in a course.
import type { Arena } from '../arena.js';
import { enrol, found, memberOf } from '../people/records.js';
import { dropStudent, studentOf } from '../people/students.js';
import type { Launch } from './launch-token.js';
import { adoptItem } from './outbox.js';
import type { LmsCourse } from './platforms.js';

export const FROM_LMS = 'the LMS';

export function lmsCourseOf({ db }: Arena, { platform, deployment, context }: Launch): LmsCourse | undefined {
  return db.get(
    'SELECT * FROM lms_courses WHERE platform_id = ? AND deployment = ? AND context = ?',
    platform,
    deployment,
    context.id,
  );
}

export function connect({ db }: Arena, { platform, deployment, context }: Launch, course: number): void {
  const sql =
    'INSERT OR IGNORE INTO lms_courses (platform_id, deployment, context, course_id, title) VALUES (?, ?, ?, ?, ?)';
  db.run(sql, platform, deployment, context.id, course, context.title);
}

/** Every launch says where the course's roster and grades are. */
export function noteServices(arena: Arena, { id }: LmsCourse, { context, membersUrl, grades, stage }: Launch): void {
  arena.db.run(
    `UPDATE lms_courses SET title = ?, members_url = coalesce(?, members_url), items_url = coalesce(?, items_url),
       scopes = coalesce(?, scopes) WHERE id = ?`,
    ...[context.title, membersUrl ?? null, grades?.lineitems ?? null, grades ? JSON.stringify(grades.scope) : null, id],
  );
  if (stage !== undefined && grades?.lineitem !== undefined) adoptItem(arena, id, stage, grades.lineitem, true);
}

/** Staff keep their role, since an instructor may be looking at the LMS as a student would. */
export function admit(arena: Arena, lms: LmsCourse, user: number, launch: Launch): void {
  const { course_id: course } = lms;
  const member = memberOf(arena, course, user);
  if (member && member.role !== 'student') return;
  if (launch.role === 'student') return admitStudent(arena, lms, user, launch);
  // Moodle calls its assistants instructors too, so there an instructor has to say who else is one.
  const role = launch.role === 'instructor' && !launch.isMoodle ? 'instructor' : 'assistant';
  const student = studentOf(arena, course, user);
  if (student) dropStudent(arena, student, FROM_LMS);
  if (member) arena.db.run('UPDATE members SET role = ? WHERE course_id = ? AND user_id = ?', role, course, user);
  else enrol(arena, course, { id: user, name: '' }, role);
}

export function admitStudent(
  arena: Arena,
  lms: LmsCourse,
  user: number,
  { subject, number, section }: Pick<Launch, 'subject' | 'number' | 'section'>,
): void {
  const { db } = arena;
  const account = found(
    db.get<{ id: number; name: string }>('SELECT id, name FROM users WHERE id = ?', user),
    'account',
  );
  // Somebody who deleted their account, and has come back, must not get a second set of tries and grades.
  const earlier = db.get<{ id: number }>(
    'SELECT id FROM lms_students JOIN students ON id = student_id WHERE lms_course_id = ? AND subject = ? AND user_id IS NULL',
    ...[lms.id, subject],
  );
  enrol(arena, lms.course_id, account, 'student', { row: earlier?.id, id: number, section, by: FROM_LMS });
  const student = studentOf(arena, lms.course_id, user);
  if (student) db.run('INSERT OR IGNORE INTO lms_students VALUES (?, ?, ?)', lms.id, student.id, subject);
}

/** Whether an account here may be this person's. Only they can show that it is, by signing in to it. */
export function mayHaveAccount({ db }: Arena, email: string | undefined): boolean {
  return email !== undefined && db.get('SELECT 1 FROM users WHERE login = ?', email) !== undefined;
}
