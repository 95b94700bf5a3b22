// Two workers of one job each, with Redis and the host on the same cores, against the local pool with two jobs.
// The workload is a class's round robin: four copies of the Python example play two-player Quoridor in the sandbox.
// Both sides first play every pairing once, untimed, so that builds and start-up are left out. BENCH_MATCHES=12 is quick.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { VERSION } from '../../apps/cli/dist/version.js';
import { openClusterPool } from '../../packages/cluster/dist/index.js';
import { buildProgram, createLocalPool, DEFAULT_LIMITS, findGames } from '../../packages/runner/dist/index.js';
import { freePort } from './free-port.mjs';
import { inRepository } from '../checkout.mjs';

const MATCHES = Number(process.env.BENCH_MATCHES ?? 120);
const ENTRANTS = 4;

/** Resolves once the program has printed `ready`. */
function start(children, ready, command, args, options) {
  const child = spawn(command, args, options);
  children.push(child);
  let output = '';
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text).includes(ready) && resolve());
    child.on('error', reject).on('exit', () => reject(new Error(`${command} has ended: ${output}`)));
  });
}

async function measure(pool, game, programs) {
  const conditions = { limits: DEFAULT_LIMITS, sandbox: true };
  const pairs = programs.flatMap((a, i) => programs.slice(i + 1).map((b) => [a, b]));
  const play = (length, label) =>
    Promise.all(
      Array.from({ length }, (_, n) =>
        pool.play({ game, conditions, players: pairs[n % pairs.length], seed: `${label}${n}` }),
      ),
    );
  try {
    await play(pairs.length, 'warm');
    const began = performance.now();
    const outcomes = await play(MATCHES, 'timed');
    const rate = (1000 * MATCHES) / (performance.now() - began);
    return { rate, moves: outcomes.map(({ replay }) => replay.moves.length).join() };
  } finally {
    await pool.close();
  }
}

export default async function bench() {
  const scratch = mkdtempSync(path.join(tmpdir(), 'ludus-bench-'));
  const children = [];
  try {
    const game = findGames(scratch).find(({ name }) => name === 'quoridor');
    const programs = [];
    for (let n = 0; n < ENTRANTS; n++) {
      const folder = path.join(scratch, `entrant-${n}`);
      cpSync(inRepository('examples/quoridor/python'), folder, { recursive: true });
      appendFileSync(path.join(folder, 'player.py'), `\nENTRANT = ${n}\n`);
      programs.push(await buildProgram(folder, { game, imports: [], sandbox: true }));
    }
    const local = await measure(createLocalPool({ jobs: 2 }), game, programs);

    const port = String(await freePort());
    const url = `redis://127.0.0.1:${port}`;
    await start(children, 'Ready to accept', 'redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], {
      cwd: scratch,
    });
    for (const cache of ['one', 'two']) {
      const args = [inRepository('apps/cli/dist/main.js'), 'worker', '--redis', url, '--jobs', '1'];
      const env = { ...process.env, LUDUS_CACHE: path.join(scratch, cache) };
      await start(children, 'is ready', process.execPath, args, { cwd: scratch, env });
    }
    const pool = await openClusterPool({ url, ludusVersion: VERSION, notify: () => undefined });
    const cluster = await measure(pool, game, programs);
    if (cluster.moves !== local.moves) throw new Error('The two pools did not play the same matches.');
    return [
      {
        name: `Two workers against the local pool, ${MATCHES} sandboxed Quoridor matches of the Python example`,
        value: (100 * cluster.rate) / local.rate,
        unit: '%',
        atLeast: 80,
        detail: `${cluster.rate.toFixed(2)} against ${local.rate.toFixed(2)} matches/s`,
      },
    ];
  } finally {
    await Promise.all(children.map((child) => child.kill() && once(child, 'exit')));
    rmSync(scratch, { recursive: true, force: true });
  }
}
