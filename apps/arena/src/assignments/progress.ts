// How far a class has got with a stage.
import { MARK_FLAGS } from '@ludus/grading';
import type { StageStanding } from '@ludus/grading/hosted';
import type { StudentRow } from '../people/students.js';
import { DAY_MS } from '../times.js';
import { teamsAt } from './class-list.js';
import type { Assignments } from './course.js';
import { whyHeld, type Standing } from './settle.js';

const WEEK_MS = 7 * DAY_MS;
const COMMONEST = 8;

export interface Progress {
  readonly students: number;
  /** With their teammates. */
  readonly handedIn: number;
  readonly waiting: number;
  readonly unmarked: number;
  /** Their marks were given for other work than now counts. */
  readonly markedEarlier: number;
  /** Through no fault of theirs, or because marks conflict. */
  readonly notGraded: number;
  /** Those whom a release reaches. */
  readonly ready: number;
  /** Of those, the ones who get 0 for having no work. */
  readonly missing: number;
}

export function progressOf(assignments: Assignments, standings: readonly Standing[], stage: number): Progress {
  const all = standings.flatMap(({ stages }) => stages.get(stage) ?? []);
  const count = (test: (one: StageStanding) => unknown): number => all.filter(test).length;
  const ready = all.filter((one) => !one.isWaiting && whyHeld(assignments, one) === undefined);
  return {
    students: standings.length,
    handedIn: count(({ works, grade }) => works.length > 0 || grade.result),
    waiting: count(({ isWaiting }) => isWaiting),
    unmarked: count(({ note }) => note === 'not marked yet'),
    markedEarlier: count(({ flags }) => flags.some((flag) => flag.includes(MARK_FLAGS.forOtherWork))),
    notGraded: count(({ note, isWaiting }) => note === 'not graded' && !isWaiting),
    ready: ready.length,
    missing: ready.filter(({ grade }) => grade.status === 'missing' && !grade.excused).length,
  };
}

/** Those with no hand-in, each with when they or a teammate last typed in the studio. */
export function withoutWork(
  assignments: Assignments,
  standings: readonly Standing[],
  stage: number,
): { row: StudentRow; typedAt?: number }[] {
  const { arena, course, syllabus } = assignments;
  const teams = teamsAt(arena, course.id, syllabus.course, stage);
  const drafts = arena.db.all<{ id: number; at: number }>(
    'SELECT id, saved_at AS at FROM drafts JOIN students USING (user_id, course_id) WHERE course_id = ? ORDER BY saved_at',
    course.id,
  );
  const typed = new Map(drafts.map(({ id, at }) => [teams.get(id) ?? id, at]));
  return standings
    .filter(({ stages }) => {
      const { works = [], grade } = stages.get(stage) ?? {};
      return works.length === 0 && !grade?.result && !grade?.excused;
    })
    .map(({ row }) => ({ row, typedAt: typed.get(teams.get(row.id) ?? row.id) }));
}

export interface CommonFailure {
  /** How many met it. */
  readonly students: number;
  readonly failure: string;
  /** A hand-in that shows it. */
  readonly example: number;
}

/** In the practice checks of these students' hand-ins of the last seven days. */
export function commonFailures({ arena }: Assignments, standings: readonly Standing[], stage: number): CommonFailure[] {
  return arena.db.all(
    `SELECT count(DISTINCT student_id) AS students, failure, max(id) AS example FROM hand_ins
     WHERE student_id IN (SELECT value FROM json_each(?)) AND stage = ? AND arrived_at > ? AND NOT passed AND failure_code IS NOT NULL
     GROUP BY failure_code ORDER BY students DESC LIMIT ${COMMONEST}`,
    ...[JSON.stringify(standings.map(({ row }) => row.id)), stage, Date.now() - WEEK_MS],
  );
}
