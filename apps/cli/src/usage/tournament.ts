import { Option, type Command } from './commander.js';
import {
  examples,
  jobsOption,
  lazily,
  moveMsOption,
  noSandboxOption,
  redisOption,
  repeated,
  setOption,
  wholeNumber,
  withSiteOptions,
} from './parts.js';

export function addTournamentCommand(program: Command): void {
  const command = program
    .command('tournament')
    .helpGroup('Running a course:')
    .description('play a tournament, such as the Battle Royale')
    .argument('<entries>', "your LMS's zip, a folder with a file or folder for each entrant, or the --out of grade")
    .requiredOption('--out <dir>', 'where the results go; the same again resumes')
    .addOption(
      new Option('--format <format>', 'who plays whom')
        .choices(['royale', 'knockout', 'groups', 'swiss', 'round-robin'])
        .default('royale'),
    )
    .option('--seed <text>', 'decides the draw and the deals (default: a new one, which is remembered)')
    .option('--deals <n>', 'deals at each table, each played from every seat', wholeNumber(1, 1000), 1)
    .option('--rounds <n>', 'for swiss (default: enough to find a winner)', wholeNumber(1, 1000))
    .addOption(setOption())
    .addOption(moveMsOption())
    .option('--qualify <stage>', 'admit only the entries that pass this stage', wholeNumber(1, 99))
    .option('--roster <csv>', "the class list, for people's names where the download garbles them")
    .option('--teams <csv>', 'who works with whom, so that a team enters once')
    .option('--opt-out <file>', 'who takes no part: a name or id on each line')
    .option('--pseudonyms', 'show made-up names on the screens and the site')
    .option('--client <name>', 'an entrant that connects live under this name; may be repeated', repeated)
    .option('--client-port <n>', 'where clients connect (default: any free port)', wholeNumber(0, 65_535))
    .option('--client-wait <seconds>', 'a client that has not come by then forfeits', wholeNumber(1, 86_400), 120)
    .option('--dry-run', 'only check the entries, count the matches and estimate the time')
    .addOption(new Option('--watch', "open the auditorium's screens while it is played").conflicts('dryRun'))
    .addOption(jobsOption())
    .addOption(redisOption())
    .addOption(noSandboxOption());
  withSiteOptions(command)
    .addHelpText(
      'after',
      examples(
        ['tournament submissions.zip --out royale --dry-run', 'who can start, and how long it will take'],
        ['tournament submissions.zip --out royale --pseudonyms --watch', 'a Battle Royale, live'],
        ['tournament entries --out league --format round-robin --deals 5', 'everyone against everyone'],
      ),
    )
    .action(lazily(() => import('../commands/tournament.js')));
}
