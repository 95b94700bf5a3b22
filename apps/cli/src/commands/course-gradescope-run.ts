// What run_autograder calls.
import { at } from '@ludus/core';
import { runAutograder } from '@ludus/grading/pack';
import { VERSION } from '../version.js';
import { chooseStages, conditionsFor, openWorkspace, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly stage: number;
  readonly uid: number;
  readonly gid: number;
  readonly seconds: number;
}

export async function run(root: string, options: Options): Promise<number> {
  const { uid, gid, seconds } = options;
  await runAutograder(root, {
    seconds,
    ludusVersion: VERSION,
    async openAssignment() {
      const syllabus = await openWorkspace(options);
      const stage = at(chooseStages(syllabus, options.stage), 0);
      return { syllabus, stage, conditions: { ...conditionsFor(syllabus, {}), account: { uid, gid } } };
    },
    onDeadline: () => process.exit(3),
  });
  return 0;
}
