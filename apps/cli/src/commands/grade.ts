import { plural } from '@ludus/core';
import { gradeDownload, printable } from '@ludus/grading';
import { loadOptional } from '@ludus/runner';
import { classReport, feedbackPage } from '@ludus/viewer';
import { sayGrades } from '../grade-summary.js';
import { openPool } from '../pool.js';
import { Progress } from '../progress.js';
import { note, say, sayJson } from '../terminal.js';
import { VERSION } from '../version.js';
import { chooseStages, isolatedConditions, openWorkspace, type RunOptions } from '../workspace.js';

const PROBLEMS_LISTED = 5;

interface Options extends RunOptions {
  readonly out: string;
  readonly stage?: number;
  readonly roster?: string;
  readonly teams?: string;
  readonly times?: string;
  readonly marks?: string;
  readonly similarity: boolean;
  readonly earlier?: readonly string[];
  readonly jplag?: string;
}

export async function run(location: string, options: Options): Promise<number> {
  const { out, json } = options;
  // Only the instructor's own course file counts, and never one that lies among the students' work.
  const syllabus = await openWorkspace(options);
  let progress = new Progress('Grading');
  const { results, similarity } = await gradeDownload(location, {
    syllabus,
    stages: chooseStages(syllabus, options.stage),
    conditions: isolatedConditions(syllabus, options),
    sheets: options,
    out,
    ludusVersion: VERSION,
    pages: { classReport, feedbackPage: (all, student) => feedbackPage(syllabus, all, student) },
    similarity: {
      compare: options.similarity,
      earlier: options.earlier,
      jplag: options.jplag,
      load: () => loadOptional('@ludus/similarity', 'Comparing code', () => import('@ludus/similarity')),
      onProgress: (done, total) => progress.update(done, total),
    },
    openPool: () => openPool(options),
    onNotice: note,
    onNewSecret: (file) =>
      note(`Made the course secret, ${file}. Keep it, and keep it from students: a regrade needs it.`),
    onProgress: (done, total) => progress.update(done, total),
    onGraded(graded, counts) {
      progress.clear();
      progress = new Progress('Comparing');
      if (json) sayJson({ ...graded, counts });
      else sayGrades(out, graded, counts);
    },
  }).finally(() => progress.clear());

  if (similarity.pairs !== undefined && !json)
    say(`Similar:   ${plural(similarity.pairs, 'pair')} to look at, in the report`);
  for (const problem of similarity.problems.slice(0, PROBLEMS_LISTED)) note(printable(problem));
  return results.students.some(({ status }) => status === 'not-graded') ? 3 : 0;
}
