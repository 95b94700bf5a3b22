// Instant Node players in processes of their own, through the local pool and through dimensions-ai, on every core.
// Ours checks each move, meters each player, loads it afresh for each match and returns a replay. The peer's two
// bots move at the same time, which saves it a wait in every round; ours take turns.
import { fileURLToPath } from 'node:url';
import { buildProgram, createLocalPool, DEFAULT_LIMITS, findGames } from '../../packages/runner/dist/index.js';
import { startDimensions } from './dimensions.mjs';
import { median } from './measure.mjs';

const WINDOWS = Number(process.env.BENCH_WINDOWS ?? 5);
const WINDOW_MS = 1000;
const [SHORT, LONG] = [5, 1000];
const MEMORY_MATCHES = 10_000;
const FOLDER = fileURLToPath(new URL('rounds', import.meta.url));

/** Gives a function that keeps the pool full for as long as `more` says, and counts the matches. */
async function openSeries(pool) {
  const game = findGames(FOLDER).find(({ name }) => name === 'rounds');
  const player = await buildProgram(`${FOLDER}/player.mjs`, { game });
  const conditions = { limits: DEFAULT_LIMITS, sandbox: false };
  let seed = 0;
  return async (rounds, more) => {
    let matches = 0;
    const feed = async () => {
      while (more(matches)) {
        matches++;
        const job = { game, conditions, players: [player, player], options: { rounds: String(rounds) } };
        const { replay } = await pool.play({ ...job, seed: String(seed++) });
        const fault = replay.seats.find((seat) => seat.fault)?.fault;
        if (fault || replay.moves.length !== 2 * rounds) throw new Error(`A match was cut short. ${fault?.message}`);
      }
    };
    await Promise.all(Array.from({ length: 2 * pool.capacity }, feed));
    return matches;
  };
}

/** The sides take turns, after a warm-up. In each window the peer has the better of one and two matches a core. */
async function compare(what, unit, atLeast, ours, theirs) {
  const pairs = [];
  for (let i = 0; i <= WINDOWS; i++) pairs.push([await ours(), Math.max(await theirs(1), await theirs(2))]);
  pairs.shift();
  const ratios = pairs.map(([a, b]) => a / b);
  const detail = `median of ${WINDOWS}, from ${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)}`;
  return [
    { name: `Ludus, ${what}`, value: median(pairs.map(([a]) => a)), unit },
    { name: `dimensions-ai 5.1.3, ${what}`, value: median(pairs.map(([, b]) => b)), unit },
    { name: `Ludus against dimensions-ai, ${what}`, value: median(ratios), unit: 'times', atLeast, detail },
  ];
}

/** Resident memory, the pool's threads included. Each reading is the lowest of ten, since garbage comes and goes. */
async function memoryRow(series) {
  const readings = [];
  for (let i = 0; i < 50; i++) {
    await series(SHORT, (matches) => matches < MEMORY_MATCHES / 50);
    readings.push(process.memoryUsage.rss() / 2 ** 20);
  }
  const [first, last] = [Math.min(...readings.slice(0, 10)), Math.min(...readings.slice(-10))];
  return {
    name: `Growth of the host's memory over ${MEMORY_MATCHES.toLocaleString('en-US')} matches`,
    value: last - first,
    unit: 'MB',
    atMost: 10,
    detail: `${first.toFixed(0)} MB in the first fifth, ${last.toFixed(0)} MB in the last`,
  };
}

export default async function bench() {
  const pool = createLocalPool();
  const peer = startDimensions(pool.capacity);
  try {
    const series = await openSeries(pool);
    const matchRate = async (rounds) => {
      const began = performance.now();
      const matches = await series(rounds, () => performance.now() - began < WINDOW_MS);
      return (matches * 1000) / (performance.now() - began);
    };
    const moves = await compare(
      'long matches',
      'moves/s',
      2,
      async () => 2 * LONG * (await matchRate(LONG)),
      (width) => peer.movesPerSecond(WINDOW_MS, width),
    );
    const matches = await compare(
      'five-round matches',
      'matches/s',
      50,
      () => matchRate(SHORT),
      (width) => peer.matchesPerSecond(SHORT, WINDOW_MS, width),
    );
    return [...moves, ...matches, await memoryRow(series)];
  } finally {
    peer.close();
    await pool.close();
  }
}
