import { plural } from '@ludus/core';
import { checkCourse, indent, printable } from '@ludus/grading';
import { brokenLinks, studentFiles } from '@ludus/grading/pack';
import { createLocalPool, sandboxProblem } from '@ludus/runner';
import { handoutDrawing } from '@ludus/viewer';
import { duration, Progress } from '../progress.js';
import { colors, commandLine, note, say, sayJson } from '../terminal.js';
import { chooseStages, conditionsFor, openWorkspace, type RunOptions } from '../workspace.js';

interface Options extends RunOptions {
  readonly solution?: readonly string[];
  readonly stage?: number;
  readonly seeds: number;
  readonly students: number;
}

export async function run(options: Options): Promise<number> {
  const { seeds, students, json } = options;
  const syllabus = await openWorkspace(options);
  // All of this code is the instructor's own, so a machine with no sandbox will do.
  const sandbox = options.sandbox !== false && sandboxProblem() === undefined;
  if (options.sandbox !== false && !sandbox)
    note('There is no sandbox here, so players run without one. Grading needs one.');
  const { bold, dim, green, red } = colors();
  const marks = { ok: green('ok     '), warning: bold('warning'), problem: red('PROBLEM') };
  const pool = createLocalPool({ jobs: options.jobs });
  let progress = new Progress('Grading the solution');
  const { findings, estimates } = await checkCourse({
    ...{ syllabus, pool, seeds, students, solutions: options.solution },
    stages: chooseStages(syllabus, options.stage),
    conditions: conditionsFor(syllabus, { sandbox }),
    async handOut(language) {
      const { starter, all } = await studentFiles(syllabus, language, handoutDrawing(syllabus.gamePackage));
      return { starter, all, brokenLinks: brokenLinks(all) };
    },
    onProgress: (done, total) => progress.update(done, total),
    onFinding({ level, message, command }) {
      progress.clear();
      progress = new Progress('Grading the solution');
      if (json) return;
      say(`${marks[level]}  ${indent(printable(message), 9).trimStart()}`);
      if (command) say(`         ${dim('To see it:')} ${commandLine(...command, ...syllabus.gameArgs)}`);
    },
  }).finally(() => (progress.clear(), pool.close()));

  const problems = findings.filter(({ level }) => level === 'problem').length;
  if (json) sayJson({ game: syllabus.game.name, passed: problems === 0, findings, students, estimates });
  else {
    if (estimates.length > 0)
      say(
        '',
        `Grading ${plural(students, 'student')} on this machine, ${pool.capacity} at a time, if their work is as fast as your slowest solution:`,
        ...estimates.map(({ stage, ms }) => `  Stage ${stage}: about ${duration(ms)}`),
      );
    say('', problems === 0 ? green('The course is ready.') : red(`${plural(problems, 'problem')} to mend.`));
  }
  return problems === 0 ? 0 : 1;
}
