// What `ludus grade` says when the grades are written.
import path from 'node:path';
import { plural, shorten } from '@ludus/core';
import { printable, type ClassResults, type GradedClass, type StudentGrade } from '@ludus/grading';
import { colors, commandLine, say, table } from './terminal.js';

const LISTED = 15;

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
