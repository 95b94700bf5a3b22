// `ludus check --stage 1` after an edit to Quoridor's example, once and under --watch, against the last release's.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { commandOf, THIS_CHECKOUT } from '../checkout.mjs';
import { median } from './measure.mjs';
import { releasedCheckout } from './released.mjs';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 11);
const WARM_UP = 2;
const FILES = { python: 'player.py', typescript: 'player.ts', java: 'Player.java' };

function project(root, name, released, language) {
  const cwd = path.join(root, name);
  cpSync(path.join(released, 'examples/quoridor', language), cwd, { recursive: true });
  // Reading a bundle of certificates would slow all alike.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LUDUS_CACHE: path.join(root, `${name}-cache`) };
  const edit = (round) =>
    appendFileSync(path.join(cwd, FILES[language]), `${language === 'python' ? '#' : '//'} ${round}\n`);
  return { options: { cwd, env }, edit };
}

const words = (checkout) => [commandOf(checkout, 'ludus'), 'check', '--stage', '1'];

async function measure(released, language) {
  const root = mkdtempSync(path.join(tmpdir(), 'ludus-bench-'));
  const [before, now, watched] = ['before', 'now', 'watched'].map((name) => project(root, name, released, language));
  const watcher = spawn(process.execPath, [...words(THIS_CHECKOUT), '--watch'], watched.options);
  const lines = createInterface(watcher.stdout)[Symbol.asyncIterator]();
  const verdict = async () => {
    let hasPassed = false;
    for (let line = ''; !line.startsWith('Save a file');) {
      line = (await lines.next()).value;
      hasPassed ||= line.startsWith('PASS');
    }
    if (!hasPassed) throw new Error(`The example in ${language} failed under --watch.`);
  };
  const runs = [
    [before, () => execFileSync(process.execPath, words(released), before.options)],
    [now, () => execFileSync(process.execPath, words(THIS_CHECKOUT), now.options)],
    [watched, verdict],
  ];
  try {
    await verdict();
    const rounds = [];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      const times = [];
      for (const [{ edit }, run] of runs) {
        const began = performance.now();
        edit(round);
        await run();
        times.push(performance.now() - began);
      }
      rounds.push(times);
    }
    return rounds.slice(WARM_UP);
  } finally {
    watcher.kill();
    await once(watcher, 'close');
    rmSync(root, { recursive: true, force: true });
  }
}

export default async function bench() {
  const released = releasedCheckout();
  const rows = [];
  for (const language of process.env.BENCH_LANGUAGES?.split(',') ?? Object.keys(FILES)) {
    const rounds = await measure(released, language);
    const ms = (column) => median(rounds.map((times) => times[column])).toFixed(0);
    const row = (how, column, atMost) => ({
      name: `${language}${how}, against the release`,
      value: median(rounds.map((times) => (100 * times[column]) / times[0])),
      ...{ unit: '%', atMost, detail: `median of ${ROUNDS}; ${ms(column)} ms against ${ms(0)} ms` },
    });
    rows.push(row('', 1, 60), row(' under --watch', 2, 25));
  }
  return rows;
}
