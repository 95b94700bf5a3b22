import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Replay } from '@ludus/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually, finished, folder } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import {
  buildProgram,
  createLocalPool,
  DEFAULT_LIMITS,
  HAS_CPU_CLOCK,
  type Limits,
  type MatchJob,
  type MatchPool,
} from '../dist/index.js';
import { entrant, faultOf, host, quoridor } from './arena.js';

/** Steps forward once, and then makes an illegal move on purpose: `done` means that all before it went well. */
const player = (move = '', top = '') => ({
  'player.js': `${top}
let turn = 0;
export function init() {}
export function update() {}
export async function move() {
  if (turn++ > 0) return 'done';
  ${move}
  return 'e2';
}`,
});
const done = { kind: 'illegal-move', afterMoves: 2 };
const burn = (ms: number) =>
  `{ const used = () => process.cpuUsage().user + process.cpuUsage().system; for (const until = used() + ${ms * 1000}; used() < until; ); }`;
const pidOf = (replay: Replay) => Number(replay.moves[0]!.output);

async function job(files: Record<string, string>, limits: Partial<Limits> = {}): Promise<MatchJob> {
  const players = [await buildProgram(folder(files), { game: quoridor, name: 'student' }), 'random'] as const;
  const conditions = { limits: { ...DEFAULT_LIMITS, ...limits }, sandbox: false };
  return { game: quoridor, conditions, players, seed: 'test' };
}

function openPool(jobs: number): MatchPool {
  const pool = createLocalPool({ jobs });
  onTestFinished(() => pool.close());
  return pool;
}

describe('the pool', () => {
  test('a job is not starved by later ones whose players are warm', async () => {
    const [pool, warm, cold] = [openPool(1), await job(player()), await job(player('turn += 1;'))];
    const finishers: MatchJob[] = [];
    const jobs = [warm, cold, ...Array<MatchJob>(40).fill(warm)];
    await Promise.all(jobs.map((one) => pool.play(one).then(() => finishers.push(one))));
    expect(finishers.indexOf(cold)).toBeLessThan(12);
  });

  test('closing rejects the running and the waiting, and ends the player', async () => {
    const [pool, file] = [openPool(1), `${folder()}/pid`];
    const code = `require('fs').writeFileSync(${JSON.stringify(file)}, String(process.pid)); for (;;);`;
    const endless = await job(player(code), { moveMs: 60_000, matchMs: 60_000 });
    const results = Promise.allSettled([pool.play(endless), pool.play(endless)]);
    const pid = await eventually(() => Number(textOf(file)));
    await pool.close();
    expect((await results).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    await expect(pool.play(endless)).rejects.toThrow('closed');
    if (HAS_CPU_CLOCK) await eventually(() => !/\) [RS]/.test(textOf(`/proc/${pid}/stat`)), 'the player to end');
  });

  test('a thread that dies, or a job that cannot be sent, costs only that job', async () => {
    const [pool, sound] = [openPool(1), await job(player())];
    const directory = folder({ 'package.json': '{"exports":{"./game":"./game.mjs"}}', 'game.mjs': 'process.exit(1)' });
    const jobs = [{ ...sound, game: { ...quoridor, directory } }, { ...sound, onState() {} }, sound];
    const results = await Promise.allSettled(jobs.map((one) => pool.play(one)));
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
  });

  test('a pool of no jobs is refused, since it would wait for ever', () => {
    expect(() => createLocalPool({ jobs: 0 })).toThrow('at least one job');
  });
});

