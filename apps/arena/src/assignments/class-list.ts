// Who is in a course's class, with their teams and their due dates, as grading needs them.
import type { Course, CourseGame, Student } from '@ludus/grading';
import { dueMomentOf, hasTeams, type ClassList } from '@ludus/grading/hosted';
import { LRUCache } from 'lru-cache';
import type { Arena } from '../arena.js';
import { studentsOf, type StudentRow } from '../people/students.js';
import { MINUTE_MS, readDate } from '../times.js';

/** Has the class's own due dates. */
export const ANYBODY: Student = { id: '', name: '', aliases: [] };

/** By a moment and its zone. A whole class shares a few, and each is slow to read. */
const times = new LRUCache<string, number>({
  max: 1000,
  memoMethod(key) {
    const [moment = '', zone = ''] = key.split(' ');
    return readDate(moment, zone, 'Due') ?? 0;
  },
});

export function releasesOf({ db }: Arena, course: number): Map<number, { at: number; by: string }> {
  const sql = 'SELECT stage, at, released_by AS by FROM releases WHERE course_id = ?';
  return new Map(db.all<{ stage: number; at: number; by: string }>(sql, course).map((row) => [row.stage, row]));
}

/** The start of the last minute that is on time. */
export function dueTime(settings: Course, stage: number, student: Student = ANYBODY): number | undefined {
  const [moment, zone] = [dueMomentOf(settings, stage, student), settings.timezone ?? 'UTC'];
  return moment === undefined ? undefined : times.memo(`${moment} ${zone}`);
}

/** By the student's row: the team that they were in when the stage fell due, or was released. Nobody who was alone is in it. */
export function teamsAt(arena: Arena, course: number, settings: Course, stage: number): Map<number, string> {
  if (!hasTeams(settings, stage)) return new Map();
  const [due = Infinity, released = Infinity] = [dueTime(settings, stage), releasesOf(arena, course).get(stage)?.at];
  const changes = arena.db.all<{ student: number; team: string }>(
    `SELECT student_id AS student, team FROM team_changes JOIN students ON students.id = student_id
     WHERE course_id = ? AND (stage = ? OR (stage IS NULL AND at < ?)) ORDER BY stage IS NOT NULL, team_changes.id`,
    ...[course, stage, Math.min(due + MINUTE_MS, released, Number.MAX_SAFE_INTEGER)],
  );
  const teams = new Map(changes.map(({ student, team }) => [student, team]));
  const sizes = new Map<string, number>();
  for (const team of teams.values()) sizes.set(team, (sizes.get(team) ?? 0) + 1);
  return new Map([...teams].filter(([, team]) => sizes.get(team) !== 1));
}

/** The student and their teammates at a stage, by their rows' ids. */
export function teamOf(arena: Arena, student: StudentRow, settings: Course, stage: number): number[] {
  const teams = teamsAt(arena, student.course_id, settings, stage);
  const own = teams.get(student.id);
  return own === undefined ? [student.id] : [...teams].flatMap(([id, team]) => (team === own ? id : []));
}

export function classListOf(arena: Arena, course: number, { course: settings, stages }: CourseGame): ClassList {
  const teams = stages.map(({ number }) => [number, teamsAt(arena, course, settings, number)] as const);
  const extensions = arena.db.all<{ student: number; stage: number; due: string }>(
    'SELECT student_id AS student, stage, due FROM extensions JOIN students ON id = student_id WHERE course_id = ?',
    course,
  );
  return {
    source: `course ${course} at ${new URL(arena.origin).hostname}`,
    stages: [...releasesOf(arena, course).keys()],
    students: studentsOf(arena, course).map(({ id, record_id, name, login, section, dropped }) => ({
      ...{ id: record_id, name, login: login ?? undefined, section: section ?? undefined, isDropped: dropped === 1 },
      extensions: new Map(extensions.filter(({ student }) => student === id).map(({ stage, due }) => [stage, due])),
      teams: new Map(teams.flatMap(([stage, all]) => (all.has(id) ? [[stage, all.get(id) ?? '']] : []))),
    })),
  };
}
