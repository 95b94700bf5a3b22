import type { CheckContext } from '../check/check-case.js';
import { checkStage, type CaseRuns, type StageRun } from '../check/check-stage.js';
import { stageBudget, type CourseStage } from '../check/course-stage.js';
import type { CaseResult, Failure, StageResult } from '../check/results.js';
import { countCases } from '../check/stage-cases.js';
import { Charging } from './charging.js';
import type { Evidence } from './class.js';
import { gradedSeed } from './secret.js';

/** Failures of so many kinds keep their replays. */
const SHOWN = 3;

export interface GradedStage {
  /** With the first failure of each kind. */
  readonly result: StageResult;
  readonly evidence: Evidence;
  /** Where a cache has the whole of it, if this is a summary. */
  readonly key?: string;
}

/** The course's secret for a grade. For practice, the seed of each case by its stage and its number. */
export type Seeds = string | ((stage: number, caseNumber: number) => string);

export type GradingRun = Pick<StageRun, 'width' | 'impatient' | 'onCase'> & { readonly charging?: Charging };

export async function gradeStage(
  context: CheckContext,
  stage: CourseStage,
  secret: Seeds,
  run: GradingRun = {},
): Promise<GradedStage> {
  const { player } = context;
  const seedOf = (caseNumber: number): string =>
    typeof secret === 'string'
      ? gradedSeed(secret, stage.number, caseNumber, player.hash)
      : secret(stage.number, caseNumber);
  const { charging = new Charging() } = run;
  // Practice costs no points, and a player that cannot start is never run.
  const needsEvidence = typeof secret === 'string' && !('fault' in player);
  const decide = needsEvidence ? (runs: CaseRuns): Promise<CaseResult> => charging.decide(runs) : undefined;
  const hidden = typeof secret === 'string' ? 'concealed' : undefined;
  const result = await checkStage(context, stage, { ...run, seedOf, decide, hidden });
  charging.chargeBudget(result, stageBudget(context.syllabus.course, stage));
  await charging.compareRuns();
  const failures = result.failures
    .filter((failure, index, all) => all.findIndex(({ code }) => code === failure.code) === index)
    .map((failure, index) => (index < SHOWN ? failure : brief(failure)));
  // Where parts are left out, the cases that were run are not simply the first ones.
  const listed = Math.min(stage.only ? Infinity : result.cases.run, countCases(stage));
  const seeds = Array.from({ length: listed }, (_, index) => seedOf(index + 1));
  return {
    result: { ...result, failures },
    evidence: { codeHash: player.hash, language: player.language, seeds, ...charging.evidence },
  };
}

/** Small enough to hold for a whole class. */
export function summary({ result, evidence }: GradedStage): GradedStage {
  return { result: { ...result, failures: result.failures.map(brief) }, evidence: { ...evidence, seeds: [] } };
}

function brief({ case: number, seed, title, code, isFault, message, isPrivate }: Failure): Failure {
  return { case: number, seed, title, code, isFault, message, ...(isPrivate && { isPrivate }) };
}
