// One student's hand-ins at one stage, each with its time, in the order in which they were made.
import { listOf, type Track } from '@ludus/core';
import type { Course } from '../course/course.js';
import { chargesLateness, clockMinutes, latenessOf } from '../course/lateness.js';
import type { Student } from '../grade/class.js';
import type { StageOutcome } from '../grade/submission.js';
import type { Fact, ImportedGrade } from '../record/facts.js';
import { isSameTime, type StatedTime } from '../sheets/times.js';
import type { Arrival } from './arrivals.js';
import type { Attempt } from './entry.js';
import type { Stated } from './stated-times.js';

export interface AttemptSources {
  readonly course: Course;
  readonly stage: number;
  readonly student: Student;
  /** That which a sheet gives them, in place of their download's. */
  readonly track?: Track;
  readonly stated: ReadonlyMap<Arrival | string, readonly Stated[]>;
  outcomeOf(attempt: Attempt): StageOutcome;
}

const isTimed = ({ submittedAt, lateMinutes }: StatedTime): boolean =>
  submittedAt !== undefined || lateMinutes !== undefined;

/** The attempt behind an imported grade, whose lateness stands as it was unless a sheet gives a time. */
export function importedAttempt(sources: AttemptSources, fact: Fact<'import'>, grade: ImportedGrade): Attempt {
  const stated = sources.stated.get(sources.student.id)?.findLast(({ sheet }) => sheet.kind === 'times');
  const attempt: Attempt = {
    work: grade.check ?? '',
    isImported: true,
    source: fact.source,
    timing: { markedLate: false, submittedAt: stated?.submittedAt, lateMinutes: stated?.lateMinutes },
    timeSource: stated?.sheet.source,
    lateness: stated ? undefined : grade.lateness,
    tidied: grade.tidied,
    feedbackName: grade.feedbackName,
    flags: [],
    outcome: () =>
      grade.problem === undefined ? sources.outcomeOf(attempt) : { problem: grade.problem, cause: undefined },
  };
  return attempt;
}

/** By their stated times. One with no time comes after all that arrived before it. */
export function attemptsOf(sources: AttemptSources, arrivals: readonly Arrival[], imported?: Attempt): Attempt[] {
  const { course, stage } = sources;
  const due = course.due.get(stage);
  let latest = Number.MIN_SAFE_INTEGER;
  const dated = arrivals.map((arrival) => {
    const attempt = attemptOf(sources, arrival);
    const { submittedAt, lateMinutes } = attempt.timing;
    const zone = course.timezone ?? 'UTC';
    let time = latest;
    if (submittedAt !== undefined && arrivals.length > 1) time = clockMinutes(submittedAt, zone);
    else if (lateMinutes !== undefined && lateMinutes > 0)
      time = (due === undefined ? 0 : clockMinutes(due, zone)) + lateMinutes;
    else if (isBeforeLateWork(arrival, arrivals)) time = -Infinity;
    latest = Math.max(latest, time);
    return { arrival, attempt, time };
  });
  const attempts: Attempt[] = [];
  for (const { arrival, attempt } of dated.sort((a, b) => (a.time === b.time ? 0 : a.time - b.time))) {
    const earlier = attempts.at(-1) ?? imported;
    attempts.push(earlier ? following(sources, attempt, earlier, arrival) : attempt);
  }
  return attempts;
}

/** Canvas has both given it a lower number than some late work, and called it on time. */
function isBeforeLateWork({ handIn: { upload, markedLate } }: Arrival, arrivals: readonly Arrival[]): boolean {
  return (
    upload !== undefined &&
    !markedLate &&
    arrivals.some(({ handIn }) => handIn.markedLate && (handIn.upload?.number ?? 0) > upload.number)
  );
}

function attemptOf(sources: AttemptSources, arrival: Arrival): Attempt {
  const { course, stage, student, track, stated } = sources;
  const { handIn, download, source, place, isGroups } = arrival;
  const words = stated.get(arrival) ?? [];
  const last = words.at(-1);
  const timing = {
    markedLate: handIn.markedLate || words.some(({ markedLate }) => markedLate),
    submittedAt: last?.submittedAt ?? handIn.submittedAt,
    lateMinutes: last?.lateMinutes,
  };
  const flags: string[] = [];
  const rival = words.findLast((one) => one.sheet.kind === 'times' && last && !isSameTime(one, last));
  if (rival)
    flags.push(
      `it has been given different times, in ${listOf([...new Set(words.map(({ sheet }) => sheet.source))])}. Keep only the right one.`,
    );
  if (words.findLast(({ sheet }) => sheet.kind === 'roster')?.isDraft)
    flags.push('Moodle has it as a draft that was never submitted. It is graded all the same.');
  const byClock = { ...timing, lateMinutes: undefined };
  if (
    last?.sheet.kind === 'roster' &&
    timing.lateMinutes === 0 &&
    latenessOf(course, stage, student, byClock).penalty > 0
  )
    flags.push("it came after the course file's due date, but Moodle does not call it late, so nothing was taken off.");
  const { work, tidied, feedbackName, upload, refused, label } = handIn;
  const attempt: Attempt = {
    ...{ work, tidied, feedbackName, upload, refused, label, source, place, timing, flags, isGroups },
    track: track ?? download.track,
    timeSource: last?.sheet.source,
    outcome: () => sources.outcomeOf(attempt),
  };
  return attempt;
}

/** New work cannot have come sooner than the work before it, so it never sheds that one's lateness unseen. */
function following(
  { course, stage, student }: AttemptSources,
  attempt: Attempt,
  earlier: Attempt,
  { download }: Arrival,
): Attempt {
  const flagged = (flag: string, changes: Partial<Attempt> = {}): Attempt => ({
    ...attempt,
    ...changes,
    flags: [...attempt.flags, flag],
  });
  if ((attempt.upload?.number ?? Infinity) < (earlier.upload?.number ?? 0) && !isTimed(attempt.timing))
    return flagged(
      `the work in ${attempt.source} counts as the latest, but Canvas's numbers say that ${earlier.source} has newer. If so, take ${attempt.source} back.`,
    );
  if (!chargesLateness(course.late)) return attempt;
  const stale = `it is new work, and has only the time of the work before it. Give its own with --times.`;
  if (isTimed(attempt.timing))
    return attempt.timeSource && isSameTime(attempt.timing, earlier.timing) && !earlier.isImported
      ? flagged(stale)
      : attempt;
  if (download.layout === 'canvas' && !attempt.timing.markedLate) return attempt;
  const { timing, timeSource, lateness } = earlier;
  if ((lateness ?? latenessOf(course, stage, student, timing)).days)
    return flagged(stale, { timing, timeSource, lateness });
  const needsTime = download.layout !== 'canvas' && course.due.has(stage) && !earlier.isImported;
  return needsTime
    ? flagged('it is new work with no time, so it counts as on time. Give its time with --times.')
    : attempt;
}
