// People, courses and teams in the database.
import { at, InputError } from '@ludus/core';
import { pseudonyms } from '@ludus/tournament';
import type { Role } from '../access.js';
import type { Arena } from '../arena.js';
import { forgetTeam } from '../contests/entries.js';
import type { User, Who } from '../route.js';
import { newToken } from '../secrets.js';
import { listStudent, noteChange, noteTeam, studentOf, type Listing, type StudentRow } from './students.js';

export interface Institution {
  readonly id: number;
  readonly name: string;
}

export interface CourseRow {
  readonly id: number;
  readonly name: string;
  readonly institution: string;
  /** The largest team that students may form by themselves. */
  readonly teamSize: number;
  readonly timezone: string;
  readonly closed: number;
}

export interface Team {
  readonly id: number;
  readonly course: number;
  readonly name: string;
  readonly pseudonym: string;
}

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly login: string;
  readonly role: Role;
  readonly team: number | null;
  readonly hasPassword: 0 | 1;
  /** They have a password, or have signed in through a campus or an LMS. */
  readonly hasJoined: 0 | 1;
  readonly email: string | null;
  /** A student's. */
  readonly section: string | null;
  /** An assistant's, as JSON. */
  readonly sections: string;
}

export interface Membership {
  readonly course: CourseRow;
  readonly role: Role;
  readonly team: Team | null;
}

const COURSES = `SELECT c.id, c.name, i.name AS institution, c.team_size AS teamSize, timezone, closed
  FROM courses c JOIN institutions i ON i.id = c.institution_id`;
const TEAMS = 'SELECT id, course_id AS course, name, pseudonym FROM teams';
const MEMBERS = `SELECT id, name, login, role, team_id AS team, password_hash IS NOT NULL AS hasPassword, email, sections,
    password_hash IS NOT NULL OR EXISTS (SELECT 1 FROM identities WHERE user_id = users.id AND used) AS hasJoined,
    (SELECT nullif(section, '') FROM students WHERE user_id = users.id AND course_id = members.course_id) AS section
  FROM members JOIN users ON id = user_id`;

/** For a route that only admits people who are signed in. */
export function me({ user }: Who): User {
  if (!user) throw new Error('The route admitted a stranger.');
  return user;
}

/** What the history of grades calls this person. */
export function actorOf(who: Who): string {
  const { name, login } = me(who);
  return `${name} (${login})`;
}

export function found<Row>(row: Row | undefined, what: string): Row {
  if (row === undefined) throw new InputError(`There is no such ${what}.`);
  return row;
}

export const institutionById = ({ db }: Arena, id: number): Institution =>
  found(db.get('SELECT id, name FROM institutions WHERE id = ?', id), 'institution');
export const allCourses = ({ db }: Arena): CourseRow[] => db.all(`${COURSES} ORDER BY i.name, c.name`);
export const courseById = ({ db }: Arena, id: number): CourseRow =>
  found(db.get(`${COURSES} WHERE c.id = ?`, id), 'course');
export const teamById = ({ db }: Arena, id: number): Team => found(db.get(`${TEAMS} WHERE id = ?`, id), 'team');
export const teamsOf = ({ db }: Arena, course: number): Team[] =>
  db.all(`${TEAMS} WHERE course_id = ? ORDER BY name`, course);
export const teammates = ({ db }: Arena, team: number): Member[] =>
  db.all(`${MEMBERS} WHERE team_id = ? ORDER BY name`, team);

export function membersOf({ db }: Arena, course: number): Member[] {
  return db.all(`${MEMBERS} WHERE course_id = ? ORDER BY name COLLATE NOCASE`, course);
}

export function memberOf({ db }: Arena, course: number, user: number): Member | undefined {
  return db.get(`${MEMBERS} WHERE course_id = ? AND user_id = ?`, course, user);
}

export function membershipsOf(arena: Arena, user: number): Membership[] {
  const sql =
    'SELECT course_id AS course, role, team_id AS team FROM members WHERE user_id = ? ORDER BY course_id DESC';
  return arena.db.all<{ course: number; role: Role; team: number | null }>(sql, user).map(({ course, role, team }) => ({
    course: courseById(arena, course),
    role,
    team: team === null ? null : teamById(arena, team),
  }));
}

