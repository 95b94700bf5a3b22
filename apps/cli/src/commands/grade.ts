import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import {
  courseSecret,
  enrol,
  gradeClass,
  readDownload,
  readMarks,
  readRoster,
  readTeams,
  readTimes,
  writeWhole,
  type Mark,
  type Student,
} from '@ludus/grading';
import { sayGrades, writeFeedback, writeGrades } from '../grade-output.js';
import { openOutFolder } from '../out-folder.js';
import { openPool } from '../pool.js';
import { Progress } from '../progress.js';
import { reportSimilarCode, type SimilarityOptions } from '../../../../packages/grading/src/grade/similar-code.js';
import { sayJson } from '../terminal.js';
import { VERSION } from '../version.js';
import { chooseStages, isolatedConditions, openWorkspace, type RunOptions } from '../workspace.js';

interface Options extends RunOptions, Omit<SimilarityOptions, 'json'> {
  readonly stage?: number;
  readonly roster?: string;
  readonly teams?: string;
  readonly times?: string;
  readonly marks?: string;
}

export async function run(location: string, options: Options): Promise<number> {
  const { out } = options;
  if (!existsSync(location)) throw new InputError(`There is no file or folder ${location}.`);
  // Only the instructor's own course file counts, and never one that lies among the students' work.
  const syllabus = await openWorkspace(options);
  const stages = chooseStages(syllabus, options.stage);
  const conditions = isolatedConditions(syllabus, options);
  const roster = options.roster === undefined ? undefined : readRoster(options.roster);
  const scratch = openOutFolder(out, location);
  const download = await readDownload(location, scratch);
  const enrolment = enrol(download, roster);
  const { students } = enrolment;
  const list = {
    ...enrolment,
    unmatched: [...download.unmatched, ...enrolment.unmatched],
    teams: options.teams === undefined ? undefined : readTeams(options.teams, students),
    times: options.times === undefined ? undefined : readTimes(options.times, students),
    marks: keepMarks(options, students),
  };
  const secret = courseSecret(syllabus.course);
  if (secret.isNew)
    process.stderr.write(
      `Made the course secret, ${secret.file}. Keep it, and keep it from students: a regrade needs it.\n`,
    );

  const pool = await openPool(options);
  const progress = new Progress('Grading');
  const graded = await gradeClass({
    syllabus,
    stages,
    conditions,
    pool,
    list,
    layout: download.layout,
    secret: secret.text,
    ludusVersion: VERSION,
    ledgerFolder: path.join(out, 'graded'),
    onProgress: (done, total) => progress.update(done, total),
  }).finally(() => (progress.clear(), pool.close()));
  const results = await writeFeedback(out, syllabus, graded, enrolment);
  writeGrades(out, results, roster);

  if (options.json) sayJson({ ...results, counts: graded.counts });
  else sayGrades(out, results, graded.counts);
  await reportSimilarCode({ gamePackage: syllabus.gamePackage, results, list, scratch }, options);
  return results.students.some(({ status }) => status === 'not-graded') ? 3 : 0;
}

/** The results folder keeps a copy of people's marks, so that a regrade without --marks does not lose them. */
function keepMarks(
  { marks, out }: Options,
  students: readonly Student[],
): ReadonlyMap<string, readonly Mark[]> | undefined {
  const kept = path.join(out, 'marks.csv');
  if (marks === undefined) return existsSync(kept) ? readMarks(kept, students) : undefined;
  const read = readMarks(marks, students);
  writeWhole(kept, readFileSync(marks));
  return read;
}
