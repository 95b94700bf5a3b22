import { casesNeeded, chanceOfPassing, InputError, isSettled, loadResources, stageCredit, textsOf } from '@ludus/core';
import type { ResourceTexts } from '@ludus/core';
import { inOrder, type BrokenProgram, type PlayerCode } from '@ludus/runner/portable';
import { tutor } from '../tutor/tutor.js';
import { findBreaches, mayCostPart, NO_BREACH } from './breaches.js';
import { checkCase, shrinkFailure, type AnyCheckContext, type CheckContext } from './check-case.js';
import { checkWhole } from './check-whole.js';
import { stageBudget, stageConditions, type CourseStage } from './course-stage.js';
import { conceal, concealError, isConcealed } from './hidden.js';
import {
  caseNotes,
  courseNotes,
  PATIENCE,
  pointNotes,
  restoredDoubts,
  stopNotes,
  strainNote,
  summaryOf,
  wholeNotes,
  type Stop,
} from './notes.js';
import { hasParts, pointsOf, round, type Outcome } from './points.js';
import type { CaseResult, Failure, StageResult } from './results.js';
import { scoringText } from './scoring-text.js';
import { caseAt, countCases, isIncluded, partOf, topicOf, weightOf, type StageCase } from './stage-cases.js';

const NEAR_LIMIT = 0.8;

/** One case, run once, and the means to run it again. Each rejects for a failure of ours. */
export interface CaseRuns {
  /** From 1. */
  readonly number: number;
  readonly first: Promise<CaseResult>;
  /** In a fresh process. */
  again(): Promise<CaseResult>;
  /** In another process than the first, which may have served other such runs. That is cheaper. */
  apart(): Promise<CaseResult>;
}

export interface StageRun {
  /** The seed of a case, by its number from 1. */
  seedOf(caseNumber: number): string;
  /** Only this case, by its number. */
  readonly only?: number;
  /** Without this, the course's hidden cases are left out. A `concealed` failure says nothing of its case. */
  readonly hidden?: 'concealed' | 'shown';
  /** For practice: gives up after a few timeouts in a row, so that nobody waits minutes to hear of an endless loop. */
  readonly impatient?: boolean;
  /** Where nobody will read the failures: no causes are looked for. */
  readonly scoreOnly?: boolean;
  /** Cases in flight at once. The default keeps the pool busy. */
  readonly width?: number;
  /** Says which result counts for a case. It is called in the order of the cases. Without it, the first run counts. */
  decide?(runs: CaseRuns): Promise<CaseResult>;
  onCase?(done: number, total: number): void;
}

