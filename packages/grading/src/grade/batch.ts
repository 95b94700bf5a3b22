import type { Examination } from '../check/check-case.js';
import type { Submission } from './class.js';
import type { CourseStage } from '../check/course-game.js';
import type { Ledger } from './grade-cache.js';
import { buildSubmission, gradeStage, screenLoading, summary, type GradedStage } from './submission.js';

/** One stage of one submission: its summary and its key in the ledger, or why we could not grade it. */
export type Outcome = (GradedStage & { readonly key: string }) | { readonly problem: string };

export interface Batch extends Omit<Examination, 'player'> {
  readonly stages: readonly CourseStage[];
  readonly secret: string;
  readonly ledger: Ledger;
  onProgress?(done: number, total: number): void;
}

export interface BatchResult {
  /** In the order of the stages. */
  readonly outcomes: ReadonlyMap<Submission, readonly Outcome[]>;
  /** How many stages were run, and how many were found in the ledger or shared with identical work. */
  readonly counts: { readonly run: number; readonly reused: number };
}

export async function gradeBatch(batch: Batch, submissions: readonly Submission[]): Promise<BatchResult> {
  const { stages, ledger, pool } = batch;
  const outcomes = new Map<Submission, Outcome[]>();
  const known = new Map<string, Promise<Outcome>>();
  const counts = { run: 0, reused: 0 };
  // A submission's cases go one after another, so that it needs one warm process; the other submissions fill the pool.
  const width = submissions.length > pool.capacity * 2 ? 1 : undefined;
  const failed = (error: unknown): Outcome => ({ problem: (error as Error).message });

  async function gradeOne(submission: Submission): Promise<Outcome[]> {
    const built = await buildSubmission(batch, submission);
    let screened: Examination['player'] | undefined;
    const work = async (stage: CourseStage, key: string): Promise<Outcome> => {
      let graded = ledger.read(key);
      counts[graded ? 'reused' : 'run']++;
      if (!graded) {
        screened ??= await screenLoading({ ...batch, player: built });
        graded = await gradeStage({ ...batch, player: screened }, stage, batch.secret, { width });
        ledger.write(key, graded);
      }
      return { ...summary(graded), key };
    };
    const own: Outcome[] = [];
    for (const stage of stages) {
      const key = ledger.keyOf(built, stage);
      const twin = known.get(key);
      if (twin) counts.reused++;
      const outcome = twin ?? work(stage, key).catch(failed);
      known.set(key, outcome);
      own.push(await outcome);
    }
    return own;
  }

  const queue = submissions.values();
  const lane = async (): Promise<void> => {
    for (const submission of queue) {
      outcomes.set(submission, await gradeOne(submission).catch((error: unknown) => stages.map(() => failed(error))));
      batch.onProgress?.(outcomes.size, submissions.length);
    }
  };
  await Promise.all(Array.from({ length: pool.capacity === 1 ? 1 : pool.capacity * 2 }, lane));
  return { outcomes, counts };
}
