#!/usr/bin/env node
// Only what `--help` needs is loaded here. Each command is loaded when it is run.
import { reportError } from './errors.js';
import { createProgram } from './program.js';
import { CommanderError } from './usage/commander.js';

const program = createProgram();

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
