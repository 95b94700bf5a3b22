// From checked submissions to students' grades: teams, lateness and people's marks.
import { at, listOf } from '@ludus/core';
import type { Enrolment, Lateness, Mark, StageGrade, Student, StudentGrade, Submission } from './class.js';
import type { Course } from '../course/course.js';
import { latenessOf } from '../course/lateness.js';
import type { CourseStage } from '../check/course-game.js';
import type { BatchResult } from './batch.js';
import type { StageOutcome } from './submission.js';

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

interface Candidate {
  readonly author: Student;
  readonly outcome: StageOutcome;
  readonly lateness: Lateness;
  readonly score: number;
}

const round = (points: number): number => Math.round(points * 100) / 100;

export function settle(
  course: Course,
  stages: readonly CourseStage[],
  list: ClassList,
  outcomes: BatchResult['outcomes'],
): Settled[] {
  const members = stages.map(({ number }) => {
    const teams = new Map<string | undefined, Student[]>();
    for (const student of list.students) {
      const team = list.teams?.teamOf(student.id, number);
      if (team !== undefined) teams.set(team, [...(teams.get(team) ?? []), student]);
    }
    return teams;
  });

  function candidate(author: Student, work: Submission, index: number, team: readonly Student[]): Candidate {
    const outcome = at(outcomes.get(work) ?? [], index);
    const timing = { markedLate: work.markedLate, submittedAt: list.times?.get(author.id) ?? work.submittedAt };
    // One member's extension is the team's.
    const lateness = team
      .map((member) => latenessOf(course, at(stages, index).number, member, timing))
      .reduce((best, next) => (next.penalty < best.penalty || (best.late && !next.late) ? next : best));
    return {
      author,
      outcome,
      lateness,
      score: 'problem' in outcome ? Infinity : outcome.result.score * (1 - lateness.penalty),
    };
  }

  return list.students.map((student): Settled => {
    const flags = new Set<string>();
    const keys: (string | undefined)[] = [];
    const marks = (list.marks?.get(student.id) ?? []).filter(
      ({ stage }) => stage === undefined || stages.some(({ number }) => number === stage),
    );
    const grades = stages.map(({ number, stage, settings }, index): StageGrade => {
      const team = list.teams?.teamOf(student.id, number);
      const group = at(members, index).get(team) ?? [student];
      const candidates = group.flatMap((author) => {
        const work = list.work.get(author.id);
        return work ? [candidate(author, work, index, group)] : [];
      });
      // The best of a team's work counts, which cannot be known while some of it is not graded.
      const [best] = candidates.toSorted((a, b) => (a.score === b.score ? 0 : b.score - a.score));
      if (new Set(candidates.map(({ outcome }) => ('key' in outcome ? outcome.key : undefined))).size > 1) {
        const authors = listOf(candidates.map(({ author }) => author.name));
        flags.add(`Stage ${number}: in team ${team}, ${authors} handed in different work. The best counts for all.`);
      }
      if (best?.lateness.late && best.lateness.days === null)
        flags.add('Marked late, but by how much is not known, so nothing was taken off. Give the time with --times.');
      if (best && 'result' in best.outcome && best.outcome.result.nearLimit)
        flags.add(`Stage ${number} came within 20% of a time limit, so another machine might give another score.`);
      const unsteady = best && 'result' in best.outcome ? best.outcome.evidence.unsteady : undefined;
      if (unsteady)
        flags.add(
          `Stage ${number}: the player did not do the same twice in case ${listOf(unsteady.map(String))}, so a regrade might give another score.`,
        );
      keys.push(best && 'key' in best.outcome ? best.outcome.key : undefined);
      const grade = { stage: number, title: stage.title, maxScore: settings.points, team, ...judge(best, student) };
      return {
        ...grade,
        ...withMarks(
          grade,
          marks.filter((mark) => mark.stage === number),
        ),
      };
    });

    const has = (status: StageGrade['status']): boolean => grades.some((grade) => grade.status === status);
    const sum = (key: 'score' | 'maxScore'): number => grades.reduce((total, grade) => total + (grade[key] ?? 0), 0);
    const status = has('not-graded') ? 'not-graded' : has('graded') ? 'graded' : 'missing';
    const total = { status, score: status === 'not-graded' ? null : sum('score'), maxScore: sum('maxScore') } as const;
    const grade: StudentGrade = {
      ...student,
      ...withMarks(
        total,
        marks.filter(({ stage }) => stage === undefined),
      ),
      late: grades.some(({ lateness }) => lateness?.late),
      stages: grades,
      marks,
      tidied: list.work.get(student.id)?.tidied ?? [],
      flags: [...flags],
    };
    return { grade, keys };
  });
}

function judge(best: Candidate | undefined, student: Student): Omit<StageGrade, 'stage' | 'title' | 'maxScore'> {
  if (!best) return { status: 'missing', score: 0, note: 'Nothing was handed in.' };
  const { outcome, lateness, author, score } = best;
  if ('problem' in outcome)
    return {
      status: 'not-graded',
      score: null,
      lateness,
      note: `Not graded, through no fault of the submission: ${outcome.problem}`,
    };
  const note = author === student ? undefined : 'This is the work that a teammate handed in.';
  return { status: 'graded', score, result: outcome.result, evidence: outcome.evidence, lateness, note };
}

type Points = Pick<StageGrade, 'status' | 'score' | 'maxScore'>;

/** The last override has the last word. Nothing is added to a score that is not known. */
function withMarks({ status, score, maxScore }: Points, marks: readonly Mark[]): Points {
  const added = marks.filter(({ kind }) => kind === 'add');
  const most = round(added.reduce((total, { outOf }) => total + outOf, maxScore));
  const override = marks.findLast(({ kind }) => kind === 'override');
  if (override) return { status: 'graded', score: override.points, maxScore: most };
  const total =
    score === null
      ? null
      : round(
          Math.max(
            0,
            added.reduce((sum, { points }) => sum + points, score),
          ),
        );
  return { status, score: total, maxScore: most };
}
