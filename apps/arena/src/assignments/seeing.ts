// Who may see a student's work and grades.
import { inCareOf, roleIn } from '../access.js';
import { studentById, studentOf, type StudentRow } from '../people/students.js';
import type { Requester, Who } from '../route.js';
import { settingsIn } from '../stored-course.js';
import { teamOf } from './class-list.js';
import { assignmentsRow } from './course.js';
import { handInById } from './hand-ins.js';

/** Those whom the staff may see by name. Where marking is anonymous, an assistant sees nobody. */
export function seenBy(who: Who, course: number): (student: Pick<StudentRow, 'section'>) => boolean {
  const isAnonymous = settingsIn(assignmentsRow(who.arena, course)?.settings ?? '').anonymous;
  return isAnonymous && roleIn(who, course) === 'assistant' ? () => false : inCareOf(who, course);
}

/** The reader's own row, while they study in the course. */
export function ownRow(who: Who, course: number): StudentRow | undefined {
  return roleIn(who, course) === 'student' ? studentOf(who.arena, course, who.user?.id) : undefined;
}

/** The one that the address names, if they are of its course. */
export function askedStudent({ arena, id }: Requester): StudentRow | undefined {
  const student = studentById(arena, id('student'));
  return student?.course_id === id('course') ? student : undefined;
}

export function seesStudent(requester: Requester): boolean {
  const student = askedStudent(requester);
  return student !== undefined && seenBy(requester, student.course_id)(student);
}

export function seesHandIn(requester: Requester): boolean {
  const { arena } = requester;
  const handIn = handInById(arena, requester.id('handIn'));
  const author = handIn && studentById(arena, handIn.student_id);
  if (!handIn || !author) return false;
  const own = ownRow(requester, handIn.course_id);
  if (!own) return seenBy(requester, handIn.course_id)(author);
  const settings = settingsIn(assignmentsRow(arena, handIn.course_id)?.settings ?? '');
  return teamOf(arena, author, settings, handIn.stage).includes(own.id);
}
