// A course's students, as its grades know them. A row outlasts the student's place in the course, and their account.
import { isUsableId, noteAuthor } from '@ludus/grading/hosted';
import type { Arena } from '../arena.js';
import { recordStore } from '../record-store.js';

export interface StudentRow {
  readonly id: number;
  readonly course_id: number;
  readonly user_id: number | null;
  /** What the record, and every sheet that is made of it, calls them. */
  readonly record_id: string;
  /** As it was when they joined, so that nobody can pass for somebody else in the gradebook. */
  readonly name: string;
  readonly login: string | null;
  readonly section: string | null;
  readonly dropped: number;
  /** They have deleted their account. */
  readonly to_erase: number;
}

/** What a roster or an LMS says of a student. Students cannot say any of it themselves. */
export interface Listing {
  /** A row that has no account becomes theirs, if it is this one, or has this login, or this id and their name or email. */
  readonly row?: number;
  readonly login?: string;
  readonly id?: string;
  readonly section?: string;
  /** Who is behind it, for the history of grades. */
  readonly by?: string;
}

export const studentById = ({ db }: Arena, id: number): StudentRow | undefined =>
  db.get('SELECT * FROM students WHERE id = ?', id);
export const studentOf = ({ db }: Arena, course: number, user: number | undefined): StudentRow | undefined =>
  db.get('SELECT * FROM students WHERE user_id = ? AND course_id = ?', user ?? -1, course);
export const studentsOf = ({ db }: Arena, course: number): StudentRow[] =>
  db.all('SELECT * FROM students WHERE course_id = ? ORDER BY name COLLATE NOCASE, id', course);

/** Puts a member on the course's list, or back on it. */
export function listStudent(arena: Arena, course: number, user: number, listing: Listing = {}): StudentRow {
  const { db } = arena;
  const { row = null, id = null, login = null, section, by } = listing;
  const sql = 'SELECT name, coalesce(email, login) AS login FROM users WHERE id = ?';
  const account = db.get<{ name: string; login: string }>(sql, user) ?? { name: '', login: '' };
  const known =
    studentOf(arena, course, user) ??
    db.get<StudentRow>(
      `SELECT * FROM students WHERE course_id = ? AND user_id IS NULL
         AND (id = ? OR login = ? COLLATE NOCASE OR (record_id = ? AND (name = ? COLLATE NOCASE OR login = ? COLLATE NOCASE)))`,
      ...[course, row, login, id, account.name, account.login],
    );
  if (!known) {
    const added = addStudent(arena, course, { ...account, id: listing.id ?? account.login, section }, user);
    noteTeam(arena, added, 0);
    return added;
  }
  const wanted = { ...known, user_id: user, section: section ?? known.section, dropped: 0, to_erase: 0 };
  if (JSON.stringify(wanted) === JSON.stringify(known)) return known;
  db.run(
    'UPDATE students SET user_id = ?, section = ?, dropped = 0, to_erase = 0 WHERE id = ?',
    user,
    wanted.section,
    known.id,
  );
  if (by !== undefined) noteChange(arena, course, by, [known]);
  return wanted;
}

/** It gets another id if this one is taken, or would not survive a sheet. */
export function addStudent(
  arena: Arena,
  course: number,
  { id, name, login, section }: { id: string; name: string; login?: string; section?: string },
  user: number | null,
): StudentRow {
  const { db } = arena;
  const isTaken = (one: string): boolean =>
    db.get(
      'SELECT 1 FROM students WHERE course_id = ? AND ? IN (record_id, lower(record_id))',
      course,
      one.toLowerCase(),
    ) !== undefined;
  let own = isUsableId(id) && /^[!-~]+$/.test(id) ? id : `student-${user}`;
  if (user === null) own = id;
  for (let lap = 2, stem = own; isTaken(own); lap++) own = `${stem}-${lap}`;
  const sql =
    'INSERT INTO students (course_id, user_id, record_id, name, login, section) VALUES (?, ?, ?, ?, ?, ?) RETURNING *';
  return db.get(sql, course, user, own, name, login ?? null, section ?? null) as StudentRow;
}

export function dropStudent(arena: Arena, student: StudentRow, by: string): void {
  if (student.dropped) return;
  arena.db.run('UPDATE students SET dropped = 1 WHERE id = ?', student.id);
  noteChange(arena, student.course_id, by, [student]);
}

/** Notes the team that they are in now. With a `stage`, it is their team for that stage, whenever it was due. */
export function noteTeam({ db }: Arena, student: StudentRow, at: number, stage: number | null = null): void {
  db.run(
    `INSERT INTO team_changes (student_id, team, at, stage) SELECT ?, pseudonym, ?, ?
     FROM members JOIN teams ON teams.id = team_id WHERE members.course_id = ? AND user_id = ?`,
    ...[student.id, at, stage, student.course_id, student.user_id],
  );
}

/** Says who has done something that may change these students' grades. */
export function noteChange(
  { db }: Arena,
  course: number,
  by: string,
  students?: readonly StudentRow[],
  stage?: number,
): void {
  if (!db.get('SELECT 1 FROM assignments WHERE course_id = ?', course)) return;
  noteAuthor(recordStore(db, course), { by, stage, ids: students?.map(({ record_id: id }) => id) });
}
