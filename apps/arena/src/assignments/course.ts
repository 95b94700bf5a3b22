// A course's assignments: its settings, its record, and the grades that follow from them.
import { InputError } from '@ludus/core';
import {
  gradingConditions,
  stageNumbered,
  type CourseGame,
  type CourseStage,
  type GradingConditions,
} from '@ludus/grading';
import { HostedRecord, rubricOf, type HostedTerm, type Regrade } from '@ludus/grading/hosted';
import type { PlayerFiles } from '@ludus/runner';
import { LRUCache } from 'lru-cache';
import type { Arena, Database } from '../arena.js';
import { courseById, type CourseRow } from '../people/records.js';
import { VERSION } from '../platform/version.js';
import { recordStore } from '../record-store.js';
import type { Requester } from '../route.js';
import { conditionsOf, filesFrom, openStoredCourse, type StoredCourse } from '../stored-course.js';
import { classListOf } from './class-list.js';

/** Reading a large course's record takes seconds, and holding it takes tens of megabytes. */
const KEEPING = { max: 100, ttl: 3_600_000, ttlAutopurge: true, updateAgeOnGet: true };

export interface AssignmentsRow extends StoredCourse {
  readonly course_id: number;
  /** JSON: those that students are offered a starter in, as after `--lang`. */
  readonly languages: string;
  readonly secret: string;
  readonly stamp: string;
}

export interface Assignments {
  readonly arena: Arena;
  readonly course: CourseRow;
  readonly row: AssignmentsRow;
  readonly syllabus: CourseGame;
  readonly record: HostedRecord;
}

export type AtStage = Assignments & { readonly stage: CourseStage };

interface Kept {
  readonly record: HostedRecord;
  last?: { readonly term: HostedTerm; readonly stamp?: string; readonly syllabus: CourseGame };
}

const kept = new WeakMap<Database, LRUCache<number, Kept>>();

export const assignmentsRow = ({ db }: Arena, course: number): AssignmentsRow | undefined =>
  db.get('SELECT * FROM assignments WHERE course_id = ?', course);

export function folderFiles({ db }: Arena, course: number, hash: string | null): PlayerFiles {
  return filesFrom(
    db,
    'SELECT name, content FROM assignment_files WHERE course_id = ? AND folder_hash = ?',
    course,
    hash,
  );
}

export function syllabusFor(arena: Arena, course: number, stored: StoredCourse): Promise<CourseGame> {
  return openStoredCourse(arena, stored, () => folderFiles(arena, course, stored.folder_hash));
}

/** They are as the database has them when this returns, so act on them before waiting for anything else. */
export async function openAssignments(arena: Arena, id: number): Promise<Assignments | undefined> {
  const before = assignmentsRow(arena, id);
  if (!before) return undefined;
  const syllabus = await syllabusFor(arena, id, before);
  const row = assignmentsRow(arena, id);
  if (row?.settings !== before.settings || row.folder_hash !== before.folder_hash) return openAssignments(arena, id);
  return { arena, row, syllabus, course: courseById(arena, id), record: keptFor(arena, row).record };
}

export async function assignmentsOf({ arena, id }: Requester, course = id('course')): Promise<Assignments> {
  const assignments = await openAssignments(arena, course);
  if (!assignments) throw new InputError('This course has no assignments yet.');
  return assignments;
}

export async function stageOf(requester: Requester): Promise<AtStage> {
  const assignments = await assignmentsOf(requester);
  return { ...assignments, stage: stageNumbered(assignments.syllabus, requester.id('stage')) };
}

/** Working them out takes a while in a large class, so `mayBeOld` takes the last that were, if the settings are the same. */
export function termOf(assignments: Assignments, mayBeOld = false): HostedTerm {
  const { arena, row, syllabus } = assignments;
  const own = keptFor(arena, row);
  const stamp = assignmentsRow(arena, row.course_id)?.stamp;
  if (own.last?.syllabus !== syllabus || !(mayBeOld || own.last.stamp === stamp))
    own.last = { term: termUnder(assignments, syllabus), stamp, syllabus };
  return own.last.term;
}

/** The grades as they would be with other settings, or after a regrade. */
export function termUnder({ arena, course, record }: Assignments, syllabus: CourseGame, regrade?: Regrade): HostedTerm {
  const term = record.term(syllabus, classListOf(arena, course.id, syllabus), regrade);
  const sql = 'SELECT key, problem FROM check_attempts WHERE course_id = ? AND problem IS NOT NULL';
  term.blame(
    new Map(arena.db.all<{ key: string; problem: string }>(sql, course.id).map(({ key, problem }) => [key, problem])),
  );
  return term;
}

export function conditionsFor({ syllabus }: Assignments): GradingConditions {
  return gradingConditions(syllabus, conditionsOf(syllabus), VERSION);
}

/** From its checks and from people together. */
export function mostPoints({ course }: CourseGame, { number, settings }: CourseStage): number {
  return rubricOf(course, number).reduce((sum, { points }) => sum + points, settings.points);
}

export const languagesOf = ({ languages }: AssignmentsRow): string[] => JSON.parse(languages) as string[];
export const stageTitle = ({ number, stage }: CourseStage): string => `Stage ${number}: ${stage.title}`;
export const stagePath = (course: number, stage: number): string => `/courses/${course}/stages/${stage}`;

function keptFor({ db }: Arena, { course_id: course, game }: AssignmentsRow): Kept {
  const cache = kept.get(db) ?? new LRUCache<number, Kept>(KEEPING);
  kept.set(db, cache);
  const own = cache.get(course) ?? { record: new HostedRecord(recordStore(db, course), game) };
  cache.set(course, own);
  return own;
}
