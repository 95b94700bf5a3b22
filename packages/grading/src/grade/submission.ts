// One submission, graded: the step that a class, a Gradescope run and an arena upload have in common.
import { buildProgram, type BrokenProgram, type Program } from '@ludus/runner';
import type { Examination } from '../check/check-case.js';
import { checkStage, type StageRun } from '../check/check-stage.js';
import type { Evidence, Submission } from './class.js';
import type { Failure, StageResult } from '../check/results.js';
import type { CourseStage } from '../check/course-game.js';
import { gradedSeed } from './secret.js';

const NAME = 'your player';
/** Failures of so many kinds keep their replays. */
const SHOWN = 3;

export interface GradedStage {
  /** With the first failure of each kind. */
  readonly result: StageResult;
  readonly evidence: Evidence;
}

/** Builds someone else's code under the course's rules. The result names neither them nor a folder of ours. */
export async function buildSubmission(
  { syllabus, conditions }: Pick<Examination, 'syllabus' | 'conditions'>,
  { folder, refused }: Pick<Submission, 'folder' | 'refused'>,
  name = NAME,
): Promise<Program | BrokenProgram> {
  if (refused) return { name, hash: '', fault: { kind: 'no-start', ...refused } };
  const { gamePackage: game, course } = syllabus;
  const foreign = { allowCommands: course.commands };
  const built = await buildProgram(folder, {
    game,
    name,
    imports: course.imports,
    foreign,
    sandbox: conditions.sandbox,
    account: conditions.account,
  });
  if (!('fault' in built)) return built;
  return { ...built, fault: { ...built.fault, message: built.fault.message.replaceAll(folder, 'the submission') } };
}

/** Code that never finishes loading would use up every stage's whole budget to say the same thing again. */
export async function screenLoading({
  syllabus,
  player,
  conditions,
  pool,
}: Examination): Promise<Examination['player']> {
  if ('fault' in player) return player;
  const load = (seed: string): ReturnType<typeof pool.ask> =>
    pool.ask({ game: syllabus.gamePackage, conditions, player, seed });
  if ((await load('first')).fault?.kind !== 'timeout') return player;
  const { fault } = await load('second');
  return fault?.kind === 'timeout' ? { name: player.name, hash: player.hash, fault } : player;
}

export async function gradeStage(
  exam: Examination,
  stage: CourseStage,
  secret: string,
  run: Pick<StageRun, 'width' | 'onCase'> = {},
): Promise<GradedStage> {
  const { player } = exam;
  const seedOf = (caseNumber: number): string => gradedSeed(secret, stage.number, caseNumber, player.hash);
  const result = await checkStage(exam, stage, { ...run, seedOf });
  const failures = result.failures
    .filter((failure, index, all) => all.findIndex(({ code }) => code === failure.code) === index)
    .map((failure, index) => (index < SHOWN ? failure : brief(failure)));
  const seeds = Array.from({ length: result.cases.run }, (_, index) => seedOf(index + 1));
  return {
    result: { ...result, failures },
    evidence: { codeHash: player.hash, language: 'language' in player ? player.language : undefined, seeds },
  };
}

/** Small enough to hold for a whole class. */
export function summary({ result, evidence }: GradedStage): GradedStage {
  return { result: { ...result, failures: result.failures.map(brief) }, evidence: { ...evidence, seeds: [] } };
}

function brief({ case: number, seed, title, code, isFault, message }: Failure): Failure {
  return { case: number, seed, title, code, isFault, message };
}
