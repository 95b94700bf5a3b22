import { readFileSync } from 'node:fs';
import path from 'node:path';
import { at, InputError, isBotChoice, listOf } from '@ludus/core';
import {
  allGraded,
  explain,
  gradeSubmission,
  indent,
  printable,
  tidyUpload,
  type CourseStage,
  type StageResult,
} from '@ludus/grading';
import { practiceSeed } from '@ludus/grading/check';
import { checkZipName, saveZip } from '@ludus/grading/pack';
import { createLocalPool } from '@ludus/runner';
import { CheckReport } from '../check-report.js';
import { playerFiles } from '../player-files.js';
import { Progress } from '../progress.js';
import { colors, commandLine, say, sayJson } from '../terminal.js';
import { chooseStages, conditionsFor, openWorkspace, type RunOptions, type Workspace } from '../workspace.js';

const FILES_NAMED = 12;

interface Options extends RunOptions {
  readonly stage: number;
  readonly out?: string;
}

export async function run(location: string, options: Options): Promise<number> {
  if (isBotChoice(location))
    throw new InputError(`${location} is a reference bot. For a folder of that name, write ./${location}`);
  const workspace = await openWorkspace(options, [location]);
  const stage = at(chooseStages(workspace, options.stage), 0);
  const { out = `${workspace.game.name}-stage-${stage.number}.zip` } = options;
  checkZipName(out);
  const files = await playerFiles(location, workspace, stage.stage.whole?.name);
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
  if (failure && /^(no-start|rule)\//.test(failure.code))
    say('', indent(explain({ ...failure, picture: undefined, question: undefined }, colors()), 2));
  const more = names.length > FILES_NAMED ? [`${names.length - FILES_NAMED} more`] : [];
  say('', printable(`The zip holds ${listOf([...names.slice(0, FILES_NAMED), ...more])}.`));
  if (!passed) {
    const where = location === '.' ? [] : [location];
    const flags = ['--stage', String(stage.number), ...(options.sandbox ? ['--sandbox'] : [])];
    const check = commandLine('check', ...where, ...workspace.gameArgs, ...flags);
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
  const work = await tidyUpload([{ name: path.basename(file), content: readFileSync(file) }]);
  const pool = createLocalPool({ jobs: options.jobs });
  const progress = new Progress(`Stage ${stage.number}`);
  const outcomes = await gradeSubmission({ syllabus, conditions, pool }, work, {
    stages: [stage],
    seeds: (number, caseNumber) => practiceSeed(number, caseNumber),
    impatient: true,
    onCase: (done, total) => progress.update(done, total),
  }).finally(() => (progress.clear(), pool.close()));
  return at(allGraded(outcomes), 0).result;
}
