// A class is graded quietly, and then again while everything goes wrong, until `ludus grade` exits with 0.
// BENCH_STUDENTS, BENCH_SEED, BENCH_LOAD and BENCH_LOAD_SECONDS change the size, the luck and the load.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '../../packages/core/dist/index.js';
import { commandOf, THIS_CHECKOUT } from '../checkout.mjs';
import { writeFiles } from '../write-files.mjs';
import { chaosClass } from './chaos/class.mjs';
import { mountSmallDisk, startLoad, TROUBLES } from './chaos/troubles.mjs';

const GAMES = ['boggle', 'quoridor'];
const STUDENTS = Number(process.env.BENCH_STUDENTS ?? 100);
const SEED = process.env.BENCH_SEED ?? 'chaos';
const LOAD = Number(process.env.BENCH_LOAD ?? 40);
/** At that load a class would take hours on two cores, so the load is on for this long, once it has been reached. */
const LOAD_SECONDS = Number(process.env.BENCH_LOAD_SECONDS ?? 120);
const MEAN_GAP_MS = 2500;
const MOST_RUNS = 100;

/** Starts `ludus grade`. `ended` gives its exit status and the most memory that it was seen to hold, in MB. */
function startGrade(cwd, { cache, out }) {
  const words = [commandOf(THIS_CHECKOUT, 'ludus'), 'grade', 'class', '--out', out, '--no-similarity', '--json'];
  const child = spawn(process.execPath, words, { cwd, env: { ...process.env, LUDUS_CACHE: cache }, stdio: 'ignore' });
  let peakMb = 0;
  const watch = setInterval(() => {
    const status = child.exitCode === null ? readFileSync(`/proc/${child.pid}/status`, 'latin1') : '';
    peakMb = Math.max(peakMb, Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024);
  }, 200);
  const ended = once(child, 'exit').then(([status]) => (clearInterval(watch), { status, peakMb }));
  return { child, ended };
}

/** Every score that a results folder shows, by names such as "007-good-java, stage 2". One that is not graded is left out. */
function scoresIn(out) {
  const read = (name) => (existsSync(path.join(out, name)) ? readFileSync(path.join(out, name), 'utf8') : undefined);
  const { students = [] } = JSON.parse(read('results.json') ?? '{}');
  const stages = students.flatMap(({ id, stages: own }) =>
    own.map(({ stage, score }) => [`${id}, stage ${stage}`, score]),
  );
  const rows = (read('gradebook.csv') ?? '')
    .split('\r\n')
    .slice(1, -1)
    .map((row) => row.split(','));
  const totals = rows.map((cells) => [`${cells[0]}, gradebook`, cells.at(-3) === '' ? null : Number(cells.at(-3))]);
  return new Map([...stages, ...totals].filter(([, score]) => score !== null));
}

function why(out, name) {
  const { students } = JSON.parse(readFileSync(path.join(out, 'results.json'), 'utf8'));
  const stage = students.flatMap(({ id, stages }) => stages.filter((one) => name === `${id}, stage ${one.stage}`))[0];
  return stage?.result?.failures.map(({ code, message }) => `${code}: ${message}`).join(' ') ?? '';
}

async function disturb({ child, ended }, places, random, tally) {
  const names = Object.entries(TROUBLES).flatMap(([name, [weight]]) => Array(weight).fill(name));
  for (;;) {
    // Under the load everything takes twenty times as long, and troubles at the usual pace would leave nothing to grade.
    const gapMs = random.int(2 * MEAN_GAP_MS) * (tally.isLoaded ? 5 : 1);
    if (await Promise.race([ended, sleep(gapMs)])) return;
    const name = random.pick(names);
    tally.troubles[name] = (tally.troubles[name] ?? 0) + 1;
    await TROUBLES[name][1]({ pid: child.pid, ...places }, random);
  }
}

/** More than the load is started, so that the average gets there in about a minute. */
async function holdLoad(tally, out) {
  const finished = () => (existsSync(path.join(out, 'graded')) ? readdirSync(path.join(out, 'graded')).length : 0);
  const [stopSteady, stopExtra] = [startLoad(LOAD), startLoad(LOAD)];
  tally.isLoaded = true;
  while (loadavg()[0] < LOAD) await sleep(1000);
  stopExtra();
  await sleep(LOAD_SECONDS * 1000);
  Object.assign(tally, { isLoaded: false, load: loadavg()[0], gradedUnderLoad: finished() });
  stopSteady();
}

async function tryGame(game, cwd) {
  writeFiles(cwd, chaosClass(game, STUDENTS / GAMES.length, SEED));
  const quietPlaces = { cache: path.join(cwd, 'cache'), out: path.join(cwd, 'quiet') };
  const quiet = await startGrade(cwd, quietPlaces).ended;
  if (quiet.status !== 0) throw new Error(`The quiet run of ${game} ended with ${quiet.status}.`);
  const right = scoresIn(quietPlaces.out);

  const disk = path.join(cwd, 'disk');
  const places = { disk, cache: path.join(disk, 'cache'), out: path.join(disk, 'out') };
  const unmount = mountSmallDisk(disk);
  const random = createRandom(SEED, `troubles of ${game}`);
  const tally = { troubles: {}, wrong: new Set(), runs: 0, notGraded: 0, peakMb: quiet.peakMb };
  const load = holdLoad(tally, places.out);
  try {
    for (let status; status !== 0 && tally.runs < MOST_RUNS; tally.runs++) {
      const run = startGrade(cwd, places);
      await disturb(run, places, random, tally);
      const end = await run.ended;
      status = end.status;
      tally.peakMb = Math.max(tally.peakMb, end.peakMb);
      tally.notGraded += Number(status === 3);
      const shown = scoresIn(places.out);
      for (const [name, score] of shown)
        if (score !== right.get(name))
          tally.wrong.add(`${game}, ${name}: ${score} in place of ${right.get(name)}. ${why(places.out, name)}`);
      tally.missing = [...right.keys()].filter((name) => status !== 0 || shown.get(name) !== right.get(name)).length;
      console.error(
        `${game}, run ${tally.runs + 1}: exit ${status}, ${shown.size} of ${right.size} scores, ${tally.wrong.size} wrong`,
      );
    }
    await load;
  } finally {
    unmount();
  }
  for (const line of tally.wrong) console.error(line);
  const troubles = Object.entries(tally.troubles).map(([name, count]) => `${name} ${count}`);
  const unit = `of ${right.size}`;
  return [
    {
      name: `${game}: scores at the end that are not the quiet run's`,
      value: tally.missing,
      unit,
      atMost: 0,
      detail: `after ${tally.runs} runs, of which ${tally.notGraded} exited with 3`,
    },
    {
      name: `${game}: wrong scores shown by any run`,
      value: tally.wrong.size,
      unit,
      atMost: 0,
      detail: troubles.join(', '),
    },
    {
      name: `${game}: stages graded under the load`,
      value: tally.gradedUnderLoad,
      atLeast: 1,
      detail: `load average ${tally.load.toFixed(0)}`,
    },
    { name: `${game}: the grader's most memory`, value: tally.peakMb, unit: 'MB', atMost: 400 },
  ];
}

export default async function bench() {
  const rows = [];
  for (const game of GAMES) {
    const cwd = mkdtempSync(path.join(tmpdir(), 'ludus-chaos-'));
    try {
      rows.push(...(await tryGame(game, cwd)));
    } finally {
      rmSync(cwd, { recursive: true, force: true });
    }
  }
  return rows;
}
