// What run_autograder calls, as root, in the folder that has the course file and the secret.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { at, InputError } from '@ludus/core';
import {
  buildSubmission,
  courseSecret,
  gradeStage,
  gradingConditions,
  screenLoading,
  unpackFolder,
  writeWhole,
} from '@ludus/grading';
import { createLocalPool } from '@ludus/runner';
import { readLateness } from '../../../../packages/grading/src/gradescope/metadata.js';
import { graded, notGraded, type Results } from '../../../../packages/grading/src/gradescope/results.js';
import { VERSION } from '../version.js';
import { chooseStages, conditionsFor, openWorkspace, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly stage: number;
  /** An empty folder for the tidied files. */
  readonly work: string;
  readonly uid: number;
  readonly gid: number;
  readonly seconds: number;
}

export async function run(root: string, options: Options): Promise<number> {
  const write = (results: Results): void =>
    writeWhole(path.join(root, 'results', 'results.json'), JSON.stringify(results));
  let place = '';
  // A process that is killed has no last words, so they are written beforehand.
  const reached = (now: string): void => {
    place = now;
    write(notGraded(`The grader was stopped ${place}, perhaps because its machine ran out of memory or time.`));
  };
  reached('before it had built your player');
  const deadline = setTimeout(
    () => {
      write(
        notGraded(`The grader reached its deadline of ${options.seconds} s ${place}. A faster player may get through.`),
      );
      process.exit(3);
    },
    (options.seconds - process.uptime()) * 1000,
  );
  try {
    write(await grade(root, options, reached));
    return 0;
  } catch (error) {
    write(notGraded((error as Error).message));
    throw error;
  } finally {
    clearTimeout(deadline);
  }
}

async function grade(root: string, options: Options, reached: (place: string) => void): Promise<Results> {
  const { uid, gid } = options;
  if (!existsSync('ludus.secret'))
    throw new InputError('The autograder has lost its ludus.secret. Make its zip again.');
  const syllabus = await openWorkspace(options);
  const stage = at(chooseStages(syllabus, options.stage), 0);
  const secret = courseSecret(syllabus.course).text;
  const lateness = readLateness(path.join(root, 'submission_metadata.json'), syllabus.course, stage.number);
  const conditions = { ...conditionsFor(syllabus, {}), account: { uid, gid } };

  const folder = path.join(options.work, 'submission');
  const { tidied, refused } = await unpackFolder(path.join(root, 'submission'), folder);
  const built = await buildSubmission({ syllabus, conditions }, { folder, refused });
  reached('before the first case was over');
  const pool = createLocalPool({ jobs: 1, warmProcesses: 1 });
  try {
    const player = await screenLoading({ syllabus, conditions, pool, player: built });
    const { result, evidence } = await gradeStage({ syllabus, conditions, pool, player }, stage, secret, {
      onCase: (done, total) => reached(`after ${done} of ${total} cases`),
    });
    return graded(result, lateness, tidied, { ...gradingConditions(syllabus, conditions, VERSION), evidence });
  } finally {
    await pool.close();
  }
}
