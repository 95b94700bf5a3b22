import type { Command } from 'commander';
import { addEjectCommand } from './course-eject.js';
import { examples, jobsOption, lazily, noSandboxOption, repeated, trackOption, wholeNumber } from './parts.js';

/** The commands for someone who is setting up a course. */
export function addCourseCommands(program: Command): void {
  program.commandsGroup('Running a course:');

  const usage = examples(['course init -g NAME', 'write ludus.yaml in this folder']);
  const course = program
    .command('course')
    .description('set up a course: points, limits, due dates')
    .addHelpText('after', usage);

  course
    .command('init')
    .description('write a ludus.yaml in which every setting is explained')
    .argument('[dir]', 'the folder to put it in', '.')
    .addHelpText('after', usage)
    .action(lazily(() => import('../commands/course-init.js')));
  addEjectCommand(course);

  course
    .command('pack')
    .description('make the one zip that students need: starter, handouts, settings and Ludus itself')
    .requiredOption('--lang <language>', 'ts, js, python or java')
    .option('--out <zip>', 'the file to write (default: GAME-LANGUAGE.zip)')
    .addOption(trackOption())
    .addHelpText('after', examples(['course pack --lang python --out pack.zip', 'for a course in Python']))
    .action(lazily(() => import('../commands/course-pack.js')));

  course
    .command('studio')
    .description('make the one page in which students write, check and hand in, with nothing installed')
    .requiredOption('--lang <language>', 'python, js or ts')
    .option('--out <html>', 'the file to write', 'studio.html')
    .addOption(trackOption())
    .addHelpText('after', examples(['course studio --lang python --out studio.html', 'for a course in Python']))
    .action(lazily(() => import('../commands/course-studio.js')));

  course
    .command('check')
    .description('try the whole course before students do')
    .option('--solution <player>', 'a player that should pass; may be repeated (default: as in ludus.yaml)', repeated)
    .option('--stage <n>', 'only this stage', wholeNumber(1, 99))
    .option('--seeds <n>', 'how often to grade each solution, on other cases each time', wholeNumber(1, 1000), 10)
    .option('--students <n>', 'the size of the class, for the estimate of time', wholeNumber(1, 100_000), 400)
    .addOption(trackOption())
    .addOption(jobsOption())
    .addOption(noSandboxOption())
    .addHelpText('after', examples(['course check --solution ./solution', 'before you make the pack']))
    .action(lazily(() => import('../commands/course-check.js')));

  course
    .command('zip')
    .description("write the course's settings, cases, stages and opponents as one zip, for the arena")
    .option('--out <zip>', 'the file to write', 'course.zip')
    .addHelpText('after', examples(['course zip', 'write course.zip']))
    .action(lazily(() => import('../commands/course-zip.js')));

  course
    .command('split')
    .description('divide a class at random between writing a player and writing the engine')
    .argument('<roster>', 'the class list')
    .requiredOption('--seed <text>', 'the same seed gives the same halves')
    .option('--out <csv>', 'where to write who does which', 'tracks.csv')
    .addHelpText('after', examples(['course split roster.csv --seed spring', 'half of each section on each track']))
    .action(lazily(() => import('../commands/course-split.js')));

  course
    .command('gradescope')
    .description('write an autograder zip for one stage')
    .requiredOption('--stage <n>', 'the stage that it grades', wholeNumber(1, 99))
    .option('--lang <name>', 'the language to install: java, python, ts or js (default: all of them)')
    .option('--minutes <n>', "the assignment's timeout on Gradescope", wholeNumber(1, 40), 10)
    .option('--out <zip>', 'where to write it (default: autograder-stage-N.zip)')
    .addHelpText(
      'after',
      examples(['course gradescope --stage 1 --lang java', 'the autograder of the first assignment']),
    )
    .action(lazily(() => import('../commands/course-gradescope.js')));

  course
    .command('gradescope-run', { hidden: true })
    .argument('<root>', "Gradescope's folder")
    .requiredOption('--stage <n>', 'the stage to grade', wholeNumber(1, 99))
    .option('--work <dir>', 'accepted, and not used')
    .requiredOption('--uid <n>', 'the user that players run as', wholeNumber(1, 2 ** 31 - 1))
    .requiredOption('--gid <n>', 'a group that only this run uses', wholeNumber(1, 2 ** 31 - 1))
    .requiredOption('--seconds <n>', 'when to give up', wholeNumber(1, 86_400))
    .action(lazily(() => import('../commands/course-gradescope-run.js')));
}
