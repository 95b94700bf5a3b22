// Many submissions at once, each piece of code only once.
import pLimit from 'p-limit';
import type { CourseStage } from '../check/course-game.js';
import type { Submission } from './class.js';
import type { GradeCache } from './grade-cache.js';
import { summary, type GradedStage } from './graded-stage.js';
import { gradeSubmission, type GradingContext, type StageOutcome, type SubmissionRun } from './submission.js';

export interface Batch extends GradingContext {
  readonly stages: readonly CourseStage[];
  readonly secret: string;
  readonly cache: GradeCache;
  onProgress?(done: number, total: number): void;
}

export interface BatchResult {
  /** In the order of the stages. */
  readonly outcomes: ReadonlyMap<Submission, readonly StageOutcome[]>;
  /** How many stages were run, and how many were found in the cache or shared with identical work. */
  readonly counts: { readonly run: number; readonly reused: number };
}

export async function gradeBatch(batch: Batch, submissions: readonly Submission[]): Promise<BatchResult> {
  const { stages, secret, cache } = batch;
  const outcomes = new Map<Submission, readonly StageOutcome[]>();
  const counts = { run: 0, reused: 0 };
  const known = new Map<string, Promise<GradedStage>>();

  async function readOrGrade(key: string, grade: () => Promise<GradedStage>): Promise<GradedStage> {
    const cached = cache.read(key);
    const graded = cached ?? (await grade());
    if (!cached) cache.write(key, graded);
    counts[cached ? 'reused' : 'run']++;
    return { ...summary(graded), key };
  }

  const run: SubmissionRun = {
    stages,
    seeds: secret,
    reuse(player, stage, grade) {
      const key = cache.keyOf(player, stage);
      const twin = known.get(key);
      if (twin) return twin.then((graded) => (counts.reused++, graded));
      const outcome = readOrGrade(key, grade).catch((error: unknown) => {
        known.delete(key);
        throw error;
      });
      known.set(key, outcome);
      return outcome;
    },
  };
  await fillPool(batch, submissions, async (submission, width) => {
    outcomes.set(submission, await gradeSubmission(batch, submission, { ...run, width }));
  });
  return { outcomes, counts };
}

/** Grades as many at once as keep the pool busy. `width` is how many of one submission's cases to run at once. */
export async function fillPool<Item>(
  batch: Pick<Batch, 'pool' | 'onProgress'>,
  items: readonly Item[],
  grade: (item: Item, width: number | undefined) => Promise<void>,
): Promise<void> {
  const { capacity } = batch.pool;
  // A submission's cases go one after another, so that it needs one warm process; the other submissions fill the pool.
  const width = items.length > capacity * 2 ? 1 : undefined;
  let done = 0;
  await pLimit(capacity === 1 ? 1 : capacity * 2).map(items, async (item) => {
    await grade(item, width);
    done++;
    batch.onProgress?.(done, items.length);
  });
}