/** The one checker, behind both `ludus check` and `ludus grade`. Cases are counted in order, however they are run. */
export async function checkStage<Code extends PlayerCode, Package>(
  given: CheckContext<Code, Package>,
  courseStage: CourseStage,
  run: StageRun,
): Promise<StageResult> {
  const context: AnyCheckContext = {
    ...given,
    player: withinSize(given.player, courseStage),
    conditions: stageConditions(given.conditions, courseStage),
  };
  const { syllabus, player, conditions, pool } = context;
  const resources = textsOf(await loadResources(syllabus.game, syllabus.resources));
  const cases = chooseCases(courseStage, run, resources, ({ made }) => {
    if (made.kind === 'question' && !('fault' in player)) pool.expectQuestions?.(player, conditions);
  });
  const isWhole = run.only === undefined;
  const settings = isWhole
    ? { ...courseStage.settings, cases: cases.length }
    : { cases: 1, fullCredit: 1, noCredit: 0, points: 1 };
  const isInParts = isWhole && hasParts(courseStage, cases);
  const mayStopEarly = !isInParts && !mayCostPart(courseStage, cases);
  const budgetMs = conditions.debug ? Infinity : stageBudget(syllabus.course, courseStage);
  const { results, cpuMs, stop } = await runCases(context, courseStage, cases, {
    ...run,
    budgetMs,
    isSettled: (credits) => mayStopEarly && isSettled(settings, credits),
  });

  const setPositions = new Set(cases.flatMap(({ index, setPosition }) => (setPosition ? index + 1 : [])));
  const failures = results.flatMap(({ failure }) => failure ?? []).sort((a, b) => byUsefulness(a, b, setPositions));
  // Outside a sandbox, a player could save a hidden case, and print it in a smaller one that is shown.
  const mayTell = run.hidden === 'concealed' && !conditions.sandbox && cases.some(({ written }) => written?.isHidden);
  if (failures[0] && !conditions.debug && !mayTell)
    failures[0] = await shrinkFailure(context, courseStage, failures[0], resources);
  const breach =
    isWhole && !('fault' in player) ? await findBreaches(syllabus, courseStage, player, cases, results) : NO_BREACH;
  const left = 1 - (courseStage.rules?.costs ?? 0);
  const outcomes = cases.map((one, index) => ({ ...one, result: results[index], kept: 1 }));
  const creditOf = (some: readonly Outcome[]): number =>
    isInParts
      ? pointsOf(syllabus.game, courseStage, some).credit
      : stageCredit(
          settings,
          some.map(({ result, kept }) => (result?.credit ?? 0) * kept),
        );
  const points = isInParts ? pointsOf(syllabus.game, courseStage, outcomes) : undefined;
  const earned = points?.credit ?? creditOf(outcomes);
  // A breach costs its share of what the cases that it concerns have brought.
  const without =
    breach.failures.length === 0
      ? earned
      : creditOf(outcomes.map((one) => ({ ...one, kept: breach.concerns(one) ? 0 : 1 })));
  const credit = without + (earned - without) * left;

  const counts = {
    total: cases.length,
    run: results.length,
    passed: results.length - failures.length,
    needed: casesNeeded(settings),
  };
  const isBreached = breach.failures.length > 0 && left < 1;
  const passed = (isInParts ? earned === 1 : counts.passed >= counts.needed) && !isBreached;
  const strain = Math.max(
    cpuMs / budgetMs,
    ...results.filter(({ timedOut }) => !timedOut).map((result) => result.strain),
  );
  const maySlip = !isInParts && counts.needed < counts.total;
  const hasStandIn = courseStage.standsInFor !== undefined;
  const doubts = [...breach.doubts, ...(passed ? [] : restoredDoubts(given.player))];
  const result: StageResult = {
    stage: courseStage.number,
    title: courseStage.stage.title,
    passed,
    score: round(credit * settings.points),
    maxScore: settings.points,
    summary: `${summaryOf(courseStage, counts, stop, maySlip)}${isBreached ? ', but the code breaks a rule' : ''}`,
    ...(isWhole && {
      scoring: scoringText({
        ...{ settings, earned, credit, credits: results.map((one) => one.credit) },
        share: points?.share,
      }),
    }),
    cases: counts,
    failures: [...(isBreached ? breach.failures : []), ...worthTelling(failures)],
    ...(maySlip &&
      !isBreached &&
      !hasStandIn && { chanceOfPassing: chanceOfPassing(settings, counts.passed, counts.run) }),
    nearLimit: strain >= NEAR_LIMIT && strain <= 1 / NEAR_LIMIT,
    notes: [
      ...stopNotes(stop, cases.length - results.length, budgetMs),
      ...(strain >= NEAR_LIMIT && strain <= 1 ? [strainNote(strain)] : []),
      ...caseNotes(courseStage, results, passed),
      ...(points && earned < 1 && counts.passed > 0 ? pointNotes(courseStage, points) : []),
      ...(isBreached ? [] : breach.failures.map(({ message, rule }) => `${message} ${rule}`)),
      ...wholeNotes(courseStage, isWhole && !passed),
      ...courseNotes(courseStage, given.player, isWhole && run.hidden === undefined),
    ],
    ...(doubts.length > 0 && { doubts }),
    cpuMs: Math.round(cpuMs),
  };
  if (run.scoreOnly || courseStage.stage.whole || 'fault' in player) return result;
  const shown = outcomes.flatMap(({ result: own, ...one }) =>
    own && (!one.written?.isHidden || run.hidden === 'shown') ? { ...one, result: own } : [],
  );
  const mayRun = !conditions.debug && !mayTell;
  return tutor({ context, courseStage, resources, cases: shown, mayRun }, result, run.hidden !== undefined);
}

/** `onFirst` hears of the stage's first case before the others are made, which takes a while. */
function chooseCases(
  courseStage: CourseStage,
  run: StageRun,
  resources: ResourceTexts,
  onFirst: (first: StageCase) => void,
): StageCase[] {
  const make = (index: number): StageCase => {
    const one = caseAt(courseStage, index, run.seedOf(index + 1), resources);
    if (index === 0 && run.only === undefined) onFirst(one);
    return one;
  };
  if (run.only !== undefined) return [make(run.only - 1)];
  const count = countCases(courseStage, run.hidden !== undefined);
  const cases = Array.from({ length: count }, (_, index) => make(index)).filter((one) => isIncluded(courseStage, one));
  const { number, weights } = courseStage;
  if (cases.length === 0) throw new InputError(`Stage ${number} has no case of the parts that "only" names.`);
  const stray = weights && cases.find((one) => weightOf(courseStage, partOf(courseStage, one)) === undefined);
  if (stray) throw new InputError(`The weights of stage ${number} leave out its part ${topicOf(stray.made)}.`);
  return cases;
}

