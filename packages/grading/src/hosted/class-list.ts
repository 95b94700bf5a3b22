// What a server knows of its class, as the facts and settings that sheets and a course file would have given.
import { isInputError } from '@ludus/core';
import type { Course } from '../course/course.js';
import type { Extension } from '../course/deadlines.js';
import { refOf, type NewFact } from '../record/facts.js';
import { readRoster } from '../sheets/roster.js';
import { tableFile } from '../sheets/sheet.js';

export interface ListedStudent {
  /** Neither this nor the name may change once the record has anything of theirs. */
  readonly id: string;
  readonly name: string;
  readonly login?: string;
  readonly section?: string;
  readonly isDropped: boolean;
  /** By the stage's number: a due date of their own, as the course file would have it. */
  readonly extensions: ReadonlyMap<number, string>;
  /** By the stage's number. */
  readonly teams: ReadonlyMap<number, string>;
}

export interface ClassList {
  /** What the record calls the list. */
  readonly source: string;
  readonly students: readonly ListedStudent[];
  /** Stages that are graded even if nobody has handed anything in. */
  readonly stages: readonly number[];
}

const HEADERS = ['student number', 'name', 'login', 'section'];

/** Whether a roster can hold this id, and gives it back unchanged. */
export function isUsableId(id: string): boolean {
  try {
    return readRoster(tableFile('', [HEADERS, [id, 'A name', '', '']])).students[0]?.id === id;
  } catch (error) {
    if (!isInputError(error)) throw error;
    return false;
  }
}

/** `stages` are all that the course has. */
export function factsOf({ source, students }: ClassList, stages: readonly number[]): NewFact[] {
  if (students.length === 0) return [];
  // People choose their own logins, and must not get somebody else's extension by choosing that person's id.
  const ids = new Set(students.map(({ id }) => id.toLowerCase()));
  const table = students.map(({ id, name, login = '', section = '' }) => [
    id,
    name,
    ids.has(login.toLowerCase()) ? '' : login,
    section,
  ]);
  const teams = stages.map((stage): NewFact => {
    const rows = students.flatMap((student) => {
      const team = student.teams.get(stage);
      return team === undefined ? [] : { student: refOf(student), team, stages: [stage] };
    });
    return { kind: 'teams', source, stages: [stage], rows };
  });
  return [{ kind: 'roster', source, stages, table: [HEADERS, ...table] }, ...teams];
}

export function withClass(course: Course, { students }: ClassList): Course {
  const extensions = new Map(course.extensions);
  for (const { id, extensions: own } of students) {
    const dates = [...own].filter(([stage]) => course.due.has(stage));
    if (dates.length === 0) continue;
    const added = dates.map(([stage, due]): [number, Extension] => [stage, { due }]);
    extensions.set(id, new Map([...(extensions.get(id) ?? []), ...added]));
  }
  const dropped = students.filter(({ isDropped }) => isDropped).map(({ id }) => id);
  return { ...course, extensions, dropped: [...new Set([...(course.dropped ?? []), ...dropped])] };
}
