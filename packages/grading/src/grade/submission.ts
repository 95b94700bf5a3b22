// One submission, graded: the step that a class, a Gradescope run, an arena upload and `ludus zip` have in common.
import { isInputError, type Fault, type WholeProgram } from '@ludus/core';
import type { BrokenProgram, Program } from '@ludus/runner';
import type { CheckContext } from '../check/check-case.js';
import { hangAtStart } from '../check/check-whole.js';
import { stageConditions, type CourseStage } from '../check/course-stage.js';
import { buildSubmission, type Work } from './build-submission.js';
import { chargeBuild, chargeStage, Charging } from './charging.js';
import { gradeStage, type GradedStage, type GradingRun, type Seeds } from './graded-stage.js';
import { refuseOnNewRuntime, refuseOnOldRuntime } from './machine-needs.js';

/** A stage that fails on our side is tried again once, from a new build. */
const TRIES = 2;

/** A course, and where its checks are run. */
export type GradingContext = Omit<CheckContext, 'player'>;

/** `problem` says why a stage was not graded, which is never the student's doing. */
export type StageOutcome = GradedStage | { readonly problem: string; readonly cause: unknown };

export interface SubmissionRun extends Omit<GradingRun, 'charging'> {
  readonly stages: readonly CourseStage[];
  readonly seeds: Seeds;
  /** May answer with an earlier result for the same code, in place of calling `grade`. */
  reuse?(player: Program | BrokenProgram, stage: CourseStage, grade: () => Promise<GradedStage>): Promise<GradedStage>;
  /** Called before each stage. */
  onBuilt?(): void;
}

/** Builds the work, and checks it at each stage. A failure of ours is not thrown: it leaves that stage not graded. */
export async function gradeSubmission(
  context: GradingContext,
  work: Work,
  run: SubmissionRun,
): Promise<StageOutcome[]> {
  const { reuse = (_player, _stage, grade) => grade() } = run;
  /** The player's, and by its name that of any whole program among the same files. */
  const builds = new Map<string | undefined, BuiltWork>();
  const outcomeOf = async (stage: CourseStage, tries: number): Promise<StageOutcome> => {
    const whole = stage.stage.whole?.name;
    try {
      const current = builds.get(whole) ?? new BuiltWork(context, work, run, await buildToGrade(context, work, whole));
      builds.set(whole, current);
      run.onBuilt?.();
      return await reuse(current.built, stage, () => current.grade(stage));
    } catch (error) {
      builds.delete(whole);
      if (tries > 1 && !isInputError(error)) return outcomeOf(stage, tries - 1);
      return { problem: (error as Error).message, cause: error };
    }
  };
  const outcomes: StageOutcome[] = [];
  for (const stage of run.stages) outcomes.push(await outcomeOf(stage, TRIES));
  return outcomes;
}

/** Work that earns full marks on a runtime older than the course's can be graded there. */
function buildToGrade(context: GradingContext, work: Work, whole?: string): Promise<Program | BrokenProgram> {
  return buildSubmission(context, work, whole && `your ${whole}`, { acceptsShortfall: true, whole });
}

/** One build of a submission, and what has been found out about it that holds for every stage. */
class BuiltWork {
  /** By the limits that it was loaded under. */
  private readonly screened = new Map<string, Program | BrokenProgram>();
  private buildGrounds: string[] | undefined;

  constructor(
    private readonly context: GradingContext,
    private readonly work: Work,
    private readonly run: SubmissionRun,
    readonly built: Program | BrokenProgram,
  ) {}

  async grade(stage: CourseStage): Promise<GradedStage> {
    const { run, built } = this;
    const { whole } = stage.stage;
    const context = { ...this.context, conditions: stageConditions(this.context.conditions, stage) };
    const limits = JSON.stringify(context.conditions.limits);
    const player = this.screened.get(limits) ?? (await screenLoading({ ...context, player: built }, whole));
    this.screened.set(limits, player);
    const charging = new Charging(whole !== undefined);
    const { result, evidence } = await gradeStage({ ...context, player }, stage, run.seeds, { ...run, charging });
    if (typeof run.seeds !== 'string') return { result, evidence };
    refuseOnOldRuntime(built, result);
    refuseOnNewRuntime(built, result);
    const grounds =
      'fault' in built
        ? (this.buildGrounds ??= await chargeBuild(context, built, () => buildToGrade(context, this.work, whole?.name)))
        : await chargeStage(context, built, charging.needsKnownGood || 'fault' in player, whole);
    const runtime = 'fault' in built ? undefined : built.runtime;
    return {
      result,
      evidence: {
        ...evidence,
        ...(runtime !== undefined && { runtime }),
        grounds: [...(evidence.grounds ?? []), ...grounds],
      },
    };
  }
}

/** For a caller that has no use for some of the stages: throws if any was not graded. */
export function allGraded(outcomes: readonly StageOutcome[]): GradedStage[] {
  return outcomes.map((outcome) => {
    if ('problem' in outcome) throw outcome.cause;
    return outcome;
  });
}

/** Code that never finishes loading would use up every stage's whole budget to say the same thing again. */
export async function screenLoading(context: CheckContext, whole?: WholeProgram): Promise<CheckContext['player']> {
  const { syllabus, player, conditions, pool } = context;
  if ('fault' in player) return player;
  const load = async (seed: string): Promise<Fault | undefined> =>
    whole
      ? hangAtStart(context, whole, seed)
      : (await pool.ask({ game: syllabus.gamePackage, conditions, player, seed })).fault;
  if ((await load('first'))?.kind !== 'timeout') return player;
  const fault = await load('second');
  return fault?.kind === 'timeout' ? { name: player.name, hash: player.hash, fault } : player;
}
