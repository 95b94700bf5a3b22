// Hand-ins in the database, and their practice checks. Their files are in the course's record.
import { allGraded, gradeSubmission, stageNumbered, type TidiedWork } from '@ludus/grading';
import { practiceSeed } from '@ludus/grading/check';
import { HostedRecord } from '@ludus/grading/hosted';
import { failuresToShow } from '@ludus/viewer';
import type { Arena } from '../arena.js';
import type { StudentRow } from '../people/students.js';
import { checkQueue, type CheckStatus } from '../platform/check-queue.js';
import type { Bench, TaskSource } from '../platform/worker.js';
import { conditionsOf } from '../stored-course.js';
import { readReport, reportText, type Report } from '../stored-report.js';
import { openAssignments, type Assignments } from './course.js';

export interface HandIn {
  readonly id: number;
  readonly student_id: number;
  readonly course_id: number;
  /** The student's. */
  readonly name: string;
  readonly stage: number;
  readonly arrived_at: number;
  /** The hash under which the record has its files. */
  readonly work: string;
  /** These are of its practice check. */
  readonly status: CheckStatus;
  readonly passed: number | null;
  readonly summary: string | null;
}

const HAND_INS = 'SELECT hand_ins.*, course_id, name FROM hand_ins JOIN students ON students.id = student_id';

export const handInById = ({ db }: Arena, id: number): HandIn | undefined =>
  db.get(`${HAND_INS} WHERE hand_ins.id = ?`, id);

/** The latest first. */
export function handInsOf({ db }: Arena, students: readonly Pick<StudentRow, 'id'>[], stage: number): HandIn[] {
  const sql = `${HAND_INS} WHERE student_id IN (SELECT value FROM json_each(?)) AND stage = ? ORDER BY arrived_at DESC, hand_ins.id DESC`;
  return db.all(sql, JSON.stringify(students.map(({ id }) => id)), stage);
}

/** It names the hand-in, and shows that the files are those that came. */
export const receiptOf = ({ id, work }: Pick<HandIn, 'id' | 'work'>): string => `${id}-${work.slice(0, 8)}`;

/** When this returns, it is on the disk. */
export function addHandIn(
  { arena, record, syllabus }: Assignments,
  student: StudentRow,
  stage: number,
  work: TidiedWork,
  time: number,
): HandIn {
  const hash = HostedRecord.hashOf(work);
  return arena.db.transaction(() => {
    const { id } = arena.db.run(
      'INSERT INTO hand_ins (student_id, stage, arrived_at, work) VALUES (?, ?, ?, ?)',
      student.id,
      stage,
      time,
      hash,
    );
    const author = { id: student.record_id, name: student.name };
    record.handIn(
      syllabus,
      stage,
      author,
      work,
      new Date(time).toISOString(),
      `hand-in ${receiptOf({ id, work: hash })}`,
    );
    keepPractice(arena, id, { version: 1, stages: [], tidied: work.tidied });
    return handInById(arena, id) as HandIn;
  });
}

export function practiceOf({ db }: Arena, id: number): Report {
  return readReport(db.get('SELECT report FROM practice_checks WHERE hand_in_id = ?', id), `hand-in ${id}`);
}

function keepPractice({ db }: Arena, id: number, report: Report): void {
  db.run('INSERT OR REPLACE INTO practice_checks SELECT id, ? FROM hand_ins WHERE id = ?', reportText(report), id);
}

/** The very cases of `ludus check` and of the studio, so that a hand-in tells nothing of those that are graded. */
export function practiceChecks(bench: Bench): TaskSource {
  const { arena, pool } = bench;
  return checkQueue(bench, 'hand_ins', async (id, width) => {
    const handIn = handInById(arena, id);
    const assignments = handIn && (await openAssignments(arena, handIn.course_id));
    if (!handIn || !assignments) return;
    const { syllabus, record } = assignments;
    const outcomes = await gradeSubmission(
      { syllabus, conditions: conditionsOf(syllabus), pool },
      { files: record.filesOf(handIn.work) },
      { stages: [stageNumbered(syllabus, handIn.stage)], seeds: practiceSeed, width, impatient: true },
    );
    const stages = allGraded(outcomes).map(({ result }) => ({ ...result, failures: failuresToShow(result) }));
    const { passed, summary = '', failures: [first] = [] } = stages[0] ?? {};
    arena.db.transaction(() => {
      keepPractice(arena, id, { ...practiceOf(arena, id), stages });
      arena.db.run(
        `UPDATE hand_ins SET status = 'checked', passed = ?, summary = ?, failure_code = ?, failure = ? WHERE id = ?`,
        ...[
          Number(passed),
          summary,
          first?.diagnosis?.cause ?? first?.code ?? null,
          first?.diagnosis?.title ?? first?.message ?? null,
          id,
        ],
      );
    });
  });
}