interface CasesRun extends StageRun {
  readonly budgetMs: number;
  isSettled(credits: readonly number[]): boolean;
}

/** Gives the results of the first cases, and why the rest were not run. */
async function runCases(
  context: AnyCheckContext,
  courseStage: CourseStage,
  cases: readonly StageCase[],
  run: CasesRun,
): Promise<{ results: CaseResult[]; cpuMs: number; stop?: Stop }> {
  const { pool, conditions } = context;
  const fresh = { ...context, conditions: { ...conditions, fresh: true } };
  const apart = { ...context, conditions: { ...conditions, apart: true } };
  const { whole } = courseStage.stage;
  const check = (where: AnyCheckContext, one: StageCase): Promise<CaseResult> =>
    whole ? checkWhole(where, whole, one) : checkCase(where, courseStage, one);
  const start = async (one: StageCase): Promise<[StageCase, CaseRuns]> => {
    const first = check(context, one);
    await first.catch(() => undefined);
    return [one, { number: one.index + 1, first, again: () => check(fresh, one), apart: () => check(apart, one) }];
  };
  const decide = async ({ index, written }: StageCase, runs: CaseRuns): Promise<CaseResult> => {
    const deciding = run.decide?.(runs) ?? runs.first;
    if (!written?.isHidden || run.hidden === 'shown') return deciding;
    const position = index + 1 - countCases(courseStage);
    return conceal(await deciding.catch((error: unknown) => Promise.reject(concealError(error, position))), position);
  };

  const results: CaseResult[] = [];
  const credits: number[] = [];
  let cpuMs = 0;
  for await (const [one, runs] of inOrder(cases, run.width ?? (pool.capacity === 1 ? 1 : pool.capacity + 1), start)) {
    const result = await decide(one, runs);
    results.push(result);
    credits.push(result.credit);
    cpuMs += result.cpuMs;
    run.onCase?.(results.length, cases.length);
    if (results.length === cases.length) break;
    if (run.isSettled(credits)) return { results, cpuMs, stop: 'settled' };
    if (cpuMs > run.budgetMs) return { results, cpuMs, stop: 'budget' };
    if (run.impatient && results.length >= PATIENCE && results.slice(-PATIENCE).every(ranOut))
      return { results, cpuMs, stop: 'timeouts' };
  }
  return { results, cpuMs };
}

function ranOut({ timedOut, failure }: CaseResult): boolean {
  return timedOut || failure?.code.startsWith('memory/') === true;
}

function withinSize(
  player: PlayerCode | BrokenProgram,
  { stage: { maxBytes = Infinity }, number }: CourseStage,
): PlayerCode | BrokenProgram {
  if ('fault' in player || player.bytes <= maxBytes) return player;
  const message = `Your player's files add up to ${Math.ceil(player.bytes / 1000)} KB, and stage ${number} allows ${Math.floor(maxBytes / 1000)} KB.`;
  const hint = 'Keep only your code in the folder: no data files or notes.';
  return { name: player.name, hash: player.hash, fault: { kind: 'no-start', code: 'too-large', message, hint } };
}

/** That a player which cannot start has failed the hidden cases too would only send its author the wrong way. */
function worthTelling(failures: readonly Failure[]): readonly Failure[] {
  const shown = failures.filter((failure) => !isConcealed(failure));
  return shown.length > 0 && shown.every(({ code }) => code.startsWith('no-start/')) ? shown : failures;
}

/** A set position names its rule, which would mislead a player that fails other cases too. */
function byUsefulness(a: Failure, b: Failure, setPositions: ReadonlySet<number>): number {
  if (isConcealed(a) !== isConcealed(b)) return Number(isConcealed(a)) - Number(isConcealed(b));
  if (setPositions.has(a.case) !== setPositions.has(b.case)) return setPositions.has(a.case) ? 1 : -1;
  if (a.question && b.question) return a.question.size - b.question.size || a.case - b.case;
  return Number(b.isFault) - Number(a.isFault) || a.case - b.case;
}