/** Where somebody may start a course: an instructor where they teach already, and the administrator anywhere. */
export function institutionsFor({ arena, user }: Who): Institution[] {
  return arena.db.all(
    `SELECT id, name FROM institutions WHERE ? OR id IN
       (SELECT institution_id FROM courses JOIN members ON course_id = courses.id WHERE user_id = ? AND role = 'instructor')
     ORDER BY name`,
    user?.isAdmin ? 1 : 0,
    user?.id ?? null,
  );
}

export function accountOf({ db }: Arena, login: string): { id: number; name: string; hash: string | null } | undefined {
  return db.get('SELECT id, name, password_hash AS hash FROM users WHERE login = ?', login);
}

/** Whoever knew the old password, or holds an old link, is shut out. */
export function setPassword({ db }: Arena, user: number, hash: string): void {
  db.run('UPDATE users SET password_hash = ? WHERE id = ?', hash, user);
  db.run('DELETE FROM sessions WHERE user_id = ?', user);
  db.run('DELETE FROM links WHERE user_id = ?', user);
}

export function addCourse({ db }: Arena, institution: number, name: string, timezone: string): number {
  return db.run('INSERT INTO courses (institution_id, name, timezone) VALUES (?, ?, ?)', institution, name, timezone)
    .id;
}

export function newTeam({ db }: Arena, course: number, name: string): number {
  const stem = at(pseudonyms(1, newToken()), 0);
  let pseudonym = stem;
  for (let lap = 2; db.get('SELECT 1 FROM teams WHERE pseudonym = ?', pseudonym); lap++) pseudonym = `${stem} ${lap}`;
  return db.run('INSERT INTO teams (course_id, name, pseudonym) VALUES (?, ?, ?)', course, name, pseudonym).id;
}

/** A student starts in a team of their own. Somebody who is in the course already keeps their role. */
export function enrol(
  arena: Arena,
  course: number,
  user: Pick<User, 'id' | 'name'>,
  role: Role,
  listing?: Listing,
): void {
  const member = memberOf(arena, course, user.id);
  if (!member) {
    const team = role === 'student' ? newTeam(arena, course, user.name) : null;
    const sql = 'INSERT INTO members (course_id, user_id, role, team_id) VALUES (?, ?, ?, ?)';
    arena.db.run(sql, course, user.id, role, team);
  }
  if ((member?.role ?? role) !== 'student') return;
  const isBack = !member && studentOf(arena, course, user.id) !== undefined;
  const student = listStudent(arena, course, user.id, listing);
  if (isBack) noteTeam(arena, student, Date.now());
}

/** Whether a team's uploads would be deleted if this member left it. */
export function wouldLoseWork(arena: Arena, { team }: Member): boolean {
  if (team === null || teammates(arena, team).length > 1) return false;
  return arena.db.get('SELECT 1 FROM entries WHERE team_id = ?', team) !== undefined;
}

/** A team that is left empty is deleted with its work, because nobody could export or delete that later. */
export function moveToTeam(
  arena: Arena,
  course: number,
  member: Member,
  team: number | null,
  by = 'the students',
): void {
  const { db } = arena;
  const rowsIn = (one: number | null): StudentRow[] =>
    one === null ? [] : teammates(arena, one).flatMap(({ id }) => studentOf(arena, course, id) ?? []);
  if (team !== null) noteChange(arena, course, by, [...rowsIn(member.team), ...rowsIn(team)]);
  db.run('UPDATE members SET team_id = ? WHERE course_id = ? AND user_id = ?', team, course, member.id);
  // Whoever leaves the course stays in their team for grades, so that the others keep what they handed in.
  if (team !== null)
    noteTeam(arena, studentOf(arena, course, member.id) ?? listStudent(arena, course, member.id), Date.now());
  if (member.team === null || member.team === team) return;
  db.run('DELETE FROM links WHERE team_id = ?', member.team);
  if (teammates(arena, member.team).length > 0) {
    db.run('UPDATE teams SET name = pseudonym WHERE id = ? AND name = ?', member.team, member.name);
  } else {
    forgetTeam(arena, member.team);
    db.run('DELETE FROM teams WHERE id = ?', member.team);
  }
}

export function withdraw(arena: Arena, course: number, member: Member): void {
  moveToTeam(arena, course, member, null);
  arena.db.run('DELETE FROM members WHERE course_id = ? AND user_id = ?', course, member.id);
  arena.db.run('DELETE FROM links WHERE course_id = ? AND issuer_id = ?', course, member.id);
}
