// Brings up to date all that follows from the grades: their history, what students see, and what the LMS is to get.
import type { Student } from '@ludus/grading';
import { isPastDue, type HostedTerm, type StageStanding } from '@ludus/grading/hosted';
import { queueDeliveries } from '../lms/outbox.js';
import { studentsOf, type StudentRow } from '../people/students.js';
import { wake } from '../platform/worker.js';
import { MINUTE_MS } from '../times.js';
import { dueTime, releasesOf } from './class-list.js';
import { termOf, type Assignments } from './course.js';

export interface ReleasedGrade {
  readonly stage: number;
  /** Null if they are excused. */
  readonly score: number | null;
  readonly max_score: number;
}

export interface Standing {
  readonly row: StudentRow;
  readonly student: Student;
  readonly total: ReturnType<HostedTerm['standingOf']>['total'];
  readonly stages: ReadonlyMap<number, StageStanding>;
}

export function releasedGrades({ arena }: Pick<Assignments, 'arena'>, student: number): Map<number, ReleasedGrade> {
  const rows = arena.db.all<ReleasedGrade>(
    'SELECT stage, score, max_score FROM released_grades WHERE student_id = ?',
    student,
  );
  return new Map(rows.map((row) => [row.stage, row]));
}

/** Of the class as it is now, by name; or of these students, whether or not they are still in it. */
export function standingsOf(assignments: Assignments, only?: readonly StudentRow[]): Standing[] {
  const term = termOf(assignments);
  const students = new Map((only ? term.everyone : term.students).map((student) => [student.id, student]));
  const now = new Date().toISOString();
  return (only ?? studentsOf(assignments.arena, assignments.course.id)).flatMap((row) => {
    const student = students.get(row.record_id);
    return student ? { row, student, ...term.standingOf(student, now) } : [];
  });
}

/** Why a release does not reach this grade yet. Whoever has a later date than the class could otherwise fish for cases. */
export function whyHeld(assignments: Assignments, { grade, note, team }: StageStanding): string | undefined {
  if (note !== undefined) return grade.excused ? undefined : note;
  const { course } = termOf(assignments, true).syllabus;
  const now = new Date().toISOString();
  const hasTime = (member: Student): boolean =>
    isPastDue(course, grade.stage, member, now) === false &&
    (dueTime(course, grade.stage, member) ?? 0) > (dueTime(course, grade.stage) ?? 0);
  return team.some(hasTime) ? 'their own date is still to come' : undefined;
}

export function settle(assignments: Assignments): void {
  const { arena, course } = assignments;
  const { db } = arena;
  const term = termOf(assignments);
  const settings = term.syllabus.course;
  const released = [...releasesOf(arena, course.id).keys()];
  db.transaction(() => {
    term.keepHistory();
    const own = 'SELECT id FROM students WHERE course_id = ?';
    const graded = released.filter((number) => assignments.syllabus.stages.some((stage) => stage.number === number));
    db.run(
      `DELETE FROM released_grades WHERE student_id IN (${own}) AND stage NOT IN (SELECT value FROM json_each(?))`,
      course.id,
      JSON.stringify(graded),
    );
    let next = Number.MAX_SAFE_INTEGER;
    for (const { row, student, stages } of graded.length > 0 ? standingsOf(assignments) : [])
      for (const [stage, standing] of [...stages].filter(([number]) => graded.includes(number))) {
        if (!standing.isWaiting) publish(assignments, row, standing);
        const over = (dueTime(settings, stage, student) ?? -Infinity) + (settings.late.graceMinutes + 1) * MINUTE_MS;
        if (over > Date.now()) next = Math.min(next, over);
      }
    queueDeliveries(arena, course.id);
    const isDone = term.lacking().length === 0;
    db.run(
      'UPDATE assignments SET settled = iif(?, stamp, NULL), settle_at = ? WHERE course_id = ?',
      Number(isDone),
      next,
      course.id,
    );
  });
  wake(arena);
}

function publish(assignments: Assignments, { id }: StudentRow, standing: StageStanding): void {
  const { db } = assignments.arena;
  const { stage, score, maxScore } = standing.grade;
  if (whyHeld(assignments, standing) === undefined)
    db.run(
      'INSERT OR REPLACE INTO released_grades VALUES (?, ?, ?, ?, ?)',
      id,
      stage,
      score,
      maxScore,
      standing.submittedAt ?? null,
    );
  else db.run('DELETE FROM released_grades WHERE student_id = ? AND stage = ?', id, stage);
}
