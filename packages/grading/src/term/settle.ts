// From what is known to grades. It is pure: the same entries and course give the same grades.
import { listOf, plural } from '@ludus/core';
import { round } from '../check/points.js';
import type { Course } from '../course/course.js';
import { markKey } from '../course/mark-titles.js';
import type { Mark, ScoreStep, StageGrade, Student, StudentGrade } from '../grade/class.js';
import { groupBy } from '../group-by.js';
import { chooseWork, type Candidate, type Choice } from './counted.js';
import type { Entry, MergedMarks, StageEntries } from './entry.js';
import { MARK_FLAGS } from './mark-flags.js';

export interface Settled {
  readonly entry: Entry;
  /** The entries of the team, or the student's own alone. */
  readonly team: readonly Entry[];
  readonly grade: StageGrade;
  readonly counted?: Candidate;
  readonly flags: readonly string[];
  /** Before this stage. */
  readonly slipDays: number;
}

/** By the student's id, in the order of the stages, which is the order in which slip days are spent. */
export function settleStages(course: Course, stages: readonly StageEntries[]): Map<string, Settled[]> {
  const all = new Map<string, Settled[]>();
  for (const stage of stages) {
    const teams = groupBy(stage.entries, ({ team, student }) =>
      team === undefined ? `alone ${student.id}` : `team ${team}`,
    );
    const expected = expectedMarks(stage);
    for (const team of teams.values())
      for (const entry of team) {
        const earlier = all.get(entry.student.id) ?? [];
        const slipDays = earlier.at(-1)?.grade.slipDaysLeft ?? course.late.slipDays ?? 0;
        all.set(entry.student.id, [...earlier, settleEntry(course, { stage, expected, entry, team, slipDays })]);
      }
  }
  return all;
}

/** The marks that all work should have: the rubric's, and any with a maximum that somebody has been given. */
function expectedMarks({ rubric, entries }: StageEntries): string[] {
  const given = entries.flatMap(({ marks }) => marks.filter(({ kind, outOf }) => kind === 'add' && outOf > 0));
  return [...groupBy([...rubric, ...given], ({ title }) => markKey(title)).values()].map(([{ title }]) => title);
}

interface Situation extends Pick<Settled, 'entry' | 'team' | 'slipDays'> {
  readonly stage: StageEntries;
  readonly expected: readonly string[];
}

function settleEntry(course: Course, situation: Situation): Settled {
  const { stage, expected, entry, team, slipDays } = situation;
  const choice = chooseWork(course, stage.number, team, slipDays);
  const { best } = choice;
  const { marks, conflicts, excusedBy, doubt } = entry;
  const isOverridden = marks.some(({ kind }) => kind === 'override');
  const lacks = ({ title }: { title: string }): boolean =>
    !marks.some((mark) => markKey(mark.title) === markKey(title));
  const graded = best && 'result' in best.outcome ? best.outcome : undefined;
  // Work that could not be opened has nothing to read.
  const needsMarks = graded && !best?.attempt.refused && !isOverridden && conflicts.length === 0;
  const unmarked = needsMarks ? expected.filter((title) => lacks({ title })) : [];

  const rubricLeft = stage.rubric.filter(lacks);
  const maxScore = rubricLeft.reduce((sum, { points }) => sum + points, graded?.result.maxScore ?? stage.points);
  const start = judge(choice, entry);
  const steps = best ? stepsOf(best) : [];
  let grade: StageGrade = {
    stage: stage.number,
    title: stage.title,
    team: entry.team,
    ...start,
    ...withMarks({ ...start, maxScore }, marks, steps),
    ...(entry.comments?.length && { comments: entry.comments }),
    ...(best?.attempt.track === 'engine' && { track: 'engine' }),
  };
  const flags = [
    ...(entry.flags ?? []),
    ...conflicts,
    ...(excusedBy === undefined ? workFlags(course, choice, entry) : []),
  ];
  if (excusedBy !== undefined) {
    const status = graded ? 'graded' : 'missing';
    grade = {
      ...grade,
      status,
      score: null,
      excused: true,
      lateness: undefined,
      note: 'You are excused from this stage, so it does not count.',
    };
  } else if (conflicts.length > 0 && !isOverridden) {
    grade = {
      ...grade,
      status: 'not-graded',
      score: null,
      note: `Not graded until its marks agree. ${conflicts.join(' ')}`,
    };
  } else if (!best && doubt && !isOverridden) {
    grade = { ...grade, withheld: doubt.short, note: 'No work has been found for you yet.' };
    flags.push(doubt.flag);
  } else if (unmarked.length > 0) {
    flags.push(`${MARK_FLAGS.unmarked} ${listOf(unmarked)}.`);
    if (rubricLeft.length > 0) grade = { ...grade, withheld: 'not marked yet' };
  }
  if (grade.score !== null) grade = { ...grade, steps };
  if (course.late.slipDays) grade = { ...grade, slipDaysLeft: slipDays - (grade.lateness?.slipDays ?? 0) };
  return { entry, team, slipDays, grade, counted: best, flags: flags.map((flag) => `Stage ${stage.number}: ${flag}`) };
}

