// One submission, graded: the step that a class, a Gradescope run, an arena upload and `ludus zip` have in common.
import { buildProgram, type BrokenProgram, type PlayerFiles, type Program } from '@ludus/runner';
import type { CheckContext } from '../check/check-case.js';
import type { CourseStage } from '../check/course-game.js';
import type { Submission } from './class.js';
import { gradeStage, type GradedStage, type GradingRun, type Seeds } from './graded-stage.js';

const NAME = 'your player';

/** A player's files as they were handed in and tidied: in memory, or in a folder that is read when they are needed. */
export type Work = Pick<Submission, 'refused' | 'read'> &
  (
    | { readonly files: PlayerFiles; readonly folder?: undefined }
    | { readonly folder: string; readonly files?: undefined }
  );

/** A course, and where its checks are run. */
export type GradingContext = Omit<CheckContext, 'player'>;

/** `problem` says why a stage was not graded, which is never the student's doing. */
export type StageOutcome = GradedStage | { readonly problem: string; readonly cause: unknown };

export interface SubmissionRun extends GradingRun {
  readonly stages: readonly CourseStage[];
  readonly seeds: Seeds;
  /** May answer with an earlier result for the same code, in place of calling `grade`. */
  reuse?(player: Program | BrokenProgram, stage: CourseStage, grade: () => Promise<GradedStage>): Promise<GradedStage>;
  onBuilt?(): void;
}

/** Builds the work, and checks it at each stage. A failure of ours is not thrown: it leaves those stages not graded. */
export async function gradeSubmission(
  context: GradingContext,
  work: Work,
  run: SubmissionRun,
): Promise<StageOutcome[]> {
  const { stages, seeds, reuse = (_player, _stage, grade) => grade() } = run;
  const notGraded = (error: unknown): StageOutcome => ({ problem: (error as Error).message, cause: error });
  let built: Program | BrokenProgram;
  try {
    built = await buildSubmission(context, work);
  } catch (error) {
    return stages.map(() => notGraded(error));
  }
  run.onBuilt?.();
  let player: Program | BrokenProgram | undefined;
  const outcomes: StageOutcome[] = [];
  for (const stage of stages) {
    const grade = async (): Promise<GradedStage> => {
      player ??= await screenLoading({ ...context, player: built });
      return gradeStage({ ...context, player }, stage, seeds, run);
    };
    outcomes.push(await reuse(built, stage, grade).catch(notGraded));
  }
  return outcomes;
}

/** For a caller that has no use for some of the stages: throws if any was not graded. */
export function allGraded(outcomes: readonly StageOutcome[]): GradedStage[] {
  return outcomes.map((outcome) => {
    if ('problem' in outcome) throw outcome.cause;
    return outcome;
  });
}

/** Builds someone else's code under the course's rules. The result names neither them nor a folder of ours. */
export async function buildSubmission(
  { syllabus, conditions }: Pick<CheckContext, 'syllabus' | 'conditions'>,
  work: Work,
  name = NAME,
): Promise<Program | BrokenProgram> {
  if (work.refused) return { name, hash: '', fault: { kind: 'no-start', ...work.refused } };
  const { gamePackage: game, course } = syllabus;
  const foreign = { allowCommands: course.commands };
  const built = await buildProgram(work.files ?? work.read?.() ?? work.folder, {
    game,
    name,
    imports: course.imports,
    foreign,
    sandbox: conditions.sandbox,
    account: conditions.account,
  });
  if (!('fault' in built) || work.files) return built;
  return {
    ...built,
    fault: { ...built.fault, message: built.fault.message.replaceAll(work.folder, 'the submission') },
  };
}

/** Code that never finishes loading would use up every stage's whole budget to say the same thing again. */
export async function screenLoading({
  syllabus,
  player,
  conditions,
  pool,
}: CheckContext): Promise<CheckContext['player']> {
  if ('fault' in player) return player;
  const load = (seed: string): ReturnType<typeof pool.ask> =>
    pool.ask({ game: syllabus.gamePackage, conditions, player, seed });
  if ((await load('first')).fault?.kind !== 'timeout') return player;
  const { fault } = await load('second');
  return fault?.kind === 'timeout' ? { name: player.name, hash: player.hash, fault } : player;
}
