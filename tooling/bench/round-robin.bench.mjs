// A round robin of instant Node players, each a program of its own, with its journal and replays on the disk.
// The time runs from the first build to the last placing. dimensions-ai plays its short matches before and after.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { createLocalPool, DEFAULT_LIMITS, findGames } from '../../packages/runner/dist/index.js';
import { createTournament, matchesOf, openTournament } from '../../packages/tournament/dist/index.js';
import { startDimensions } from './dimensions.mjs';
import { median } from './measure.mjs';

const ENTRANTS = Number(process.env.BENCH_ENTRANTS ?? 200);
const ROUNDS = 5;
const JOBS = availableParallelism();
/** Eight warm, two playing, and two that have been killed and not yet collected. */
const PROCESSES_PER_JOB = 12;
const FOLDER = fileURLToPath(new URL('rounds', import.meta.url));

function prepare(scratch) {
  const player = readFileSync(path.join(FOLDER, 'player.mjs'), 'utf8');
  const code = new Map();
  for (let number = 1; number <= ENTRANTS; number++) {
    const folder = path.join(scratch, `entry-${number}`);
    mkdirSync(folder);
    writeFileSync(path.join(folder, 'player.mjs'), `${player}export const number = ${number};\n`);
    code.set(`entry-${number}`, folder);
  }
  const setup = {
    title: 'Benchmark',
    game: 'rounds',
    rulesVersion: 1,
    playerCounts: [2],
    format: 'round-robin',
    seed: 'bench',
    deals: 1,
    options: { rounds: String(ROUNDS) },
    resources: {},
    limits: DEFAULT_LIMITS,
    sandbox: false,
    allowCommands: false,
    entrants: [...code.keys()].map((id) => ({ id, name: id, hash: id })),
    excluded: [],
  };
  createTournament(path.join(scratch, 'out'), setup, code);
  return path.join(scratch, 'out');
}

/** The children of every thread of this process, as Linux lists them. */
function countChildren() {
  const children = (thread) => {
    try {
      return readFileSync(`/proc/self/task/${thread}/children`, 'utf8').split(' ').filter(Boolean).length;
    } catch {
      return 0;
    }
  };
  return readdirSync('/proc/self/task').reduce((sum, thread) => sum + children(thread), 0);
}

async function peerRates() {
  const peer = startDimensions(JOBS);
  try {
    const rates = [];
    for (let i = 0; i < 3; i++)
      rates.push(Math.max(await peer.matchesPerSecond(ROUNDS, 1000, 1), await peer.matchesPerSecond(ROUNDS, 1000, 2)));
    return rates.slice(1);
  } finally {
    peer.close();
  }
}

async function playLeague(out) {
  const scheduled = ENTRANTS * (ENTRANTS - 1);
  const memory = [];
  let processes = 0;
  const began = performance.now();
  const tournament = await openTournament(out, {
    gamePackage: findGames(FOLDER).find(({ name }) => name === 'rounds'),
    openPool: async () => createLocalPool({ jobs: JOBS }),
    onProgress(done) {
      if (done > scheduled || done % Math.ceil(scheduled / 500) !== 0) return;
      memory.push(process.memoryUsage.rss() / 2 ** 20);
      if (process.platform === 'linux') processes = Math.max(processes, countChildren());
    },
  });
  try {
    const matches = matchesOf(await tournament.run());
    const seconds = (performance.now() - began) / 1000;
    if (matches.length < scheduled) throw new Error(`Only ${matches.length} of ${scheduled} matches were played.`);
    if (matches.some(({ ranks }) => ranks.some((rank) => rank !== 1))) throw new Error('A player forfeited.');
    if ((await tournament.replay(matches.at(-1).id)).moves.length !== 2 * ROUNDS)
      throw new Error('A match was cut short.');
    return { matches: tournament.played(), scheduled, seconds, memory, processes };
  } finally {
    await tournament.close();
  }
}

export default async function bench() {
  const scratch = mkdtempSync(path.join(tmpdir(), 'ludus-bench-'));
  try {
    const out = prepare(scratch);
    const before = await peerRates();
    const { matches, scheduled, seconds, memory, processes } = await playLeague(out);
    const [ours, theirs] = [matches / seconds, median([...before, ...(await peerRates())])];
    // Each reading is the lowest in a fifth of the run, since garbage comes and goes. In the first, heaps still grow.
    const fifth = Math.floor(memory.length / 5);
    const [first, second, , , last] = [0, 1, 2, 3, 4].map((n) => Math.min(...memory.slice(n * fifth, (n + 1) * fifth)));
    const bytes = ['journal.jsonl', 'replays.jsonl.gz'].reduce(
      (sum, file) => sum + statSync(path.join(out, file)).size,
      0,
    );
    return [
      {
        name: `Round robin of ${ENTRANTS} entrants`,
        value: ours,
        unit: 'matches/s',
        detail: `${scheduled} matches and ${matches - scheduled} tie-breaks in ${seconds.toFixed(0)} s`,
      },
      { name: 'dimensions-ai 5.1.3, five-round matches', value: theirs, unit: 'matches/s' },
      { name: 'Round robin against dimensions-ai', value: ours / theirs, unit: 'times', atLeast: 10 },
      ...(processes > 0
        ? [{ name: 'Most processes at once', value: processes, unit: 'processes', atMost: PROCESSES_PER_JOB * JOBS }]
        : []),
      {
        name: "Growth of the host's memory",
        value: last - second,
        unit: 'MB',
        atMost: 30,
        detail: `${first.toFixed(0)} MB in the first fifth, ${second.toFixed(0)} in the second, ${last.toFixed(0)} in the last`,
      },
      { name: 'Journal and replay, for each match', value: bytes / matches, unit: 'bytes' },
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
