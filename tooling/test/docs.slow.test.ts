// The manual is true: its walkthroughs run, its other commands parse, and its links lead somewhere.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { createProgram } from '../../apps/cli/src/program.js';
import { addTools } from '../../apps/cli/src/tools.js';
import { makeDownload } from './downloads.js';
import { finished, folder, REPOSITORY, startLudus } from './ludus.js';
import { needs } from './needs.js';

type Command = ReturnType<typeof createProgram>;

const FENCE = /^ *```.*\n([^]*?)^ *```/gm;
const PAGES = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard', '*.md'], {
  cwd: REPOSITORY,
  encoding: 'utf8',
})
  .split('\n')
  .filter((page) => page !== '' && existsSync(path.join(REPOSITORY, page)));

const read = (page: string): string => readFileSync(path.resolve(REPOSITORY, page), 'utf8');
const prose = (page: string): string => read(page).replace(FENCE, '');
const blockLines = (page: string): string[] =>
  [...read(page).matchAll(FENCE)].flatMap(([, block]) => block!.split('\n').map((line) => line.trim()));
const codeSpans = (page: string): string[] =>
  [...prose(page).matchAll(/`([^`]+)`/g)].map(([, span]) => span!.replace(/\s+/g, ' '));

/** The words after the program's name, as a shell would split them. */
function argumentsOf(line: string): string[] {
  const words = line.replace(/\s+[#|>&].*/, '').match(/"[^"]*"|\S+/g)!;
  return words.slice(1).map((word) => word.replace(/^"|"$/g, ''));
}

describe('the walkthroughs', () => {
  const SOLUTION = path.join(REPOSITORY, 'examples/quoridor/python');
  const TINY = 'stages: { 1: { cases: 3 }, 2: { cases: 1 }, 3: { cases: 1 }, 4: { cases: 1 } }\n';

  /** Keeps the rest of the folder's course file, since later commands may rely on the game that it names. */
  function shrinkStages(root: string): void {
    const file = path.join(root, 'ludus.yaml');
    const settings = existsSync(file) ? read(file) : '';
    writeFileSync(file, settings.replace(/^stages:.*\r?\n( .*\r?\n)*/m, '') + TINY);
  }

  /** Runs a command. One that serves pages is stopped once its link has answered. */
  async function run(line: string, cwd: string): Promise<void> {
    const child = startLudus(argumentsOf(line), { cwd });
    const ended = finished(child);
    if (!/^ludus view|--watch|^ludus mark(?!.*--bundle)/.test(line)) {
      const { status, stdout, stderr } = await ended;
      return expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
    }
    let printed = '';
    const ready = new Promise<void>((resolve) =>
      child.stdout.on('data', (text) => /Ctrl-C/.test((printed += text)) && resolve()),
    );
    try {
      const early = await Promise.race([ready, ended]);
      expect(early?.stderr, line).toBeUndefined();
      expect((await fetch(/http:\/\/\S+/.exec(printed)![0])).status, line).toBe(200);
    } finally {
      child.kill();
      await ended;
    }
  }

  /** Types a page's commands in order, and does what it leaves to the reader: the homework, and the settings. */
  async function follow(page: string, start: string): Promise<void> {
    const lines = blockLines(page).filter((line) => /^(ludus|cd) /.test(line));
    expect(lines.length).toBeGreaterThan(4);
    let cwd = start;
    for (const line of lines) {
      const [first, second] = argumentsOf(line);
      if (first === 'grade') shrinkStages(cwd);
      if (line.startsWith('cd ')) cwd = path.join(cwd, first!);
      else await run(line, cwd);
      if (first !== 'new') continue;
      cpSync(SOLUTION, path.join(cwd, second!), { recursive: true, filter: (file) => !file.endsWith('.yaml') });
      shrinkStages(path.join(cwd, second!));
    }
  }

  /** A folder with what an LMS gives: two made-up students' work, and their roster. */
  async function course(): Promise<string> {
    const work = Object.fromEntries(
      ['player.py', 'board.py', 'table.py'].map((file) => [file, read(path.join(SOLUTION, file))]),
    );
    const root = folder({
      'roster.csv': 'id,name\n4101,Avocet\n4102,Bittern\n',
      ...Object.fromEntries(
        [1, 2, 3, 4].flatMap((stage) => [
          [`teams-${stage}.csv`, 'student,team\n4101,\n'],
          [`late-${stage}.csv`, 'student,days late\n4101,0\n'],
        ]),
      ),
      'later.csv': 'student,days late\n4102,1\n',
      'marks-stage-4-ta2.csv': 'student,Design (10)\n4101,9\n',
    });
    const students = ['Avocet', 'Bittern'].map((name, index) => ({ id: `${4101 + index}`, name, files: work }));
    const download = await makeDownload('canvas', students);
    for (const name of ['submissions', 'stage-1', 'stage-1-late', 'stage-2', 'stage-3', 'stage-4'])
      cpSync(download, path.join(root, `${name}.zip`));
    return root;
  }

  const scores = (results: string): number[] =>
    JSON.parse(read(path.join(results, 'results.json'))).students.map(({ score }: { score: number }) => score);

  test('README.md', async (context) => {
    needs(context, 'python3', 'bwrap');
    const root = await course();
    await follow('README.md', root);
    expect(scores(path.join(root, 'grades')).map((score) => score > 0)).toEqual([true, true]);
  });

  test('docs/students.md', async (context) => {
    needs(context, 'python3');
    const root = folder();
    await follow('docs/students.md', root);
    expect(existsSync(path.join(root, 'my-player/quoridor-stage-1.zip'))).toBe(true);
  });

  test('docs/instructors.md', async (context) => {
    needs(context, 'python3', 'bwrap');
    const root = await course();
    await follow('docs/instructors.md', root);
    expect(scores(path.join(root, 'term')).map((score) => score > 0)).toEqual([true, true]);
    for (const file of [
      'pack.zip',
      'ludus.secret',
      'term/gradebook.csv',
      'term/feedback.zip',
      'term/term.csv',
      'ta2.html',
    ])
      expect(existsSync(path.join(root, file)), file).toBe(true);
  });
});

describe('the commands', () => {
  const isPlaceholder = (word: string): boolean => /^\[?[A-Z][A-Z:-]*\]?$|^(…|\.\.\.)$/.test(word);
  const withSubcommands = (command: Command): Command[] => [command, ...command.commands.flatMap(withSubcommands)];

  /** What is wrong with a command, by the real parser. A `mention` in a sentence may leave parts out. */
  async function mistakeIn(line: string, mention = false): Promise<string | undefined> {
    const words = argumentsOf(line);
    if (isPlaceholder(words[0]!)) return undefined;
    const program = createProgram();
    if (!program.commands.some((command) => command.name() === words[0])) await addTools(program, words[0]!);
    for (const command of withSubcommands(program)) {
      command.exitOverride().configureOutput({ writeOut: () => undefined, writeErr: () => undefined });
      if (command.commands.length === 0) command.action(() => undefined);
    }
    try {
      await program.parseAsync(words, { from: 'user' });
      return undefined;
    } catch (error) {
      const { code, exitCode, message } = error as { code: string; exitCode: number; message: string };
      const incomplete = /missing|\.help$/i.test(code) && knowsOptions(program, words);
      const standsFor = code === 'commander.invalidArgument' && isPlaceholder(/argument '(.*?)'/.exec(message)![1]!);
      return exitCode === 0 || standsFor || (mention && incomplete) ? undefined : message;
    }
  }

  /** The parser stops at the first thing that is missing, which may be before it has met an unknown option. */
  function knowsOptions(command: Command, words: string[]): boolean {
    const inner = command.commands.find((each) => each.name() === words[0]);
    if (inner) return knowsOptions(inner, words.slice(1));
    const help = command.createHelp();
    const flags = [...command.options, ...(command.parent ? help.visibleOptions(createProgram()) : [])];
    return words.every((word) => !word.startsWith('--') || flags.some(({ long }) => long === word));
  }

  test('a wrong command is noticed', async () => {
    for (const line of ['ludus chek', 'ludus grade --rooster', 'ludus check --stage two', 'ludus tetris sevre'])
      expect(await mistakeIn(line, true), line).toBeDefined();
    expect(await mistakeIn('ludus view')).toMatch(/missing required argument/);
  });

  test('every command on every page is one that ludus accepts', async () => {
    const mistakes: string[] = [];
    let count = 0;
    for (const page of PAGES)
      for (const [lines, mention] of [
        [blockLines(page), false],
        [codeSpans(page), true],
      ] as const)
        for (const line of lines.map((text) => text.replace(/^(\$ )?(npx )?|\{\{set\}\}/g, ''))) {
          if (!/^ludus \S/.test(line)) continue;
          count++;
          const mistake = await mistakeIn(line, mention);
          if (mistake) mistakes.push(`${page}: ${line}: ${mistake}`);
        }
    expect(mistakes).toEqual([]);
    expect(count).toBeGreaterThan(100);
  });

  test('the reference lists every command', async () => {
    const program = createProgram();
    for (const game of ['boggle', 'tetris']) await addTools(program, game);
    const names = (command: Command): string[] => {
      const inner = command.createHelp().visibleCommands(command);
      const below = inner.filter((each) => each.name() !== 'help').flatMap(names);
      return below.length === 0 ? [command.name()] : below.map((name) => `${command.name()} ${name}`);
    };
    const listed = codeSpans('docs/command-line.md');
    expect(names(program).filter((name) => !listed.some((span) => `${span} `.startsWith(`${name} `)))).toEqual([]);
  });
});

test('every relative link leads to a file, and to a heading if it names one', () => {
  const anchors = (page: string): string[] =>
    [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title!
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
    );
  // A course's handouts also link to the game's, which lie elsewhere. `ludus course check` follows those links.
  const links = PAGES.filter((page) => !page.startsWith('examples/own-course/handouts/')).flatMap((page) =>
    [
      ...prose(page)
        .replace(/`[^`]+`/g, '')
        .matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g),
    ].map(([, link]) => ({ page, link: link! })),
  );
  const broken = links.filter(({ page, link }) => {
    const [file, anchor] = link.split('#');
    const target = file ? path.join(REPOSITORY, path.dirname(page), decodeURI(file)) : path.join(REPOSITORY, page);
    return !existsSync(target) || (anchor !== undefined && !anchors(target).includes(anchor));
  });
  expect(broken).toEqual([]);
  expect(links.length).toBeGreaterThan(100);
});
