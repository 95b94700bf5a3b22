import path from 'node:path';
import { InputError, plural } from '@ludus/core';
import { MARK_FLAGS, printable, reportTerm, writeWhole, type TermResults } from '@ludus/grading';
import { flagLines, sayChanges, sayList, who } from '../grade-lists.js';
import { colors, say, sayJson, table } from '../terminal.js';
import { openWorkspaceOf, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly export?: string;
  readonly before?: string;
  readonly after?: string;
}

type Estimate = NonNullable<TermResults['groups'][number]['grade']>;

export async function run(folder: string, options: Options): Promise<number> {
  const { export: file, before, after, json } = options;
  if (file === undefined && (before ?? after) !== undefined)
    throw new InputError('A survey is joined to the anonymous export. Name a file for that with --export.');
  if (file !== undefined && [before, after].some((survey) => survey && path.resolve(survey) === path.resolve(file)))
    throw new InputError(`That would overwrite the survey ${file}. Give --export another name.`);
  const { results, study } = await reportTerm(folder, {
    syllabus: await openWorkspaceOf(folder, options),
    now: new Date().toISOString(),
    study: file === undefined ? undefined : { before, after },
  });
  if (file !== undefined && study) writeWhole(file, study);
  if (json) sayJson(results);
  else {
    sayTerm(results);
    const [all = '', ...forLms] = results.files.map((name) => path.join(folder, name));
    say(
      '',
      `All grades:  ${all}`,
      ...forLms.map((name) => `For the LMS: ${name}`),
      ...(file === undefined ? [] : [`Anonymous:   ${file}`]),
    );
  }
  return results.students.some(({ stages }) => stages.some(({ status }) => status === 'not-graded')) ? 3 : 0;
}

function sayTerm({
  stages,
  students,
  dropped,
  groups,
  trackDifference,
  changes,
  unmatched,
  notices,
}: TermResults): void {
  const rows = students.map(({ id, name, stages: own, score, maxScore }) => [
    printable(id),
    printable(name),
    ...own.map((grade) => grade.score ?? (grade.note === 'excused' ? 'EX' : '')),
    score ?? '',
    score === null ? '' : maxScore,
  ]);
  say(table(['id', 'name', ...stages.map(({ stage }) => `stage ${stage}`), 'total', 'out of'], rows));
  for (const by of ['section', 'track']) {
    const own = groups.filter((group) => group.by === by);
    if (own.length === 0) continue;
    const cells = own.map((one) => [
      printable(one.name),
      one.students,
      one.dropped,
      one.graded,
      estimateText(one.grade),
      one.completed,
      estimateText(one.completion),
    ]);
    say('', table([by, 'began', 'dropped', 'graded', 'mean grade', 'completed', 'completion'], cells));
  }
  if (trackDifference)
    say(
      `Player less engine: grade ${estimateText(trackDifference.grade)}, completion ${estimateText(trackDifference.completion)}.`,
    );
  if (groups.length > 0)
    say(
      colors().dim('In brackets are 95% confidence intervals. To complete is to stay, and hand in every stage so far.'),
    );

  const blanks = students.flatMap((student) =>
    student.stages.filter(({ note }) => note !== undefined && note !== 'excused'),
  );
  const kinds = blanks.map(({ stage, note }) => `at stage ${stage}: ${note}`);
  sayList(
    'Left blank',
    [...new Set(kinds)]
      .sort()
      .map((kind) => `${plural(kinds.filter((one) => one === kind).length, 'student')} ${kind}`),
  );
  sayList('No longer in the class, and in no gradebook', dropped.map(who), 'all in the output of --json');
  sayChanges(changes, 'Changed since the last run');
  sayList(
    'Matched to nobody',
    unmatched.map(({ file, reason }) => `${file}: ${reason}`),
    'all in the output of --json',
  );
  sayList(
    'Worth a look',
    flagLines(
      students,
      (flag, { stages }) =>
        !flag.includes(MARK_FLAGS.unmarked) || stages.every(({ note }) => note !== 'not marked yet'),
    ),
    'all in the output of --json',
  );
  sayList('Before you upload', notices);
}

function estimateText(estimate: Estimate | null): string {
  if (!estimate) return '';
  const { value, low, high } = estimate;
  const percent = (share: number): string => (share * 100).toFixed(1);
  return `${percent(value)}%${low === null || high === null ? '' : ` (${percent(low)} to ${percent(high)})`}`;
}
