// Who may see what. An administrator runs the site, and sees a team's code only as an instructor of its course.
import { InputError } from '@ludus/core';
import { isInSection } from '@ludus/grading/hosted';
import type { Arena } from './arena.js';
import type { Requester, Who } from './route.js';

export type Role = 'instructor' | 'assistant' | 'student';

export const anyone = (): boolean => true;
export const signedIn = ({ user }: Who): boolean => user !== undefined;
export const admin = ({ user }: Who): boolean => user?.isAdmin === true;

export function roleIn({ arena, user }: Who, course: number): Role | undefined {
  const sql = 'SELECT role FROM members WHERE course_id = ? AND user_id = ?';
  return user && arena.db.get<{ role: Role }>(sql, course, user.id)?.role;
}

const roleHere = (requester: Requester): Role | undefined => roleIn(requester, requester.id('course'));
export const inCourse = (requester: Requester): boolean => roleHere(requester) !== undefined;
export const teaches = (requester: Requester): boolean => roleHere(requester) === 'instructor';
export const studies = (requester: Requester): boolean => roleHere(requester) === 'student';
export const isStaff = (requester: Requester): boolean => inCourse(requester) && !studies(requester);

/** Which of a course's students this person looks after: all, those of an assistant's sections, or none. */
export function inCareOf({ arena, user }: Who, course: number): (student: { section?: string | null }) => boolean {
  const sql = 'SELECT role, sections FROM members WHERE course_id = ? AND user_id = ?';
  const member = arena.db.get<{ role: Role; sections: string }>(sql, course, user?.id ?? -1);
  if (member?.role !== 'assistant') return () => member?.role === 'instructor';
  const sections = JSON.parse(member.sections) as string[];
  return ({ section }) =>
    sections.length === 0 || sections.some((name) => isInSection({ section: section ?? '' }, name));
}

export function refuseIfClosed({ db }: Arena, course: number): void {
  if (db.get('SELECT 1 FROM courses WHERE id = ? AND closed', course))
    throw new InputError('This course is closed, so nothing in it can be changed. Its instructors can open it again.');
}

export function isOnTeam({ arena, user }: Who, team: number): boolean {
  return (
    user !== undefined &&
    arena.db.get('SELECT 1 FROM members WHERE team_id = ? AND user_id = ?', team, user.id) !== undefined
  );
}

/** Its code, its printing and its members: for the team and its instructors alone. */
export function seesInside(who: Who, team: number): boolean {
  const found = who.arena.db.get<{ course: number }>('SELECT course_id AS course FROM teams WHERE id = ?', team);
  return found !== undefined && (isOnTeam(who, team) || roleIn(who, found.course) === 'instructor');
}
