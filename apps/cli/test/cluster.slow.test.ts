import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, type TestContext } from 'vitest';
import { eventually, folder, ludus, startLudus } from '../../../tooling/test/ludus.js';
import { example, within } from '../../../tooling/test/players.js';
import { closedPort, kill, PASSWORD, startRedis } from '../../../tooling/test/redis.js';
import { repeatingTest } from '../../../tooling/test/sampled.js';

// Everyone here is made up.
const GOOD = example('quoridor', 'typescript');

/** A worker with a folder and a cache of its own. */
async function startWorker(context: TestContext, url: string) {
  const cwd = folder();
  const child = startLudus(`worker --redis ${url} --jobs 1 --no-sandbox -g quoridor`, {
    cwd,
    env: { LUDUS_CACHE: cwd },
  });
  context.onTestFinished(() => kill(child));
  const worker = { child, log: '' };
  child.stderr.on('data', (text) => (worker.log += text));
  await eventually(() => worker.log.includes('is ready'), 'a worker');
  return worker;
}

repeatingTest('grades through Redis are the same as local ones', async (context) => {
  const { url } = await startRedis(context);
  const worker = await startWorker(context, url);
  const cwd = folder({
    'ludus.yaml': 'game: quoridor\nstages:\n  1:\n    cases: 3\n  2:\n    cases: 1\n',
    'ludus.secret': 'a-secret-for-tests',
    ...within('class/good', GOOD),
    'class/crashing.py': 'def neighbors(walls, square):\n    return 1 / 0\n',
    'class/broken.js': 'export function (',
  });
  for (const stage of [1, 2]) {
    const grade = (more: string) =>
      ludus(`grade class --stage ${stage} --no-sandbox --no-similarity --json ${more}`, { cwd });
    const [local, remote] = await Promise.all([grade(`--out a${stage}`), grade(`--out b${stage} --redis ${url}`)]);
    const marks = ({ json }) =>
      json.students.map(({ id, score, stages }) => ({ id, score, failures: stages[0].result?.failures }));
    expect(remote.status, remote.stderr).toBe(0);
    expect(marks(remote)).toEqual(marks(local));
    expect(marks(remote).filter(({ score }) => score > 0)).toMatchObject([{ id: 'good' }]);
    expect(remote.stdout + remote.stderr + worker.log).not.toContain(PASSWORD);
  }
});

test('standings survive a killed worker and a restart of Redis, both in the middle of a match', async (context) => {
  const signals = folder();
  const [trap, caught] = [path.join(signals, 'trap'), path.join(signals, 'caught')];
  // The one player that takes the trap names its worker in it, and thinks until the test lets it go.
  const trapped = `import fs from 'node:fs';
    import * as own from './own.js';
    export const { init, update } = own;
    export function move() {
      try {
        fs.renameSync(${JSON.stringify(trap)}, ${JSON.stringify(caught)});
        fs.writeFileSync(${JSON.stringify(caught)}, String(process.ppid));
        while (fs.existsSync(${JSON.stringify(caught)}));
      } catch {}
      return own.move();
    }`;
  const entry = (name: string) =>
    within(`entries/${name}`, { ...GOOD, 'own.ts': GOOD['player.ts'], 'player.ts': `${trapped}// ${name}` });
  const cwd = folder({
    'ludus.yaml': 'game: quoridor\n',
    'ludus.secret': 'a-secret-for-tests',
    ...entry('a'),
    ...entry('b'),
    ...entry('c'),
  });
  const play = (more: string) =>
    ludus(`tournament entries --format round-robin --seed fixed --move-ms 60000 --no-sandbox --json ${more}`, { cwd });
  const redis = await startRedis(context);
  const [local, ...workers] = await Promise.all([
    play('--out local'),
    startWorker(context, redis.url),
    startWorker(context, redis.url),
    startWorker(context, redis.url),
  ]);
  expect(local.status, local.stderr).toBe(0);
  expect(local.json.matches).toBeGreaterThanOrEqual(6);

  async function disturbed(out: string, disturb: (pid: number) => Promise<void>) {
    writeFileSync(trap, '');
    const running = play(`--out ${out} --redis ${redis.url}`);
    await disturb(await eventually(() => (existsSync(caught) ? Number(readFileSync(caught, 'utf8')) : 0), 'a match'));
    rmSync(caught);
    const run = await running;
    expect(run.status, run.stderr).toBe(0);
    expect(run.json).toEqual(local.json);
    expect(run.stderr).not.toContain(PASSWORD);
  }
  await disturbed('killed', (pid) => kill(workers.find(({ child }) => child.pid === pid)!.child));
  await disturbed('restarted', async () => {
    await redis.stop();
    await eventually(() => workers.some(({ log }) => log.includes('Lost Redis')), 'the outage');
    await redis.start();
  });
});

test('a worker with no Redis says so, and keeps the password to itself', async () => {
  const run = await ludus(
    `worker --no-sandbox -g quoridor --redis redis://:${PASSWORD}@127.0.0.1:${await closedPort()}`,
    {
      env: { LUDUS_TRACE: '1' },
    },
  );
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('Cannot reach Redis at redis://127.0.0.1:') });
  expect(run.stderr).not.toContain(PASSWORD);
});
