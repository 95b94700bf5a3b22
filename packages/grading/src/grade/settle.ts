// Grades for a class that is given as a list, with one submission each, and not as a record.
import { at } from '@ludus/core';
import type { CourseStage } from '../check/course-game.js';
import type { Course } from '../course/course.js';
import { rubricOf } from '../course/marking.js';
import type { Attempt, Entry } from '../term/entry.js';
import { settleStages, totalGrade } from '../term/settle.js';
import type { BatchResult } from './batch.js';
import type { Enrolment, Mark, Student, StudentGrade } from './class.js';

export interface ClassList extends Enrolment {
  readonly teams?: { teamOf(studentId: string, stage: number): string | undefined };
  /** By the student's id. */
  readonly marks?: ReadonlyMap<string, readonly Mark[]>;
  readonly times?: ReadonlyMap<string, string>;
}

export interface Settled {
  readonly grade: StudentGrade;
  /** By stage: where the cache has the whole result. */
  readonly keys: readonly (string | undefined)[];
}

export function settle(
  course: Course,
  stages: readonly CourseStage[],
  list: ClassList,
  outcomes: BatchResult['outcomes'],
): Settled[] {
  const marksOf = ({ id }: Student, stage: number | undefined): Mark[] =>
    (list.marks?.get(id) ?? []).filter((mark) => mark.stage === stage);
  const attemptsOf = ({ id }: Student, index: number): Attempt[] => {
    const work = list.work.get(id);
    if (!work) return [];
    const outcome = at(outcomes.get(work) ?? [], index);
    const timing = { markedLate: work.markedLate, submittedAt: list.times?.get(id) ?? work.submittedAt };
    return [
      {
        work: ('key' in outcome && outcome.key) || '',
        source: work.label,
        timing,
        tidied: work.tidied,
        flags: [],
        outcome: () => outcome,
      },
    ];
  };
  const all = settleStages(
    course,
    stages.map(({ number, stage, settings }, index) => ({
      number,
      title: stage.title,
      points: settings.points,
      rubric: rubricOf(course, number),
      entries: list.students.map((student): Entry => ({
        student,
        attempts: attemptsOf(student, index),
        team: list.teams?.teamOf(student.id, number),
        marks: marksOf(student, number),
        conflicts: [],
      })),
    })),
  );
  return list.students.map((student) => {
    const settled = all.get(student.id) ?? [];
    const total = { stages: stages.map(({ number }) => number), marks: marksOf(student, undefined), conflicts: [] };
    return {
      grade: totalGrade(student, settled, [total]),
      keys: settled.map(({ counted }) => (counted && 'key' in counted.outcome ? counted.outcome.key : undefined)),
    };
  });
}
