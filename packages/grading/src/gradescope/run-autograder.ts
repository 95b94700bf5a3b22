// One run on Gradescope, as root, in the folder that has the course file and the secret.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { at, InputError } from '@ludus/core';
import { createLocalPool, type Conditions } from '@ludus/runner';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { tidyUpload } from '../download/unpack.js';
import { gradingConditions } from '../grade/grade-class.js';
import { courseSecret } from '../grade/secret.js';
import { allGraded, gradeSubmission } from '../grade/submission.js';
import { writeWhole } from '../store/write-whole.js';
import { readLateness } from './metadata.js';
import { graded, notGraded, type Results } from './results.js';

export interface AutograderRun {
  /** From the start of this process to our own deadline. */
  readonly seconds: number;
  readonly ludusVersion: string;
  /** It is called from here so that its failure, too, is written where Gradescope looks. */
  openAssignment(): Promise<{ syllabus: CourseGame; stage: CourseStage; conditions: Conditions }>;
  /** The results say that the time ran out. This has to end the process. */
  onDeadline(): void;
}

/** `root` is Gradescope's folder. However this ends, it leaves `results/results.json` there. */
export async function runAutograder(root: string, run: AutograderRun): Promise<void> {
  const write = (results: Results): void =>
    writeWhole(path.join(root, 'results', 'results.json'), JSON.stringify(results), { canBeRemade: true });
  let place = '';
  // A process that is killed has no last words, so they are written beforehand.
  const reached = (now: string): void => {
    place = now;
    write(notGraded(`The grader was stopped ${place}, perhaps because its machine ran out of memory or time.`));
  };
  const giveUp = (): void => {
    write(notGraded(`The grader reached its deadline of ${run.seconds} s ${place}. A faster player may get through.`));
    run.onDeadline();
  };
  reached('before it had built your player');
  const deadline = setTimeout(giveUp, (run.seconds - process.uptime()) * 1000);
  try {
    write(await grade(root, run, reached));
  } catch (error) {
    write(notGraded((error as Error).message));
    throw error;
  } finally {
    clearTimeout(deadline);
  }
}

async function grade(root: string, run: AutograderRun, reached: (place: string) => void): Promise<Results> {
  if (!existsSync('ludus.secret'))
    throw new InputError('The autograder has lost its ludus.secret. Make its zip again.');
  const { syllabus, stage, conditions } = await run.openAssignment();
  const seeds = courseSecret(syllabus.course).text;
  const lateness = readLateness(path.join(root, 'submission_metadata.json'), syllabus.course, stage.number);
  const work = await tidyUpload(path.join(root, 'submission'));
  const pool = createLocalPool({ jobs: 1, warmProcesses: 1 });
  const outcomes = await gradeSubmission({ syllabus, conditions, pool }, work, {
    stages: [stage],
    seeds,
    onBuilt: () => reached('before the first case was over'),
    onCase: (done, total) => reached(`after ${done} of ${total} cases`),
  }).finally(() => pool.close());
  const { result, evidence } = at(allGraded(outcomes), 0);
  return graded(result, lateness, work.tidied, {
    ...gradingConditions(syllabus, conditions, run.ludusVersion, stage),
    evidence,
  });
}
