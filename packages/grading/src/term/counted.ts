// Which of a student's or a team's hand-ins counts, and what it is worth once lateness is taken off.
import { plural } from '@ludus/core';
import type { Course } from '../course/course.js';
import { chargesLateness, latenessOf } from '../course/lateness.js';
import type { Lateness, Student } from '../grade/class.js';
import type { StageOutcome } from '../grade/submission.js';
import type { Attempt, Entry } from './entry.js';

export interface Candidate {
  readonly author: Student;
  readonly attempt: Attempt;
  readonly outcome: StageOutcome;
  readonly lateness: Lateness;
  /** Infinite for work that is not graded, which may be the best. */
  readonly score: number;
  /** For a resubmission: the earlier work, whose points it adds to. */
  readonly base?: Candidate;
}

export interface Choice {
  readonly best?: Candidate;
  /** The latest or the best of each member, without resubmissions. */
  readonly rivals: readonly Candidate[];
  /** For the student: which of several hand-ins this is, and why. */
  readonly notes: readonly string[];
}

type Timed = Pick<Candidate, 'author' | 'attempt' | 'lateness'>;

/** `team` is the student's own entry alone, if they have none. `slipDays` are those that the student has left. */
export function chooseWork(course: Course, stage: number, team: readonly Entry[], slipDays: number): Choice {
  const { attempts: { counts = 'latest', limit = Infinity } = {}, winBack } = course;
  const timed = team.map(({ student: author, attempts }) =>
    attempts
      .slice(0, limit)
      .map((attempt): Timed => ({ author, attempt, lateness: teamLateness(course, stage, team, attempt, slipDays) })),
  );
  const scored = (one: Timed): Candidate => {
    const outcome = one.attempt.outcome();
    if ('problem' in outcome) return { ...one, outcome, score: Infinity };
    // Slip days would save nothing of no points.
    const lateness = outcome.result.score === 0 ? teamLateness(course, stage, team, one.attempt, 0) : one.lateness;
    return { ...one, outcome, lateness, score: outcome.result.score * (1 - lateness.penalty) };
  };
  const pick = (own: readonly Timed[]): Candidate[] => (counts === 'best' ? own : own.slice(-1)).map(scored);

  // Where points can be won back, late work is a resubmission unless it is the first that there is.
  const hasOnTime = timed.flat().some(({ lateness }) => !lateness.late);
  const fewestDays = Math.min(...timed.map(([first]) => (first ? (first.lateness.days ?? Infinity) : Infinity)));
  const isFirst = (one: Timed, index: number): boolean =>
    !winBack || (hasOnTime ? !one.lateness.late : index === 0 && (one.lateness.days ?? Infinity) === fewestDays);
  const firsts = timed.map((own) => pick(own.filter(isFirst)));
  const base = bestOf(firsts.flat());
  const later = timed.flatMap((own) =>
    pick(own.filter((one, index) => !isFirst(one, index) && isWelcome(course, one))),
  );
  const best = bestOf([...firsts.flat(), ...later.flatMap((one) => (base ? waysToCount(course, one, base) : []))]);

  const notes: string[] = [];
  const own = team.find(({ student }) => student === best?.author)?.attempts ?? [];
  if (best && own.length > 1 && !best.base) {
    const why =
      counts === 'best'
        ? 'the best counts'
        : winBack
          ? 'a resubmission counts only if it gains points'
          : 'the latest counts';
    notes.push(`This is hand-in ${own.indexOf(best.attempt) + 1} of ${own.length}: ${why}.`);
  }
  if (own.length > limit)
    notes.push(
      `Only the first ${limit === 1 ? 'hand-in counts' : `${plural(limit, 'hand-in')} count`} in this course.`,
    );
  return { best, rivals: firsts.flatMap((some) => bestOf(some) ?? []), notes };
}

/** One member's extension is the team's. */
function teamLateness(
  course: Course,
  stage: number,
  team: readonly Entry[],
  attempt: Attempt,
  slipDays: number,
): Lateness {
  const days = (lateness: Lateness): number => lateness.days ?? 0;
  return (
    attempt.lateness ??
    team
      .map(({ student }) => latenessOf(course, stage, student, attempt.timing, slipDays))
      .reduce((best, next) => (days(next) < days(best) || (best.late && !next.late) ? next : best))
  );
}

const isInTimeToWinBack = ({ winBack }: Course, { lateness }: Timed): boolean =>
  (lateness.days ?? 0) <= (winBack?.days ?? Infinity);

/** Work whose lateness would cost nothing cannot count as late work, or nobody would need to win points back. */
const canBeLateWork = ({ late }: Course, { lateness }: Timed): boolean =>
  chargesLateness(late) && lateness.days !== null;

function isWelcome(course: Course, one: Timed): boolean {
  return isInTimeToWinBack(course, one) || (canBeLateWork(course, one) && one.lateness.penalty < 1);
}

/** As a resubmission, or as late work. */
function waysToCount(course: Course, later: Candidate, base: Candidate): Candidate[] {
  if ('problem' in later.outcome || 'problem' in base.outcome) return [later];
  const gain = Math.max(0, later.outcome.result.score - base.outcome.result.score) * (course.winBack?.share ?? 0);
  return [
    ...(isInTimeToWinBack(course, later)
      ? [{ ...later, lateness: base.lateness, score: base.score + gain, base }]
      : []),
    ...(canBeLateWork(course, later) ? [later] : []),
  ];
}

/** Of equals, the one that spends the fewest slip days, and then the first. */
function bestOf(candidates: readonly Candidate[]): Candidate | undefined {
  const spent = ({ lateness }: Candidate): number => lateness.slipDays ?? 0;
  return candidates.toSorted((a, b) => (a.score === b.score ? spent(a) - spent(b) : b.score - a.score))[0];
}