function textOf(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

describe('processes', () => {
  test('a warm process that died while idle is replaced, with no fault', async () => {
    const match = await entrant(player('console.log(process.pid);'));
    const pid = pidOf(await match());
    process.kill(pid, 'SIGKILL');
    const next = await match();
    expect(next.seats[0]!.fault).toMatchObject(done);
    expect(pidOf(next)).not.toBe(pid);
  });

  test('a process that has grown large is not used again', async () => {
    const match = await entrant(player('kept = Buffer.alloc(18e7, 1); console.log(process.pid);', 'let kept;'));
    const pids = new Set([pidOf(await match()), pidOf(await match())]);
    if (HAS_CPU_CLOCK) expect(pids.size).toBe(2);
  });

  test('a player that ends between requests forfeits at its next turn', async () => {
    const { replay } = await host.play({
      ...(await job(player('console.log(process.pid);'))),
      onState: (_state, move) => void (move?.seat === 0 && process.kill(Number(move.output), 'SIGKILL')),
    });
    expect(replay.seats[0]!.fault).toMatchObject({ code: 'exit', afterMoves: 2 });
  });

  test("a bot's extra random call changes no deal", async () => {
    const deal = async (top: string, seed: string) => {
      const states: unknown[] = [];
      const settings = { ...(await job(player('', top))), seed, options: { opening: 'varied' } };
      const seated = { ...settings, players: settings.players.toReversed() };
      await host.play({ ...seated, onState: (state) => void states.push(state) });
      return states.slice(0, 2);
    };
    const plain = await deal('', 'a');
    expect(plain).toHaveLength(2);
    expect(await deal('Math.random();', 'a')).toEqual(plain);
    expect(await deal('', 'b')).not.toEqual(plain);
  });
});

// Elsewhere time is the time on the wall, and other processes cannot be seen.
if (HAS_CPU_CLOCK) {
  describe('fair limits', () => {
    test('a player that uses half its budget does as well with 16 jobs as with 1', async () => {
      const half = await job(player(burn(100)), { moveMs: 200 });
      const results = async (pool: MatchPool) => {
        const outcomes = await Promise.all(Array.from({ length: 16 }, (_, i) => pool.play({ ...half, seed: `${i}` })));
        return outcomes.map(({ replay }) => [replay.moves.map(({ text }) => text), replay.seats[0]!.fault] as const);
      };
      const alone = await results(openPool(1));
      for (const [, fault] of alone) expect(fault).toMatchObject(done);
      expect(await results(openPool(16))).toEqual(alone);
    });

    const work = JSON.stringify(burn(150));
    const child = `require('child_process').spawnSync(process.execPath, ['-e', ${work}]);`;
    const thread = `await new Promise((end) => new (require('worker_threads').Worker)(${work}, { eval: true }).on('exit', end));`;
    test.each([
      ['child processes', child],
      ['threads', thread],
    ])('work in %s is charged, even after they have ended', async (_name, code) => {
      const fault = await faultOf(player(code.repeat(4)), { limits: { moveMs: 450 } });
      expect(fault).toMatchObject({ code: 'move-time', afterMoves: 0 });
    });

    test("work during the opponent's turn is charged", async () => {
      const file = `${folder()}/finished`;
      const code = JSON.stringify(`${burn(600)} require('fs').writeFileSync(${JSON.stringify(file)}, 'yes');`);
      const start = `require('child_process').spawn(process.execPath, ['-e', ${code}]);`;
      const { replay } = await host.play({
        ...(await job(player(start), { moveMs: 300 })),
        onState: async (_state, move) => void (move && (await eventually(() => textOf(file)))),
      });
      expect(replay.seats[0]!.fault).toMatchObject({ code: 'move-time' });
    });

    test('too many processes is a fault of its own', async () => {
      const code = `for (let i = 0; i < 4; i++) require('child_process').spawn('sleep', ['60']);`;
      const fault = await faultOf(player(code), { limits: { processes: 3, memoryMb: 1024 } });
      expect(fault).toMatchObject({ kind: 'crash', code: 'too-many-processes' });
    });

    test("running out of descriptors is our failure, never a player's fault", async (context) => {
      needs(context, 'prlimit');
      const script = `
        import { closeSync, openSync } from 'node:fs';
        import { RefereeHost } from '${pathToFileURL(`${import.meta.dirname}/../dist/index.js`)}';
        const [host, held] = [new RefereeHost(0), []];
        const play = (more) => host.play({ ...${JSON.stringify(await job(player(burn(60))))}, ...more })
          .then(({ replay }) => replay.seats[0].fault.kind, (error) => error.message);
        const hog = () => { try { for (;;) held.push(openSync('/dev/null')); } catch {} };
        const free = (count) => held.splice(0, count).forEach((descriptor) => closeSync(descriptor));
        const results = [await play()];
        hog(); free(1); results.push(await play()); free(Infinity);
        // Starting a player gives a descriptor back, so this goes on taking them.
        let hogging;
        results.push(await play({ onState: () => void (hogging ??= setInterval(hog, 1)) }));
        clearInterval(hogging); free(Infinity);
        console.log(JSON.stringify([...results, await play()]));`;
      const run = await finished(
        spawn('prlimit', ['--nofile=200', process.execPath, '--input-type=module', '-e', script]),
      );
      const ours = expect.stringMatching(/too many|EMFILE/);
      expect(run.json).toEqual(['illegal-move', ours, ours, 'illegal-move']);
    });
  });
}
