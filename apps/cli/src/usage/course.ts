import type { Command } from 'commander';
import { examples, lazily } from './parts.js';

/** The commands for someone who is setting up a course. */
export function addCourseCommands(program: Command): void {
  program.commandsGroup('Running a course:');

  const usage = examples(['course init -g NAME', 'write ludus.yaml in this folder']);
  program
    .command('course')
    .description('set up a course: points, limits, due dates')
    .addHelpText('after', usage)
    .command('init')
    .description('write a ludus.yaml in which every setting is explained')
    .argument('[dir]', 'the folder to put it in', '.')
    .addHelpText('after', usage)
    .action(lazily(() => import('../commands/course-init.js')));
}
