import { execFileSync, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, type TestContext } from 'vitest';
import { eventually, finished, folder, ludus, REPOSITORY, type Run } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { OWN_COURSE, PICTURE, PRIVATE } from './own-course.js';
import { repeatingTest, sampled } from '../../../tooling/test/sampled.js';

const SECRET = 'made-up-secret-5f1c9a';
const COURSE = {
  'ludus.secret': SECRET,
  'ludus.yaml': `game: quoridor
timezone: UTC
stages:
  1: { due: 2030-02-01, points: 7, cases: 4 } # ask made-up-wren about this
Extensions:
  made-up-wren: 2 days
`,
};

async function makePack(lang: string, course: Record<string, string | Uint8Array> = COURSE): Promise<string> {
  const cwd = folder(course);
  expect(await ludus(`course pack --lang ${lang} --out pack.zip`, { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^(Warning: In studio\.html.*\n)*$/),
  });
  return path.join(cwd, 'pack.zip');
}

function unzip(context: TestContext, zip: string, into = path.join(folder(), 'my course')): string {
  needs(context, 'unzip');
  execFileSync('unzip', ['-qo', zip, '-d', into]);
  return into;
}

function start(cwd: string, words: string, env: NodeJS.ProcessEnv = {}): ChildProcessWithoutNullStreams {
  const shell = process.platform === 'win32';
  return spawn(shell ? '.\\ludus.cmd' : './ludus.sh', words.split(' '), {
    cwd,
    shell,
    env: { ...process.env, NODE_PATH: undefined, NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
}

const launch = (...args: Parameters<typeof start>): Promise<Run> => finished(start(...args));

/** What a command that serves a page has put there. */
async function pageOf(cwd: string, words: string, env?: NodeJS.ProcessEnv): Promise<string> {
  const child = start(cwd, `${words} --no-open --port 0`, env);
  const ended = finished(child);
  let said = '';
  child.stdout.on('data', (text) => (said += text));
  child.stderr.on('data', (text) => (said += text));
  try {
    const url = await eventually(
      () => /(http:\S+)\s/.exec(said)?.[1] ?? (child.exitCode === null ? undefined : ''),
      'a link',
    );
    if (url === '') throw new Error(said);
    return await (await fetch(url)).text();
  } finally {
    if (process.platform === 'win32') execFileSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else child.kill();
    await ended;
  }
}

const read = (...parts: string[]): string => readFileSync(path.join(...parts), 'utf8');

function copyExample(language: string, into: string): void {
  const filter = (file: string): boolean => path.basename(file) !== 'ludus.yaml';
  cpSync(path.join(REPOSITORY, 'examples/quoridor', language), into, { recursive: true, filter });
}

function filesIn(root: string): string[] {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((item) => !item.isDirectory())
    .map((item) => path.relative(root, path.join(item.parentPath, item.name)).replaceAll('\\', '/'));
}

describe('a pack, unzipped outside the repository', { timeout: 120_000 }, () => {
  test.for(
    sampled(
      [
        { lang: 'ts', player: 'player.ts', example: 'typescript', programs: [] },
        { lang: 'js', player: 'player.js', programs: [] },
        { lang: 'python', player: 'player.py', example: 'python', programs: ['python3'] },
        { lang: 'java', player: 'Player.java', example: 'java', programs: ['javac'] },
      ],
      ({ lang }) => lang === 'ts',
    ),
  )('in $lang gives nothing away, and plays, checks and zips', async ({ lang, player, example, programs }, context) => {
    needs(context, ...programs);
    const home = unzip(context, await makePack(lang));
    const examples = path.join(REPOSITORY, 'examples/quoridor');
    const solutions = ['typescript/player.ts', 'python/player.py', 'java/Player.java'].map((name) =>
      read(examples, name),
    );
    const hidden = [SECRET, 'made-up-wren', ...solutions, ...solutions.map((text) => JSON.stringify(text))];
    const names = filesIn(home);
    const leaks = names.filter((name) => {
      const content = readFileSync(path.join(home, name));
      return hidden.some((text) => content.includes(text));
    });
    expect(leaks).toEqual([]);
    expect(names.filter((name) => /@ludus\/(tetris|similarity|\w+\/(src|test))\/|ludus\.secret/.test(name))).toEqual(
      [],
    );

    expect(names.includes('studio.html')).toBe(lang !== 'java');
    expect(/studio\.html|ludus\.sh studio/.exec(read(home, 'START-HERE.txt'))?.[0]).toBe(
      lang === 'java' ? 'ludus.sh studio' : 'studio.html',
    );

    const played = await launch(home, 'play . random --seed 1 --json');
    expect(played.stderr).toContain(`Made ${player}`);
    expect(played.json.matches).toHaveLength(1);
    expect(played.status).toBe(0);
    const checked = await launch(home, 'check --stage 1 --json');
    expect(checked.json.stages[0]).toMatchObject({ passed: false, maxScore: 7 });
    expect(checked.json.stages[0].failures[0].code).not.toMatch(/^no-start/);
    if (example === undefined) return;

    copyExample(example, home);
    writeFileSync(path.join(home, 'studio (1).html'), 'A second download');
    const { json } = await launch(home, 'zip --stage 1 --json');
    expect(json).toMatchObject({ passed: true, score: 7, file: path.join(home, 'quoridor-stage-1.zip') });
    expect(json.files).toContain(player);
    expect(json.files.filter((name: string) => /^(ludus[-.]|START|handouts|studio|\.idea)/.test(name))).toEqual([]);
  });

  test("shows a board by the first page's command, and an update keeps the student's files", async (context) => {
    const pack = await makePack('js');
    const home = unzip(context, pack);
    const words = /ludus\.sh (play .*)/.exec(read(home, 'START-HERE.txt'))?.[1];
    expect(await pageOf(home, words ?? '')).toContain('Quoridor');

    const own = ['player.js', 'README.md', '.gitignore'];
    for (const name of own) writeFileSync(path.join(home, name), '// mine');
    writeFileSync(path.join(home, 'ludus.yaml'), 'title: Out of date');
    unzip(context, pack, home);
    expect((await launch(home, 'new . --lang js --update --workflow')).status).toBe(0);
    expect(own.map((name) => read(home, name))).toEqual(own.map(() => '// mine'));
    expect(read(home, 'ludus.yaml')).toContain('points: 7');
  });

  repeatingTest("carries the course's resource files", async (context) => {
    const course = { 'ludus.yaml': 'game: boggle\nboggle:\n  words: lists/own.txt\n', 'lists/own.txt': 'cat\ndog\n' };
    const home = unzip(context, await makePack('js', course));
    expect(read(home, /words: (.*)/.exec(read(home, 'ludus.yaml'))?.[1] ?? '')).toBe('cat\ndog\n');
    expect((await launch(home, 'show')).status).toBe(0);
  });
});

describe('a pack on another kind of computer, with no network', { timeout: 240_000 }, () => {
  /** With no binary for esbuild, and an npm that notes that it was called. */
  async function abroad(context: TestContext, lang: string, course: Parameters<typeof makePack>[1]) {
    if (process.platform === 'win32') context.skip();
    const home = unzip(context, await makePack(lang, course));
    rmSync(path.join(home, 'ludus-tools/node_modules/@esbuild'), { recursive: true });
    const bin = folder({ npm: '#!/bin/sh\ntouch "$0.called"\nexit 1\n' });
    chmodSync(path.join(bin, 'npm'), 0o755);
    const env = { PATH: `${bin}:${process.env.PATH}`, ESBUILD_BINARY_PATH: undefined };
    return { home, env, hasFetched: () => existsSync(path.join(bin, 'npm.called')) };
  }

  test.for(
    sampled(
      [
        ['python', 'python3'],
        ['java', 'javac'],
      ] as const,
      ([lang]) => lang === 'python',
    ),
  )("serves every command of a %s student, with the course's own stage", async ([lang, program], context) => {
    needs(context, program);
    const { home, env, hasFetched } = await abroad(context, lang, OWN_COURSE);
    const run = async (words: string, status = 0): Promise<Run> => {
      const done = await launch(home, words, env);
      expect(done.status, `${words}: ${done.stderr}`).toBe(status);
      return done;
    };
    expect((await run('check --stage 3 --json', 1)).json.stages[0]).toMatchObject({ title: 'Count the walls' });
    await run('keep --stage 2 --case 1');
    copyExample(lang, home);
    // The example breaks this course's rule about recursion.
    expect((await run('check --stage 2', 1)).stdout).toContain('7 of 7 answers right');
    expect((await run('zip --stage 2', 1)).stdout).toContain('Hand in this file');
    await run('play . random --replay game.json');
    await run('view game.json --export game.html');
    await run('doctor');
    await run(`new . --lang ${lang} --update --workflow`);
    await run('check --stage 3', 1);
    for (const words of ['play . random --watch', 'view game.json', 'studio'])
      expect(await pageOf(home, words, env)).toContain('ludusView');
    expect(hasFetched()).toBe(false);
  });

  repeatingTest('tests a whole program', async (context) => {
    needs(context, 'python3');
    const course = { 'ludus.yaml': 'game: tetris\nstages:\n  5: { use: client }\n' };
    const { home, env, hasFetched } = await abroad(context, 'python', course);
    writeFileSync(path.join(home, 'client.py'), 'print("Hello")\n');
    const { json } = await launch(home, 'check --stage 5 --json', env);
    expect([json.stages[0].cases.total, hasFetched()]).toEqual([9, false]);
  });

  repeatingTest('asks for the network only when there is JavaScript to compile', async (context) => {
    const { home, env, hasFetched } = await abroad(context, 'js', COURSE);
    expect([(await launch(home, 'play basic random', env)).status, hasFetched()]).toEqual([0, false]);
    const checked = await launch(home, 'check --stage 1', env);
    expect(checked).toMatchObject({ status: 2, stderr: expect.stringContaining('Check that you are online') });
  });
});

repeatingTest("a pack's version is the same for the same contents, and is shown in three places", async (context) => {
  const pack = async (points: number) => {
    const cwd = folder({ 'ludus.yaml': `game: quoridor\nstages:\n  1: { points: ${points} }\n` });
    const { stdout } = await ludus('course pack --lang ts --out pack.zip', { cwd });
    return {
      zip: path.join(cwd, 'pack.zip'),
      line: /Pack \w{8}, with Ludus \S+ and quoridor [\d.]+\d/.exec(stdout)?.[0],
    };
  };
  const [first, again, changed] = [await pack(7), await pack(7), await pack(8)];
  expect(again.line).toBe(first.line);
  expect(changed.line).not.toBe(first.line);
  const home = unzip(context, first.zip);
  expect(read(home, 'START-HERE.txt')).toContain(first.line);
  expect((await launch(home, 'doctor')).stdout).toContain(first.line);
});

test(
  "IntelliJ's files are made once, and an update keeps the student's changes",
  { timeout: 120_000 },
  async (context) => {
    const pack = await makePack('java');
    const home = unzip(context, pack);
    await launch(home, '--version');
    expect(read(home, '.idea/runConfigurations/Studio.xml')).toMatch(/ludus\.(sh|cmd) studio/);
    writeFileSync(path.join(home, '.idea/player.iml'), 'mine');
    unzip(context, pack, home);
    expect((await launch(home, 'new . --lang java --update')).status).toBe(0);
    expect(read(home, '.idea/player.iml')).toBe('mine');
  },
);

test(
  'without Pyodide, a Python pack is made with no studio.html, and says how to get it',
  { timeout: 120_000 },
  async (context) => {
    // A pack's own copy of Ludus has no optional package.
    const home = unzip(context, await makePack('java'));
    const made = await launch(home, 'course pack --lang python --out again.zip');
    expect(made).toMatchObject({ status: 0, stderr: expect.stringContaining('npm install pyodide') });
    const again = unzip(context, path.join(home, 'again.zip'));
    expect(existsSync(path.join(again, 'studio.html'))).toBe(false);
    expect(read(again, 'START-HERE.txt')).not.toContain('studio.html');
  },
);

describe('ludus new --workflow', { timeout: 120_000 }, () => {
  test('makes a repository whose clone runs the checks, and whose launcher explains Node', async (context) => {
    needs(context, 'git');
    const cwd = folder(COURSE);
    expect((await ludus('new mine --workflow', { cwd })).status).toBe(0);
    const [mine, clone] = [path.join(cwd, 'mine'), folder()];
    copyExample('typescript', mine);
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['checkout-index', '-a', `--prefix=${clone}/`],
    ])
      execFileSync('git', args, { cwd: mine });
    expect(read(clone, 'ludus.yaml')).not.toContain('made-up-wren');
    const step = /run: node (.*)/.exec(read(clone, '.github/workflows/ludus.yml'))?.[1] ?? '';
    const args = step.replace('${{ matrix.stage }}', '1').split(' ');
    const runStep = (env = {}): Promise<Run> =>
      finished(spawn(process.execPath, args, { cwd: clone, env: { ...process.env, ...env } }));

    const binaries = 'ludus-tools/node_modules/@esbuild';
    expect(existsSync(path.join(clone, binaries))).toBe(false);
    const offline = await runStep({ PATH: folder() });
    expect(offline).toMatchObject({ status: 2, stderr: expect.stringContaining('Check that you are online') });
    cpSync(path.join(mine, binaries), path.join(clone, binaries), { recursive: true });
    expect(await runStep()).toMatchObject({ status: 0, stdout: expect.stringContaining('7/7') });
    if (process.platform === 'win32') return;

    const PATH = folder({ node: '#!/bin/sh\n[ "$1" = --version ] && echo v16.0.0\n' });
    chmodSync(path.join(PATH, 'node'), 0o755);
    symlinkSync('/usr/bin/dirname', path.join(PATH, 'dirname'));
    expect((await launch(mine, 'check', { PATH })).stderr).toContain('Node v16.0.0, which is too old');
    rmSync(path.join(PATH, 'node'));
    expect((await launch(mine, 'check', { PATH })).stderr).toMatch(/Node is not installed.*nodejs\.org/s);
    symlinkSync(path.join(process.execPath, '../..'), path.join(mine, 'ludus-tools/node-v99'));
    expect((await launch(mine, '--version', { PATH })).status).toBe(0);
  });
});

test("the studio's file is no part of a submission, however large", { timeout: 60_000 }, async (context) => {
  needs(context, 'zip');
  const cwd = folder({ ...COURSE, 'in/ann/studio.html': 'x'.repeat(12e6), 'in/ann/studio (1).html': 'x'.repeat(12e6) });
  copyExample('typescript', path.join(cwd, 'in/ann'));
  execFileSync('zip', ['-qrm', 'ann.zip', 'ann'], { cwd: path.join(cwd, 'in') });
  const { status, stdout } = await ludus('grade in --stage 1 --out term', { cwd });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/\b7\b/)]);
  expect(filesIn(path.join(cwd, 'term')).filter((name) => name.includes('studio'))).toEqual([]);
});

