import type { Command } from 'commander';
import { examples, jobsOption, lazily, noSandboxOption, redisOption, trackOption, wholeNumber } from './parts.js';

export function addGradeCommand(program: Command): void {
  program
    .command('grade')
    .helpGroup('Running a course:')
    .description('grade a class, from a download to a gradebook')
    .argument('<download>', "your LMS's zip, or a folder with a file or folder for each student")
    .requiredOption('--out <dir>', 'where the results go; the same again resumes, and regrades only what changed')
    .option('--stage <n>', 'only this stage', wholeNumber(1, 99))
    .addOption(trackOption())
    .option('--roster <csv>', "the class list, such as your LMS's gradebook export")
    .option('--teams <csv>', 'who works with whom after stage 1')
    .option('--times <csv>', 'when work came in, where the download says only "late"')
    .option('--marks <csv>', "people's marks and overrides; remembered in the results folder")
    .option(
      '--earlier <path>',
      "an earlier term's download, to look for copies from; may be repeated",
      (location: string, others: string[] = []) => [...others, location],
    )
    .option('--no-similarity', 'do not look for similar code')
    .option('--jplag <dir>', "also export the code in JPlag's layout")
    .addOption(jobsOption())
    .addOption(redisOption())
    .addOption(noSandboxOption())
    .addHelpText(
      'after',
      examples(['grade submissions.zip --stage 2 --roster roster.csv --out stage-2', 'one assignment']),
    )
    .action(lazily(() => import('../commands/grade.js')));
}
