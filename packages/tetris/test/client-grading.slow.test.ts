import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { finished, folder, ludus, REPOSITORY, startLudus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { kill, startRedis } from '../../../tooling/test/redis.js';
import { COURSE, GIVES_UP, HANGS, JAVASCRIPT, PLANTED, PYTHON, signalsTester } from './clients.js';

const MINUTES = 60_000;
const read = (...names: string[]): string => readFileSync(path.resolve(REPOSITORY, ...names), 'utf8');

function course(): string {
  return folder({
    'ludus.yaml': COURSE,
    'class/example/Client.java': read('examples/tetris/client/Client.java'),
    'class/example/Well.java': read('examples/tetris/client/Well.java'),
    'class/starter/Client.java': read('packages/tetris/starters/client/Client.java'),
    'class/python/client.py': PYTHON,
    'class/node/client.js': JAVASCRIPT,
    'class/quitter/client.py': GIVES_UP,
    'class/sleeper/client.py': HANGS,
    'class/killer/client.py': signalsTester('SIGKILL'),
    ...Object.fromEntries(Object.entries(PLANTED).map(([check, code]) => [`class/${check}/client.py`, code])),
  });
}

const SCORES = {
  ...{ example: 30, python: 30, node: 30, starter: 0, quitter: 0, sleeper: 0, killer: 0 },
  ...Object.fromEntries(Object.keys(PLANTED).map((check) => [check, 25])),
};

async function grade(cwd: string, flags = ''): Promise<Record<string, number>> {
  expect((await ludus(`grade class --stage 5 --out grades ${flags}`.trim(), { cwd })).status).toBe(0);
  const { students } = JSON.parse(read(cwd, 'grades/results.json'));
  return Object.fromEntries(
    students.map(({ id, stages }: { id: string; stages: [{ score: 0 }] }) => [id, stages[0].score]),
  );
}

test(
  'a class of clients is graded, and each is told that the clock was real',
  { timeout: 5 * MINUTES },
  async (context) => {
    needs(context, 'javac', 'python3', 'bwrap');
    const cwd = course();
    expect(await grade(cwd)).toEqual(SCORES);
    const page = read(cwd, 'grades/feedback/pacing.html');
    for (const text of ['real clock', 'client: drop', 'ludus check --stage 5 --case 3']) expect(page).toContain(text);
  },
);

test('a worker gives the same scores', { timeout: 5 * MINUTES }, async (context) => {
  needs(context, 'javac', 'python3', 'bwrap');
  const { url } = await startRedis(context);
  const worker = startLudus(`worker --redis ${url} -g tetris`, { cwd: folder() });
  context.onTestFinished(() => kill(worker));
  expect(await grade(course(), `--redis ${url}`)).toEqual(SCORES);
});

test('zip checks the client that it packs', { timeout: MINUTES }, async () => {
  const cwd = folder({ 'ludus.yaml': COURSE, 'client.js': JAVASCRIPT, 'player.js': '' });
  expect((await ludus('zip --stage 5 --json', { cwd })).json).toMatchObject({ passed: true, score: 30 });
});

test('Gradescope grades a client under an account with no rights', { timeout: 5 * MINUTES }, async (context) => {
  if (!process.env.CI && (process.platform !== 'linux' || process.getuid?.() !== 0))
    context.skip('needs root on Linux');
  needs(context, 'javac', 'python3');
  const cwd = folder({ 'ludus.yaml': COURSE, 'ludus.secret': 'madeupsecret0123456789' });
  expect((await ludus('course gradescope --stage 5 --out a.zip', { cwd })).status).toBe(0);
  const root = mkdtempSync(path.join(tmpdir(), 'ludus-autograder-'));
  context.onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  chmodSync(root, 0o755);
  execFileSync('python3', ['-m', 'zipfile', '-e', path.join(cwd, 'a.zip'), path.join(root, 'source')]);
  execFileSync('find', [root, '-type', 'f', '-name', 'esbuild', '-exec', 'chmod', '+x', '{}', '+']);
  writeFileSync(path.join(root, 'run_autograder'), read(root, 'source/run_autograder'));
  writeFileSync(path.join(root, 'submission_metadata.json'), '{"created_at": "2027-03-01T01:00:00Z", "users": []}');

  for (const name of ['example', 'pacing', 'killer'] as const) {
    for (const made of ['submission', 'results']) rmSync(path.join(root, made), { recursive: true, force: true });
    mkdirSync(path.join(root, 'results'));
    execFileSync('cp', ['-R', path.join(course(), 'class', name), path.join(root, 'submission')]);
    const env = { PATH: `${path.dirname(process.execPath)}:/usr/bin:/bin`, LUDUS_PLAYER_USER: 'nobody' };
    await finished(spawn('bash', [path.join(root, 'run_autograder')], { env }));
    const results = read(root, 'results/results.json');
    expect(results).toContain('real clock');
    expect(JSON.parse(results).score).toBe({ example: 30, pacing: 25, killer: 0 }[name]);
  }
});
