// What `ludus grade` says when the grades are written.
import path from 'node:path';
import { mean, plural, shorten } from '@ludus/core';
import { MARK_FLAGS, type ClassResults, type GradedClass } from '@ludus/grading';
import { flagLines, sayChanges, sayList, who } from './grade-lists.js';
import { colors, commandLine, say, table } from './terminal.js';

export function sayGrades(out: string, results: ClassResults, counts: GradedClass['counts'], dryRun = false): void {
  const { stages, changes = [], notices = [] } = results;
  const { bold } = colors();
  if (stages.length === 0)
    say(bold('This stage has no work, so there is no gradebook. Its sheets are kept for when it has.'));
  else sayStages(results, counts);
  sayChanges(changes, dryRun ? 'Would change' : 'Changed');
  sayStudents(results, dryRun ? 'all in the output of --json' : 'all in the report');
  sayList('Before you upload', notices);
  if (dryRun)
    say(
      '',
      `Nothing was saved. To make ${changes.length > 0 ? 'these changes' : 'this run count'}, leave out --dry-run.`,
    );
  else if (stages.length > 0)
    say(
      '',
      `Gradebook: ${path.join(out, 'gradebook.csv')}`,
      `Feedback:  ${path.join(out, 'feedback.zip')}`,
      `Report:    ${path.join(out, 'report.html')}, or: ${commandLine('view', out)}`,
    );
}

function sayStages({ students, game, stages }: ClassResults, counts: GradedClass['counts']): void {
  const { bold, dim } = colors();
  const graded = students.filter(({ status }) => status === 'graded');
  const rows = stages.map(({ stage, title, maxScore }, index) => {
    const grades = graded
      .flatMap((student) => student.stages[index] ?? [])
      .filter(({ status, excused }) => status === 'graded' && !excused);
    const average = grades.length > 0 ? mean(grades.map(({ score }) => score ?? 0)) : 0;
    const most = grades.length > 0 ? Math.max(...grades.map((grade) => grade.maxScore)) : maxScore;
    return [`${stage}. ${title}`, grades.filter(({ result }) => result?.passed).length, average.toFixed(1), most];
  });
  say(bold(`Graded ${graded.length} of ${plural(students.length, 'student')} at ${game.title}.`));
  if (counts.reused > 0 || counts.run < graded.length)
    say(
      dim(
        `Made ${plural(counts.run, 'check')}, and reused ${plural(counts.reused, 'result')} of identical code or an earlier run.`,
      ),
    );
  say('', table(['stage', 'passed', 'mean', 'out of'], rows));
}

function sayStudents({ students, unmatched }: ClassResults, rest: string): void {
  const list = (heading: string, lines: readonly string[]): void => sayList(heading, lines, rest);
  list(
    colors().red('Not graded, and given no score. Mend the cause and run this again'),
    students
      .filter(({ status }) => status === 'not-graded')
      .map(
        (student) =>
          `${who(student)}: ${student.stages.find(({ status }) => status === 'not-graded')?.note ?? student.flags.at(-1)}`,
      ),
  );
  list(
    'Could not be started',
    students.flatMap((student) => {
      const reasons = student.stages.map(({ result }) =>
        result?.failures.find(({ code }) => code.startsWith('no-start/') && result.cases.passed === 0),
      );
      return reasons.every(Boolean)
        ? [`${who(student)}: ${shorten(reasons[0]?.message.split('\n')[0] ?? '', 120)}`]
        : [];
    }),
  );
  const withheld = students.flatMap(({ stages }) => stages.find((grade) => grade.withheld)?.withheld ?? []);
  const reasons = [...new Set(withheld)].map(
    (reason) => `${withheld.filter((one) => one === reason).length} ${reason}`,
  );
  if (withheld.length > 0)
    say('', `${colors().bold(`Left out of the gradebook for now (${withheld.length})`)}`, `  ${reasons.join(', ')}`);
  list(
    'No submission',
    students
      .filter(
        ({ status, excused, stages }) => status === 'missing' && !excused && !stages.some((grade) => grade.withheld),
      )
      .map(who),
  );
  list('Excused', students.filter(({ stages }) => stages.some(({ excused }) => excused)).map(who));
  list(
    'Matched to nobody',
    unmatched.map(({ file, reason }) => `${file}: ${reason}`),
  );
  // That a whole class waits for its marks has been said, and would bury what else there is.
  const isSaid = (flag: string, { stages, status }: (typeof students)[number]): boolean =>
    (flag.includes(MARK_FLAGS.unmarked) && stages.some((grade) => grade.withheld)) ||
    (status === 'not-graded' && flag.includes(MARK_FLAGS.conflict));
  list(
    'Worth a look',
    flagLines(students, (flag, student) => !isSaid(flag, student)),
  );
}
