import { casesNeeded, chanceOfPassing, isSettled, loadResources, plural, stageCredit, textsOf } from '@ludus/core';
import { inOrder, type BrokenProgram, type PlayerCode } from '@ludus/runner/portable';
import { checkCase, shrinkFailure, type AnyCheckContext, type CheckContext } from './check-case.js';
import type { CaseResult, Failure, StageResult } from './results.js';
import type { CourseStage } from './course-game.js';

const NEAR_LIMIT = 0.8;
const PATIENCE = 3;

/** One case, run once, and the means to run it again. Each rejects for a failure of ours. */
export interface CaseRuns {
  /** From 1. */
  readonly number: number;
  readonly first: Promise<CaseResult>;
  /** In a fresh process. */
  again(): Promise<CaseResult>;
}

export interface StageRun {
  /** The seed of a case, by its number from 1. */
  seedOf(caseNumber: number): string;
  /** Only this case, by its number. */
  readonly only?: number;
  /** For practice: gives up after a few timeouts in a row, so that nobody waits minutes to hear of an endless loop. */
  readonly impatient?: boolean;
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
  const context: AnyCheckContext = { ...given, player: withinSize(given.player, courseStage) };
  const { syllabus, pool, conditions } = context;
  const { number, stage } = courseStage;
  const settings = run.only === undefined ? courseStage.settings : { cases: 1, fullCredit: 1, noCredit: 0, points: 1 };
  const indexes = run.only === undefined ? Array.from({ length: settings.cases }, (_, index) => index) : [run.only - 1];
  const resources = textsOf(await loadResources(syllabus.game, syllabus.resources));
  const budgetMs = conditions.debug ? Infinity : syllabus.course.stageMs;

  const results: CaseResult[] = [];
  const credits: number[] = [];
  const notes: string[] = [];
  let cpuMs = 0;
  const fresh = { ...context, conditions: { ...conditions, fresh: true } };
  const start = async (index: number): Promise<CaseRuns> => {
    const runIn = (place: AnyCheckContext): Promise<CaseResult> =>
      checkCase(place, courseStage, index, run.seedOf(index + 1), resources);
    const first = runIn(context);
    await first.catch(() => undefined);
    return { number: index + 1, first, again: () => runIn(fresh) };
  };
  for await (const runs of inOrder(indexes, run.width ?? (pool.capacity === 1 ? 1 : pool.capacity + 1), start)) {
    const result = await (run.decide?.(runs) ?? runs.first);
    results.push(result);
    credits.push(result.credit);
    cpuMs += result.cpuMs;
    run.onCase?.(results.length, indexes.length);
    const left = indexes.length - results.length;
    if (left === 0 || isSettled(settings, credits)) break;
    if (cpuMs > budgetMs) {
      notes.push(
        `The stage's ${budgetMs / 1000} s of processor time ran out, so the last ${plural(left, 'case')} could not be run and count as failed. A faster player gets through them all.`,
      );
      break;
    }
    if (run.impatient && results.length >= PATIENCE && results.slice(-PATIENCE).every(({ timedOut }) => timedOut)) {
      notes.push(
        `To save you the wait, this stopped after ${PATIENCE} timeouts in a row. Grading goes on to the other cases.`,
      );
      break;
    }
  }

  const failures = results.flatMap(({ failure }) => failure ?? []).sort(byUsefulness);
  if (failures[0] && !conditions.debug) failures[0] = await shrinkFailure(context, courseStage, failures[0], resources);
  const cases = {
    total: indexes.length,
    run: results.length,
    passed: results.length - failures.length,
    needed: casesNeeded(settings),
  };
  const passed = cases.passed >= cases.needed;
  const strain = Math.max(
    cpuMs / budgetMs,
    ...results.filter(({ timedOut }) => !timedOut).map((result) => result.strain),
  );
  if (strain >= NEAR_LIMIT && strain <= 1) {
    notes.push(`You used ${Math.round(strain * 100)}% of a time limit. On a slower machine this could fail.`);
  }
  const figures = results.flatMap(({ note }) => note ?? []);
  if (figures.length > 0 && figures.length <= 5) notes.push(`Passed with: ${figures.join('; ')}.`);
  const warning = results.find((result) => result.warning !== undefined)?.warning;
  if (warning !== undefined) notes.push(`This costs no points, but is worth a look. ${warning}`);
  if (!passed && stage.advice !== undefined && failures.length > 0 && !failures.some(({ isFault }) => isFault))
    notes.push(stage.advice);

  const settledEarly = cases.run < cases.total && isSettled(settings, credits);
  return {
    stage: number,
    title: stage.title,
    passed,
    score: Math.round(stageCredit(settings, credits) * settings.points * 100) / 100,
    maxScore: settings.points,
    summary: `${cases.passed} of ${settledEarly ? cases.run : cases.total} ${stage.unit}${cases.needed < cases.total ? ` (${cases.needed} of ${cases.total} needed)` : ''}`,
    cases,
    failures,
    ...(cases.needed < cases.total && { chanceOfPassing: chanceOfPassing(settings, cases.passed, cases.run) }),
    nearLimit: strain >= NEAR_LIMIT && strain <= 1 / NEAR_LIMIT,
    notes,
    cpuMs: Math.round(cpuMs),
  };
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

function byUsefulness(a: Failure, b: Failure): number {
  if (a.question && b.question) return a.question.size - b.question.size || a.case - b.case;
  return Number(b.isFault) - Number(a.isFault) || a.case - b.case;
}
