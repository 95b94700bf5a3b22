// What holds for one student at one stage. It needs no grade, so it is quick on the busiest night.
import { plural } from '@ludus/core';
import { latenessOf, type Course, type Lateness, type Student } from '@ludus/grading';
import { studentById, type StudentRow } from '../people/students.js';
import { zonedText } from '../times.js';
import { ANYBODY, dueTime, teamOf } from './class-list.js';
import type { Assignments } from './course.js';
import { handInsOf, type HandIn } from './hand-ins.js';

export const NOT_ON_THE_LIST = 'You are no longer on the list of this class. If that is wrong, tell your instructor.';

export interface Terms {
  /** Theirs, with any extension. */
  readonly due?: number;
  readonly isExtended: boolean;
  /** The student among them. */
  readonly team: readonly StudentRow[];
  /** The team's, the latest first. */
  readonly handIns: readonly HandIn[];
  readonly triesLeft?: number;
  /** How late work is that comes at this time, before any slip days. */
  latenessAt(time: number, slipDays?: number): Lateness;
}

export function termsOf({ arena, syllabus: { course } }: Assignments, student: StudentRow, stage: number): Terms {
  const team = teamOf(arena, student, course, stage).flatMap((id) => studentById(arena, id) ?? []);
  const sql = 'SELECT due FROM extensions WHERE student_id = ? AND stage = ?';
  // One member's extension is the team's.
  const [latest] = team
    .map(({ id, record_id, name, login, section }) => {
      const member: Student = { id: record_id, name, aliases: login ? [login] : [], section: section ?? undefined };
      const own = arena.db.get<{ due: string }>(sql, id, stage);
      const settings: Course = own
        ? { ...course, extensions: new Map([...course.extensions, [record_id, new Map([[stage, own]])]]) }
        : course;
      return { member, settings, due: dueTime(settings, stage, member) };
    })
    .sort((a, b) => (b.due ?? 0) - (a.due ?? 0));
  const handIns = handInsOf(arena, team, stage);
  const limit = course.attempts?.limit;
  return {
    ...{ team, handIns, due: latest?.due, isExtended: (latest?.due ?? 0) > (dueTime(course, stage) ?? 0) },
    triesLeft: limit && Math.max(0, limit - handIns.filter(({ student_id: id }) => id === student.id).length),
    latenessAt: (time, slipDays) =>
      latenessOf(
        latest?.settings ?? course,
        stage,
        latest?.member ?? ANYBODY,
        { submittedAt: new Date(time).toISOString(), markedLate: false },
        slipDays,
      ),
  };
}

/** Why they cannot hand in at this time, if they cannot. */
export function whyRefused(
  { course, syllabus }: Assignments,
  student: StudentRow,
  terms: Terms,
  time: number,
): string | undefined {
  const { attempts, late, winBack } = syllabus.course;
  if (course.closed) return 'This course is closed, so it takes no more work.';
  if (student.dropped) return NOT_ON_THE_LIST;
  if (terms.triesLeft === 0)
    return `You have used your ${plural(attempts?.limit ?? 0, 'try', 'tries')} at this stage. You can still check your work in the studio, or with ludus check.`;
  const wouldReplace =
    attempts?.counts !== 'best' && !winBack && terms.handIns.some(({ student_id: id }) => id === student.id);
  if (wouldReplace && terms.latenessAt(time, late.slipDays).penalty === 1)
    return 'It is so late that new work would earn nothing in the checks, so your earlier hand-in stands. If you need more time, ask your instructor.';
  return undefined;
}

/** What a student should know before handing in, a sentence each. */
export function termsText({ syllabus, course }: Assignments, terms: Terms): string[] {
  const { attempts, late, winBack } = syllabus.course;
  const { due, isExtended, triesLeft, team, handIns } = terms;
  const now = terms.latenessAt(Date.now());
  const cost =
    now.penalty > 0
      ? `, which costs ${Math.round(now.penalty * 100)}% of what it earns in the checks${late.slipDays ? ' unless you have slip days left' : ''}`
      : '';
  const isBest = attempts?.counts === 'best';
  const mayLower = now.penalty > 0 && handIns.length > 0 && !isBest && !winBack;
  return [
    due === undefined
      ? 'There is no due date.'
      : `Due ${zonedText(due, course.timezone)}${isExtended ? ', which is your own date' : ''}.`,
    ...(now.late ? [`Work handed in now is ${plural(now.days ?? 0, 'day')} late${cost}.`] : []),
    `Your ${isBest ? 'best' : 'latest'} hand-in counts${mayLower ? ', even if it earns less than the one before' : ''}.`,
    ...(winBack && now.late
      ? [`New work wins back ${Math.round(winBack.share * 100)}% of the points that it gains.`]
      : []),
    ...(triesLeft === undefined ? [] : [`You have ${plural(triesLeft, 'try', 'tries')} left.`]),
    ...(team.length > 1 ? ['One hand-in is enough for your whole team.'] : []),
  ];
}
