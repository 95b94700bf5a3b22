import { Option, type Command } from './commander.js';
import {
  examples,
  jobsOption,
  lazily,
  noSandboxOption,
  redisOption,
  repeated,
  trackOption,
  wholeNumber,
  withSiteOptions,
} from './parts.js';

const GROUP = 'Running a course:';
const FOLDER = ['<dir>', 'the --out of "ludus grade"'] as const;

export function addGradingCommands(program: Command): void {
  addGrade(program);
  addMark(program);
  addTerm(program);
  addRecord(program);
}

function addGrade(program: Command): void {
  program
    .command('grade')
    .helpGroup(GROUP)
    .description("add a download or a sheet to the term's record, and write the gradebook")
    .argument('[download]', "your LMS's zip, or a folder with a file or folder for each student")
    .requiredOption('--out <dir>', "the term's record; use the same one all term")
    .option('--stage <n>', 'the stage that all this is for (default: every stage)', wholeNumber(1, 99))
    .option('--roster <csv>', "the class list, such as your LMS's gradebook export")
    .option('--teams <csv>', 'who works with whom after stage 1')
    .option('--times <csv>', 'when work came in, or how many days late')
    .option('--marks <csv>', "people's marks, overrides and excuses; may be repeated", repeated)
    .addOption(trackOption())
    .option('--tracks <csv>', 'who is on which track, for the whole term')
    .option('--dry-run', 'only say whose grade would change, and why')
    .option('--student <id>', "check one student's work again, and nobody else's")
    .addOption(new Option('--regrade', "check everybody's work again").conflicts('student'))
    .option('--take-back <name>', 'withdraw a download or a sheet that was given before; may be repeated', repeated)
    .option('--new-secret', "go on with this ludus.secret, though it is not the record's")
    .option('--earlier <path>', "an earlier term's download, to look for copies from; may be repeated", repeated)
    .option('--no-similarity', 'do not look for similar code')
    .option('--jplag <dir>', "also export the code in JPlag's layout")
    .addOption(jobsOption())
    .addOption(redisOption())
    .addOption(noSandboxOption())
    .addHelpText(
      'after',
      examples(
        ['grade submissions.zip --stage 2 --roster roster.csv --out term', 'after a due date'],
        ['grade late.zip --stage 2 --times late.csv --out term', 'late work; all the other grades stay'],
        ['grade --stage 2 --marks design.csv --out term --dry-run', 'what a sheet of marks would change'],
      ),
    )
    .action(lazily(() => import('../commands/grade.js')));
}

function addMark(program: Command): void {
  const command = program
    .command('mark')
    .helpGroup(GROUP)
    .description("read the work in a browser, and give marks by the course's rubric")
    .argument(...FOLDER)
    .option('--stage <n>', 'the stage to mark (default: the last that has work)', wholeNumber(1, 99))
    .option('--as <name>', 'who is marking (default: your user name)')
    .option('--anonymous', 'show codes in place of names')
    .option('--bundle <html>', "save this marker's share as one page, for an assistant elsewhere");
  withSiteOptions(command)
    .addHelpText(
      'after',
      examples(
        ['mark term --stage 2', 'mark on this machine'],
        ['mark term --stage 2 --as ta1 --bundle ta1.html', 'a page to send to the marker ta1'],
      ),
    )
    .action(lazily(() => import('../commands/mark.js')));
}

function addTerm(program: Command): void {
  program
    .command('term')
    .helpGroup(GROUP)
    .description("every stage and the total: as a table, as term.csv, and in your LMS's form")
    .argument(...FOLDER)
    .option('--export <csv>', 'also save an anonymous row for each student, for a study')
    .option('--before <csv>', 'a survey from the start of term, to join to the export')
    .option('--after <csv>', 'the same from its end')
    .addHelpText(
      'after',
      examples(
        ['term term', 'the grades so far'],
        ['term term --export study.csv --before first.csv --after last.csv', 'for a study'],
      ),
    )
    .action(lazily(() => import('../commands/term.js')));
}

function addRecord(program: Command): void {
  const record = program.command('record').helpGroup(GROUP).description("look into a term's record, and look after it");
  const action = (name: 'list' | 'history' | 'verify' | 'backup' | 'merge' | 'purge'): ReturnType<typeof lazily> =>
    lazily(async () => ({ run: (await import('../commands/record.js'))[name] }));
  const add = (name: Parameters<typeof action>[0], description: string, example: readonly [string, string]): Command =>
    record
      .command(name)
      .description(description)
      .argument(...FOLDER)
      .addHelpText('after', examples(example))
      .action(action(name));

  add('list', 'every download and sheet that it was given', [
    'record list term',
    'with the numbers that --take-back takes',
  ]);
  add('history', "each change to a student's grades, and why", ['record history term 4101', 'for an appeal']).argument(
    '<student>',
    'an id, an email or a name',
  );
  add('verify', 'read all of it, and say what is damaged', ['record verify term', 'exits with 1 if anything is']);
  add('backup', 'save it as one zip', [
    'record backup term week-4.zip',
    'to restore it, unpack it into an empty folder',
  ]).argument('<zip>', 'the file to make');
  add('merge', 'add other results folders to it', [
    'record merge term stage-1 stage-2',
    'one record from a folder for each stage',
  ]).argument('<others...>', 'they are left as they are');
  add('purge', 'remove a student from it, or all of it, for good', [
    'record purge term --student 4101 --yes',
    "one student's work, grades and name",
  ])
    .option('--student <id>', 'whom to remove')
    .addOption(new Option('--all', 'remove everything').conflicts('student'))
    .option('--yes', 'really do it');
}
