import { plural } from '@ludus/core';
import { gradeDownload, openCourseGame, printable } from '@ludus/grading';
import { loadOptional } from '@ludus/runner';
import { classReport, feedbackPage } from '@ludus/viewer';
import { sayGrades } from '../grade-summary.js';
import { openPool } from '../pool.js';
import { Progress } from '../progress.js';
import { note, say, sayJson } from '../terminal.js';
import { VERSION } from '../version.js';
import { chooseStages, isolatedConditions, openWorkspaceOf, type RunOptions } from '../workspace.js';

const PROBLEMS_LISTED = 5;

interface Options extends RunOptions {
  readonly out: string;
  readonly stage?: number;
  readonly roster?: string;
  readonly teams?: string;
  readonly times?: string;
  readonly marks?: readonly string[];
  readonly tracks?: string;
  readonly dryRun?: boolean;
  readonly student?: string;
  readonly regrade?: boolean;
  readonly takeBack?: readonly string[];
  readonly newSecret?: boolean;
  readonly similarity: boolean;
  readonly earlier?: readonly string[];
  readonly jplag?: string;
}

export async function run(download: string | undefined, options: Options): Promise<number> {
  const { out, json, dryRun, student, regrade, takeBack, newSecret } = options;
  // Only the instructor's own course file counts, and never one that lies among the students' work.
  const syllabus = await openWorkspaceOf(out, options, download);
  let progress = new Progress('Grading');
  const { results, similarity } = await gradeDownload(out, {
    ...{ syllabus, download, dryRun, student, regrade, takeBack, newSecret },
    stage: options.stage === undefined ? undefined : chooseStages(syllabus, options.stage)[0],
    conditions: isolatedConditions(syllabus, options),
    sheets: options,
    ludusVersion: VERSION,
    pages: { classReport, feedbackPage: (all, one) => feedbackPage(syllabus, all, one) },
    similarity: {
      compare: options.similarity,
      earlier: options.earlier,
      jplag: options.jplag,
      load: () => loadOptional('@ludus/similarity', 'Comparing code', () => import('@ludus/similarity')),
      onProgress: (done, total) => progress.update(done, total),
    },
    openTrack: (track) => openCourseGame(syllabus.course, { ...syllabus.gamePackage, track }),
    openPool: () => openPool(options),
    onNotice: note,
    onNewSecret: (file) =>
      note(`Made the course secret, ${file}. Keep it, and keep it from students: a regrade needs it.`),
    onProgress: (done, total) => progress.update(done, total),
    onGraded(graded, counts) {
      progress.clear();
      progress = new Progress('Comparing');
      if (json) sayJson({ ...graded, counts });
      else sayGrades(out, graded, counts, dryRun);
    },
  }).finally(() => progress.clear());

  if (similarity.pairs !== undefined && !json)
    say(`Similar:   ${plural(similarity.pairs, 'pair')} to look at, in the report`);
  for (const problem of similarity.problems.slice(0, PROBLEMS_LISTED)) note(printable(problem));
  return results.students.some(({ status }) => status === 'not-graded') ? 3 : 0;
}
