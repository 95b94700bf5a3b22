import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { installAutograder, needsAutograder } from '../../../tooling/test/autograder.js';
import { folder, ludus, REPOSITORY, startLudus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { kill, startRedis } from '../../../tooling/test/redis.js';
import { COURSE, GIVES_UP, HANGS, JAVASCRIPT, PLANTED, PYTHON, signalsTester } from './clients.js';
import { repeatingTest } from '../../../tooling/test/sampled.js';

const MINUTES = 60_000;
const read = (...names: string[]): string => readFileSync(path.resolve(REPOSITORY, ...names), 'utf8');
const EXAMPLE = {
  'Client.java': read('examples/tetris/client/Client.java'),
  'Well.java': read('examples/tetris/client/Well.java'),
};

function course(): string {
  return folder({
    'ludus.yaml': COURSE,
    'class/example/Client.java': EXAMPLE['Client.java'],
    'class/example/Well.java': EXAMPLE['Well.java'],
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
    // A client is no player, so it enters no tournament.
    expect((await ludus('tournament grades --out cup', { cwd })).stderr).toContain(
      'holds no players for its last stage',
    );
  },
);

repeatingTest('a worker gives the same scores', { timeout: 5 * MINUTES }, async (context) => {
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

repeatingTest(
  'Gradescope grades a client under an account with no rights',
  { timeout: 5 * MINUTES },
  async (context) => {
    needsAutograder(context);
    needs(context, 'javac', 'python3');
    const cwd = folder({ 'ludus.yaml': COURSE, 'ludus.secret': 'madeupsecret0123456789' });
    expect((await ludus('course gradescope --stage 5 --out a.zip', { cwd })).status).toBe(0);
    const autograder = installAutograder(path.join(cwd, 'a.zip'));
    context.onTestFinished(autograder.remove);

    for (const [files, score] of [
      [EXAMPLE, 30],
      [{ 'client.py': PLANTED.pacing }, 25],
      [{ 'client.py': signalsTester('SIGKILL') }, 0],
    ] as const) {
      const results = await autograder.grade(files);
      expect(JSON.stringify(results)).toContain('real clock');
      expect(results.score).toBe(score);
    }
  },
);
