import type { Command } from 'commander';
import { examples, jobsOption, lazily, noSandboxOption } from './parts.js';

export function addWorkerCommand(program: Command): void {
  program
    .command('worker')
    .helpGroup('Running a course:')
    .description('play matches for a grade, tournament or compare that has --redis, until stopped')
    .requiredOption('--redis <url>', 'where the work comes from; a password can go in LUDUS_REDIS_PASSWORD')
    .addOption(jobsOption())
    .addOption(noSandboxOption())
    .addHelpText('after', examples(['worker --redis redis://localhost:6379', 'lend every core of this machine']))
    .action(lazily(() => import('../commands/worker.js')));
}