describe('ludus zip', { timeout: 60_000 }, () => {
  test('finds that the copy lacks a file from outside the folder, and still names the zip', async () => {
    const cwd = folder({ ...COURSE, 'mine/player.js': "export * from '../elsewhere/player.ts';\n" });
    copyExample('typescript', path.join(cwd, 'elsewhere'));
    const { status, stdout } = await ludus('zip mine --stage 1', { cwd });
    expect(status).toBe(1);
    expect(stdout).toContain('../elsewhere/player.ts');
    expect(stdout).toContain(`Hand in this file: ${path.join(cwd, 'quoridor-stage-1.zip')}`);
  });

  test('never writes over code', async () => {
    const cwd = folder({ ...COURSE, 'player.js': '// mine' });
    expect((await ludus('zip --stage 1 --out player.js', { cwd })).stderr).toContain('does not end in .zip');
    expect(read(cwd, 'player.js')).toBe('// mine');
  });
});

test("a newer pack brings the course's own files, and takes away those that it no longer has", async (context) => {
  needs(context, 'python3');
  const older = { ...COURSE, 'cases/stage-3.yaml': '- players: 2', 'starter/python/hedge.py': 'HEDGE = 0\n' };
  const project = unzip(context, await makePack('python', older));
  await launch(project, '--version');
  const player = read(project, 'player.py');
  writeFileSync(path.join(project, 'fence.py'), 'my own');
  unzip(context, await makePack('python', { ...OWN_COURSE, 'starter/python/fence.py': 'FENCE = 1\n' }), project);
  const { json } = await launch(project, 'check --stage 3 --json');

  expect(json.stages[0]).toMatchObject({ title: 'Count the walls', cases: { total: 2 } });
  expect([read(project, 'player.py'), read(project, 'hedge.py')]).toEqual([player, 'HEDGE = 1\n']);
  expect(new Uint8Array(readFileSync(path.join(project, 'sketch.png')))).toEqual(PICTURE);
  expect([read(project, 'fence.py'), read(project, 'fence.py.yours')]).toEqual(['FENCE = 1\n', 'my own']);
  expect(existsSync(path.join(project, 'hedge.py.yours'))).toBe(false);
  expect(existsSync(path.join(project, 'handouts/stage-1.md'))).toBe(false);
  expect(read(project, 'START-HERE.txt')).toContain('check --stage 2');
  expect((await launch(project, 'new . --lang python --update --workflow')).status).toBe(0);
  expect(read(project, '.github/workflows/ludus.yml')).toContain('stage: [2]');
  expect(filesIn(project).filter((file) => PRIVATE.test(readFileSync(path.resolve(project, file), 'latin1')))).toEqual(
    [],
  );
});
