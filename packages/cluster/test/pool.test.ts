import { createHash } from 'node:crypto';
import {
  buildProgram,
  createLocalPool,
  DEFAULT_LIMITS,
  findGames,
  loadGame,
  sandboxProblem,
  type Program,
} from '@ludus/runner';
import { Redis } from 'ioredis';
import { expect, test, type TestContext } from 'vitest';
import { eventually, folder, REPOSITORY } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { closedPort, PASSWORD, startRedis } from '../../../tooling/test/redis.js';
import { openClusterPool, startWorker, type WorkerSettings } from '../src/index.js';
import { KEYS } from '../src/wire.js';

const games = findGames(REPOSITORY);
const [game, boggle] = ['quoridor', 'boggle'].map((wanted) => games.find(({ name }) => name === wanted)!);
const conditions = { limits: DEFAULT_LIMITS, sandbox: false };
const match = { game, conditions, players: ['random', 'random'] as const, seed: 'one' };
const question = { name: 'neighbors', args: [] };

async function cluster(context: TestContext, own: Partial<WorkerSettings> = {}, waitSeconds = 60) {
  const redis = await startRedis(context);
  const said: string[] = [];
  const settings = { url: redis.url, ludusVersion: '1.0.0', notify: (text: string) => void said.push(text) };
  const worker = await startWorker({ ...settings, games: [game, boggle], sandbox: false, jobs: 1, ...own });
  context.onTestFinished(() => worker.close());
  const pool = await openClusterPool({ ...settings, waitSeconds });
  context.onTestFinished(() => pool.close());
  return { redis, pool, said };
}

async function answering(expression: string, top = ''): Promise<Program> {
  const code = `${top}\nexport const neighbors = () => ${expression};`;
  return (await buildProgram(folder({ 'player.js': code }), { game })) as Program;
}

test('code and resources travel by hash, and a damaged copy is sent again', async (context) => {
  const { redis, pool } = await cluster(context);
  const text = 'eat\ntea\nten\nnet\n';
  const words = { text, sha256: createHash('sha256').update(text).digest('hex') };
  const player = await answering('"mine"');
  const client = new Redis(redis.url);
  await client.set(KEYS.content(words.sha256), 'zzz\n');
  await client.set(KEYS.content(player.hash), JSON.stringify([btoa('export const neighbors = () => "other";')]));
  client.disconnect();
  expect(await pool.ask({ game, conditions, player, seed: 's', question })).toMatchObject({ value: 'mine' });

  const [name] = Object.keys((await loadGame(boggle)).resources!);
  const job = { ...match, game: boggle, resources: { [name]: words } };
  const local = createLocalPool({ jobs: 1 });
  const [here, there] = await Promise.all([local.play(job), pool.play(job)]).finally(() => local.close());
  const timeless = (replay: unknown) => JSON.stringify(replay, (key, value) => (/^ms$|Ms$/.test(key) ? 0 : value));
  expect(timeless(there.replay)).toBe(timeless(here.replay));
  expect(timeless(there.replay)).toContain(words.sha256);
});

test("a worker checks paths, and holds code to the host's rule on imports", async (context) => {
  const { pool } = await cluster(context);
  const player = await answering('1', 'import "@ludus/quoridor/game";');
  const ask = (recipe: object) =>
    pool.ask({ game, conditions, seed: 's', question, player: { ...player, recipe: { ...player.recipe, ...recipe } } });
  for (const file of ['../beside.js', '/rooted.js', 'a/../../b.js'])
    await expect(ask({ files: ['player.js', file] })).rejects.toThrow(/refuses this job/);
  await expect(ask({ imports: [] })).rejects.toThrow(/not on this worker: This import is not allowed/);
  expect(await ask({})).toMatchObject({ value: 1 });
});

test('a worker keeps its sandbox for a host that asks for none', async (context) => {
  needs(context, 'bwrap');
  expect(sandboxProblem()).toBeUndefined();
  const { pool } = await cluster(context, { sandbox: true });
  const player = await answering(`fs.existsSync(${JSON.stringify(folder())})`, 'import fs from "node:fs";');
  expect(await pool.ask({ game, conditions, player, seed: 's', question })).toMatchObject({ value: false });
});

test.concurrent.for([
  ['package', { games: [{ ...game, version: '9.9.9' }] }, /has @ludus\/quoridor 9\.9\.9/],
  ['Ludus', { ludusVersion: '2.0.0' }, /has .*Ludus 2\.0\.0/],
  ['game', { games: [boggle] }, /does not have the game quoridor/],
  ['rules', { games: [{ ...game, directory: otherRules() }] }, /has .*rules version 99/],
] as const)('with another %s, both worker and host say that the work is refused', async ([, own, lack], context) => {
  const { pool, said } = await cluster(context, own);
  await expect(pool.play(match)).rejects.toThrow(new RegExp(`No worker will take this work.*${lack.source}`));
  expect(await eventually(() => said.find((text) => text.startsWith('Refusing')))).toMatch(lack);
});

function otherRules(): string {
  return folder({
    'package.json': '{"exports": {"./game": "./game.mjs"}}',
    'game.mjs': 'export const game = { rulesVersion: 99 };',
  });
}

test('a host gives up on a Redis that stays away, and can go on once it is back', async (context) => {
  const { redis, pool, said } = await cluster(context, {}, 1);
  await redis.stop();
  await expect(pool.play(match)).rejects.toThrow(/Lost Redis at redis:\/\/127.*Gave up after 1 s/);
  await redis.start();
  await eventually(() => pool.play(match).catch(() => undefined));
  expect(said.join('\n')).toMatch(/is back/);
  expect(said.join('\n')).not.toContain(PASSWORD);
});

test('no Redis, no worker, a wrong password and a bad address are explained without the password', async (context) => {
  const { url } = await startRedis(context);
  for (const [address, message] of [
    [`redis://:${PASSWORD}@127.0.0.1:${await closedPort()}`, /Cannot reach Redis.*nothing is listening/],
    [url, /There is no worker.*Gave up after 1 s/],
    [url.replace('@', '2@'), /did not accept/],
    [url.replace(`:${PASSWORD}@`, ''), /needs a password/],
    [url.replace('@', '/x@'), /has to look like/],
    [url.replace('redis:', 'http:'), /has to look like/],
  ] as const) {
    const settings = { url: address, ludusVersion: '1', waitSeconds: 1, notify: () => undefined };
    const error = await openClusterPool(settings).catch((error) => error);
    expect(error).toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
    expect(error.stack).not.toContain(PASSWORD);
  }
});
