import type { Command } from 'commander';
import { examples, lazily } from './parts.js';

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

  course
    .command('split')
    .description('divide a class at random between writing a player and writing the engine')
    .argument('<roster>', 'the class list')
    .requiredOption('--seed <text>', 'the same seed gives the same halves')
    .option('--out <csv>', 'where to write who does which', 'tracks.csv')
    .addHelpText('after', examples(['course split roster.csv --seed spring', 'half of each section on each track']))
    .action(lazily(() => import('../commands/course-split.js')));
}
