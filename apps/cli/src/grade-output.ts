// The files that `ludus grade` leaves, and what it says of them.
import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { plural, shorten } from '@ludus/core';
import {
  gradebook,
  printable,
  readClassResults,
  RESULTS_FILE,
  SIMILARITY_FILE,
  writeWhole,
  writeZip,
  type ClassResults,
  type Enrolment,
  type GradedClass,
  type Roster,
  type StudentGrade,
  type Submission,
} from '@ludus/grading';
import { classReport, feedbackPage, type Installed } from '@ludus/viewer';
import { isWithin } from './out-folder.js';
import { colors, commandLine, say, table } from './terminal.js';

const FEEDBACK = 'feedback/';
const LISTED = 15;

export function writeGrades(out: string, results: ClassResults, roster: Roster | undefined): void {
  writeWhole(path.join(out, RESULTS_FILE), `${JSON.stringify(results)}\n`);
  rmSync(path.join(out, SIMILARITY_FILE), { force: true });
  writeWhole(path.join(out, 'report.html'), classReport(results));
  writeWhole(path.join(out, 'gradebook.csv'), gradebook(results, roster));
}

/**
 * Writes a page for each student, and gives the results with their paths. Only the page of someone who handed in work
 * of their own goes into the batch for the LMS: any other would be refused, or shown to a whole team.
 */
export async function writeFeedback(
  out: string,
  installed: Installed,
  { results, whole }: GradedClass,
  { work }: Enrolment,
): Promise<ClassResults> {
  for (const { feedback } of readClassResults(out)?.students ?? [])
    if (feedback !== undefined && isWithin(out, path.join(out, feedback)))
      rmSync(path.join(out, feedback), { force: true });
  const authors = new Map<Submission | undefined, number>();
  for (const submission of work.values()) authors.set(submission, (authors.get(submission) ?? 0) + 1);

  const students = results.students.map((student): StudentGrade => {
    if (student.status === 'not-graded') return student;
    const own = work.get(student.id);
    const feedback =
      own && authors.get(own) === 1 ? FEEDBACK + own.feedbackName : `other-feedback/${fileNameOf(student.id)}.html`;
    writeWhole(path.join(out, feedback), feedbackPage(installed, results, whole(student)));
    return { ...student, feedback };
  });
  function* batch(): Generator<{ name: string; content: Uint8Array }> {
    for (const { feedback } of students)
      if (feedback?.startsWith(FEEDBACK))
        yield { name: feedback.slice(FEEDBACK.length), content: readFileSync(path.join(out, feedback)) };
  }
  await writeZip(path.join(out, 'feedback.zip'), batch());
  return { ...results, students };
}

/** Two ids never share a name, even where file names ignore letter case. */
function fileNameOf(id: string): string {
  if (/^[a-z\d][a-z\d_-]{0,60}$/.test(id)) return id;
  return `${id.replace(/[^\w-]+/g, '_').slice(0, 60)}.${createHash('sha256').update(id).digest('hex').slice(0, 8)}`;
}

export function sayGrades(
  out: string,
  { students, unmatched, game, stages }: ClassResults,
  counts: GradedClass['counts'],
): void {
  const { bold, dim, red } = colors();
  const graded = students.filter(({ status }) => status === 'graded');
  const rows = stages.map(({ stage, title, maxScore }, index) => {
    const grades = graded.flatMap((student) => student.stages[index] ?? []).filter(({ status }) => status === 'graded');
    const mean = grades.reduce((sum, { score }) => sum + (score ?? 0), 0) / (grades.length || 1);
    return [`${stage}. ${title}`, grades.filter(({ result }) => result?.passed).length, mean.toFixed(1), maxScore];
  });
  say(bold(`Graded ${graded.length} of ${plural(students.length, 'student')} at ${game.title}.`));
  if (counts.reused > 0)
    say(
      dim(
        `Ran ${plural(counts.run, 'stage')}, and reused ${plural(counts.reused, 'result')} of identical code or an earlier run.`,
      ),
    );
  say('', table(['stage', 'passed', 'mean', 'out of'], rows));

  const list = (heading: string, lines: readonly string[]): void => {
    if (lines.length === 0) return;
    say('', bold(`${heading} (${lines.length})`), ...lines.slice(0, LISTED).map((line) => `  ${printable(line)}`));
    if (lines.length > LISTED) say(dim(`  and ${lines.length - LISTED} more, all in the report`));
  };
  const who = ({ id, name }: StudentGrade): string => (id === name ? id : `${name} (${id})`);
  list(
    red('Not graded, and given no score. Mend the cause and run this again'),
    students
      .filter(({ status }) => status === 'not-graded')
      .map((student) => `${who(student)}: ${student.stages.find(({ status }) => status === 'not-graded')?.note}`),
  );
  list(
    'Could not be started',
    students.flatMap((student) => {
      const reasons = student.stages.map(({ result }) =>
        result?.failures.find(({ code }) => code.startsWith('no-start/')),
      );
      return reasons.every(Boolean)
        ? [`${who(student)}: ${shorten(reasons[0]?.message.split('\n')[0] ?? '', 120)}`]
        : [];
    }),
  );
  list('No submission', students.filter(({ status }) => status === 'missing').map(who));
  list(
    'Files that were matched to nobody',
    unmatched.map(({ file, reason }) => `${file}: ${reason}`),
  );
  list(
    'Worth a look',
    students.flatMap((student) => student.flags.map((flag) => `${who(student)}: ${flag}`)),
  );
  say(
    '',
    `Gradebook: ${path.join(out, 'gradebook.csv')}`,
    `Feedback:  ${path.join(out, 'feedback.zip')}`,
    `Report:    ${path.join(out, 'report.html')}, or: ${commandLine('view', out)}`,
  );
}