function workFlags(course: Course, { best, rivals }: Choice, entry: Entry): string[] {
  if (!best) return [];
  const { attempt, outcome, base } = best;
  const flags = [...attempt.flags];
  if (new Set(rivals.map((rival) => rival.attempt.work)).size > 1)
    flags.push(
      `in team ${entry.team}, ${listOf(rivals.map(({ author }) => author.name))} handed in different work. The best counts for all.`,
    );
  if (course.late.by !== 'lms' && [best, base].some((one) => one?.lateness.late && one.lateness.days === null))
    flags.push(
      'it is marked late, but by how much is not known, so nothing was taken off. Give the time with --times.',
    );
  if (entry.markedWork?.some((work) => !attempt.work.startsWith(work)))
    flags.push(`${MARK_FLAGS.forOtherWork}. They stand until they are given again.`);
  else if ((attempt.place ?? -1) > (entry.markedAt ?? Infinity))
    flags.push(
      entry.marks.some(({ kind }) => kind === 'override')
        ? `the work in ${attempt.source} came after an override, which still sets the score. If that is wrong, change it.`
        : `the work in ${attempt.source} came after its marks, which still add to the score. If that is wrong, change them.`,
    );
  if ('problem' in outcome) return flags;
  const earlier = entry.attempts.slice(0, Math.max(0, entry.attempts.indexOf(attempt)));
  if (
    outcome.result.score === 0 &&
    course.attempts?.counts !== 'best' &&
    earlier.some(({ work }) => work !== attempt.work)
  )
    flags.push('its latest hand-in earns nothing in the checks, and counts in place of an earlier one.');
  if (outcome.result.nearLimit)
    flags.push('it came within 20% of a time limit, so another machine might give another score.');
  for (const { code, message } of outcome.result.failures)
    if (code.startsWith('rule/')) flags.push(`it breaks a rule about code. ${message}`);
  for (const doubt of outcome.result.doubts ?? []) flags.push(doubt.replace(/^\w/, (first) => first.toLowerCase()));
  const { unsteady } = outcome.evidence;
  if (unsteady)
    flags.push(
      `the player did not do the same twice in case ${listOf(unsteady)}, so a regrade might give another score.`,
    );
  return flags;
}

function judge({ best, notes }: Choice, { student }: Entry): Omit<StageGrade, 'stage' | 'title' | 'maxScore'> {
  if (!best) return { status: 'missing', score: 0, note: 'Nothing was handed in.' };
  const { outcome, lateness, author, score, base } = best;
  if ('problem' in outcome)
    return {
      status: 'not-graded',
      score: null,
      lateness,
      note: `Not graded, through no fault of the submission: ${outcome.problem}`,
    };
  const sentences = [
    ...(author === student ? [] : ['This is the work that a teammate handed in.']),
    ...(base ? ['This is a resubmission, which has won points back.'] : []),
    ...notes,
  ];
  return {
    status: 'graded',
    score,
    result: outcome.result,
    evidence: outcome.evidence,
    lateness,
    note: sentences.join(' ') || undefined,
  };
}

