import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { InputError, isBotName, listOf } from '@ludus/core';
import {
  buildSubmission,
  checkStage,
  explain,
  indent,
  printable,
  unpackUpload,
  type CourseStage,
  type StageResult,
} from '@ludus/grading';
import { createLocalPool } from '@ludus/runner';
import { CheckReport } from '../check-report.js';
import { playerFiles } from '../player-files.js';
import { checkZipName, saveZip } from '../../../../packages/grading/src/pack/zip-file.js';
import { Progress } from '../progress.js';
import { colors, commandLine, say, sayJson } from '../terminal.js';
import { chooseStages, conditionsFor, openWorkspace, type RunOptions, type Workspace } from '../workspace.js';

const FILES_NAMED = 12;

interface Options extends RunOptions {
  readonly stage: number;
  readonly out?: string;
}

export async function run(location: string, options: Options): Promise<number> {
  if (isBotName(location))
    throw new InputError(`${location} is a reference bot. For a folder of that name, write ./${location}`);
  const workspace = await openWorkspace(options, [location]);
  const [stage] = chooseStages(workspace, options.stage) as [CourseStage];
  const { out = `${workspace.game.name}-stage-${stage.number}.zip` } = options;
  checkZipName(out);
  const files = await playerFiles(location, workspace);
  await saveZip(out, files);

  const file = path.resolve(out);
  const names = files.map(({ name }) => name);
  const report = options.json ? undefined : new CheckReport(workspace, `the unpacked copy of ${out}`, options);
  const result = await checkUpload(file, workspace, stage, options);
  const { passed, score, maxScore, summary, failures } = result;
  if (!report) {
    sayJson({ file, files: names, stage: stage.number, passed, score, maxScore, summary });
    return passed ? 0 : 1;
  }

  report.stage(result);
  const [failure] = failures;
  if (failure?.code.startsWith('no-start/'))
    say('', indent(explain({ ...failure, picture: undefined, question: undefined }, colors()), 2));
  const more = names.length > FILES_NAMED ? [`${names.length - FILES_NAMED} more`] : [];
  say('', printable(`The zip holds ${listOf([...names.slice(0, FILES_NAMED), ...more])}.`));
  if (!passed) {
    const where = location === '.' ? [] : [location];
    const check = commandLine('check', ...where, ...workspace.gameArgs, '--stage', String(stage.number));
    say(`It does not pass yet. To see why: ${check}`, 'You can hand it in as it is, or fix it and zip it again.');
  }
  say('', `Hand in this file: ${colors().bold(file)}`, 'Ludus has not sent it anywhere: upload it to your course.');
  return passed ? 0 : 1;
}

/** Unpacks and builds the zip as grading does, far from the student's folder, and runs the practice cases. */
async function checkUpload(
  file: string,
  syllabus: Workspace,
  stage: CourseStage,
  options: Options,
): Promise<StageResult> {
  const conditions = conditionsFor(syllabus, options);
  const folder = mkdtempSync(path.join(tmpdir(), 'ludus-zip-'));
  const pool = createLocalPool({ jobs: options.jobs });
  const progress = new Progress(`Stage ${stage.number}`);
  try {
    const { refused } = await unpackUpload([{ name: path.basename(file), content: readFileSync(file) }], folder);
    const player = await buildSubmission({ syllabus, conditions }, { folder, refused });
    return await checkStage({ syllabus, player, conditions, pool }, stage, {
      seedOf: (number) => `practice-${stage.number}-${number}`,
      impatient: true,
      onCase: (done, total) => progress.update(done, total),
    });
  } finally {
    progress.clear();
    await pool.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
