// Every stage and the total, as `ludus term` gives them.
import type { Track } from '@ludus/core';
import { isPastDue } from '../course/lateness.js';
import type { StageGrade, Student, StudentGrade } from '../grade/class.js';
import { noteOf } from './changes.js';
import { totalGrade } from './settle.js';
import type { Term } from './term.js';

export interface TermStage extends Pick<StageGrade, 'stage' | 'status' | 'score' | 'maxScore'> {
  /** Why the score is null: "excused", "not due yet". */
  readonly note?: string;
  readonly daysLate?: number | null;
  readonly passed?: boolean;
}

export interface TermStudent extends Student, Pick<StudentGrade, 'score' | 'maxScore' | 'flags'> {
  readonly track: Track;
  readonly stages: readonly TermStage[];
  readonly slipDaysLeft?: number;
}

/** Missing work has no score until the student's own due date has passed. The total is of the stages that have one. */
export function termGrade(term: Term, student: Student, now: string): StudentGrade {
  const { course } = term.syllabus;
  const settled = term.settledOf(student).map((one) => {
    const { stage, status, excused } = one.grade;
    const isEarly =
      status === 'missing' &&
      !excused &&
      one.team.every((member) => isPastDue(course, stage, member.student, now) !== undefined) &&
      one.team.some((member) => !isPastDue(course, stage, member.student, now));
    return isEarly ? { ...one, grade: { ...one.grade, withheld: 'not due yet' } } : one;
  });
  const counting = settled.map((one) =>
    one.grade.withheld === undefined ? one : { ...one, grade: { ...one.grade, excused: true } },
  );
  const { excused: _, ...total } = totalGrade(student, counting, term.totalsOf(student));
  return { ...total, stages: settled.map(({ grade }) => grade) };
}

export function termStudent(term: Term, grade: StudentGrade): TermStudent {
  const { id, name, section, aliases, score, maxScore, flags } = grade;
  const stages = grade.stages.map((one): TermStage => {
    const note = noteOf(one);
    return {
      stage: one.stage,
      status: one.status,
      score: note === undefined ? one.score : null,
      maxScore: one.maxScore,
      note,
      daysLate: one.lateness?.days,
      passed: one.result?.passed,
    };
  });
  const track = term.tracks.get(id) ?? grade.stages.findLast((one) => one.track)?.track ?? listedTrack(term, id);
  return {
    id,
    name,
    section,
    aliases,
    track,
    score,
    maxScore,
    stages,
    slipDaysLeft: grade.stages.at(-1)?.slipDaysLeft,
    flags,
  };
}

/** For somebody with no work: that of the downloads that came with their roster. */
function listedTrack({ people, record }: Term, id: string): Track {
  const ids = people.lists.flatMap(({ fact, members }) =>
    fact.kind === 'roster' && members.has(id) ? (fact.download ?? []) : [],
  );
  const tracks = record.facts.flatMap((fact) => (fact.kind === 'download' && ids.includes(fact.id) ? fact.track : []));
  return tracks.length > 0 && tracks.every((track) => track === 'engine') ? 'engine' : 'player';
}