function stepsOf({ outcome, lateness, score, base }: Candidate): ScoreStep[] {
  if ('problem' in outcome) return [];
  const earned = round(outcome.result.score);
  if (base) {
    const first = stepsOf(base).map((step, index) =>
      index === 0 ? { ...step, label: 'Earned by your earlier work' } : step,
    );
    return [
      ...first,
      { label: `Won back by resubmitting work that earned ${earned}`, points: round(round(score) - round(base.score)) },
    ];
  }
  const steps = [{ label: 'Earned in the checks', points: earned }];
  if (!lateness.days) return steps;
  const slip = lateness.slipDays ? `, with ${plural(lateness.slipDays, 'slip day')}` : '';
  return [...steps, { label: `${plural(lateness.days, 'day')} late${slip}`, points: round(round(score) - earned) }];
}

type Points = Pick<StageGrade, 'status' | 'score' | 'maxScore'>;

/** The last override has the last word. Nothing is added to a score that is not known. Each mark adds to `steps`. */
function withMarks({ status, score, maxScore }: Points, marks: readonly Mark[], steps: ScoreStep[] = []): Points {
  const added = marks.filter(({ kind }) => kind === 'add');
  const most = round(added.reduce((total, { outOf }) => total + outOf, maxScore));
  const sum = added.reduce((total, { points }) => total + points, score ?? 0);
  for (const { title, points, outOf } of added)
    if (points !== 0 || outOf > 0) steps.push({ label: outOf > 0 ? `${title}, out of ${outOf}` : title, points });
  const override = marks.findLast(({ kind }) => kind === 'override');
  const total = override?.points ?? round(Math.max(0, sum));
  const rest = round(steps.reduce((left, { points }) => left - points, total));
  if (override) steps.push({ label: `Set to ${total} by your instructor`, points: rest });
  else if (rest !== 0) steps.push({ label: sum < 0 ? 'No score goes below 0' : 'Rounding', points: rest });
  if (override) return { status: 'graded', score: total, maxScore: most };
  return { status, score: score === null ? null : total, maxScore: most };
}

/** Marks that belong to several stages together. */
export interface TotalMarks extends MergedMarks {
  readonly stages: readonly number[];
}

/** A student's grade for some stages together. Of `totals`, those count that lie within these stages. */
export function totalGrade(student: Student, settled: readonly Settled[], totals: readonly TotalMarks[]): StudentGrade {
  const grades = settled.map(({ grade }) => grade);
  const own = totals.filter(({ stages }) => stages.every((number) => grades.some(({ stage }) => stage === number)));
  const conflicts = own.flatMap((total) => total.conflicts);
  const counting = grades.filter(({ excused }) => !excused);
  const marks = own.flatMap((total) => total.marks);
  // An override of some stages' total leaves the other stages, and their marks, as they are.
  const overridden = own.findLast((total) => total.marks.some(({ kind }) => kind === 'override'));
  const within = counting.filter(({ stage }) => overridden?.stages.includes(stage));
  const parts = overridden
    ? [withMarks(sumOf(within), overridden.marks), ...counting.filter((grade) => !within.includes(grade))]
    : counting;
  const added = own
    .filter((total) => total !== overridden)
    .flatMap((total) => total.marks.filter(({ kind }) => kind === 'add'));
  let points = withMarks(sumOf(parts), added);
  if (conflicts.length > 0 && !overridden) points = { ...points, status: 'not-graded', score: null };
  const isExcused = grades.length > 0 && counting.length === 0;
  return {
    ...student,
    ...(isExcused ? { status: sumOf(grades).status, score: null, maxScore: 0, excused: true } : points),
    late: grades.some(({ lateness }) => lateness?.late),
    stages: grades,
    marks: [...settled.flatMap(({ entry }) => entry.marks), ...marks],
    tidied: [
      ...new Set(
        settled.flatMap(
          ({ entry, counted }) =>
            (counted?.author === entry.student ? counted.attempt : entry.attempts.at(-1))?.tidied ?? [],
        ),
      ),
    ],
    flags: [
      ...new Set([...settled.flatMap(({ flags }) => flags), ...conflicts.map((conflict) => `The total: ${conflict}`)]),
    ],
  };
}

function sumOf(parts: readonly Points[]): Points {
  const has = (status: Points['status']): boolean => parts.some((part) => part.status === status);
  const sum = (key: 'score' | 'maxScore'): number => parts.reduce((total, part) => total + (part[key] ?? 0), 0);
  return {
    status: has('not-graded') ? 'not-graded' : has('graded') ? 'graded' : 'missing',
    score: parts.some(({ score }) => score === null) ? null : sum('score'),
    maxScore: sum('maxScore'),
  };
}
