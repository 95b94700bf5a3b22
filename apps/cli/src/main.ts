#!/usr/bin/env node
// Only what `--help` needs is loaded here. Each command is loaded when it is run.
import { Command, CommanderError } from 'commander';
import { reportError } from './errors.js';
import { addCourseCommands } from './usage/course.js';
import { examples } from './usage/parts.js';
import { addGradeCommand } from './usage/grading.js';
import { addPlayerCommands } from './usage/player.js';
import { addStatisticsCommands } from './usage/statistics.js';
import { addWorkerCommand } from './usage/worker.js';
import { addTournamentCommand } from './usage/tournament.js';
import { VERSION } from './version.js';

const program = new Command('ludus')
  .description('Write a player for a game. Ludus plays it, checks it and says what went wrong.')
  .version(VERSION)
  .option('-g, --game <name>', "which game (default: the course's, or the only one installed)")
  .option('--json', 'print one JSON document, and nothing else, on standard output')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see how this command is used.')
  .exitOverride()
  .addHelpText(
    'after',
    examples(
      ['new my-player --lang ts', 'start a project'],
      ['play my-player random', 'play one game'],
      ['check my-player', 'run the checks that grade it'],
    ),
  );
addPlayerCommands(program);
addStatisticsCommands(program);
addGradeCommand(program);
addTournamentCommand(program);
addCourseCommands(program);
addWorkerCommand(program);

// Leaving through `exit` ends every player's process too.
for (const [signal, status] of [
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
] as const)
  process.on(signal, () => process.exit(status));
// The reader has gone, as in `ludus games | head -1`.
process.stdout.on('error', () => process.exit());

try {
  const word = process.argv
    .slice(2)
    .find((arg, index, args) => !/^(-|help$)/.test(arg) && !['-g', '--game'].includes(args[index - 1] ?? ''));
  if (word !== undefined && !program.commands.some((command) => command.name() === word))
    await (await import('./tools.js')).addTools(program, word);
  await program.parseAsync(process.argv.length > 2 ? process.argv : [...process.argv, '--help']);
} catch (error) {
  const json = process.argv.includes('--json');
  if (error instanceof CommanderError && error.exitCode === 0) process.exitCode = 0;
  else process.exitCode = reportError(error, { json, shown: error instanceof CommanderError });
}
