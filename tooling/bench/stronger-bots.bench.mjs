// `strong:40` against `strong`, in each game that has it. Each deal is played from both seats.
import { createLocalPool, DEFAULT_LIMITS, findGames, loadGame } from '../../packages/runner/dist/index.js';
import { THIS_CHECKOUT } from '../checkout.mjs';
import { winsRow } from './strength.mjs';

const GAMES = Number(process.env.BENCH_MATCHES ?? 100);
const BOT = process.env.BENCH_BOT ?? 'strong:40';
const OPTIONS = { quoridor: { opening: 'varied' } };

async function series(pool, game) {
  const conditions = { limits: DEFAULT_LIMITS, sandbox: false };
  const played = Array.from({ length: GAMES }, async (_, index) => {
    const seat = index % 2;
    const players = seat === 0 ? [BOT, 'strong'] : ['strong', BOT];
    const { replay } = await pool.play({
      game,
      conditions,
      players,
      options: OPTIONS[game.name],
      seed: `bench-${index >> 1}`,
    });
    const times = replay.moves.filter((move) => move.seat === seat).map(({ ms }) => ms);
    return { lead: Math.sign(replay.seats[1 - seat].rank - replay.seats[seat].rank), times };
  });
  const games = await Promise.all(played);
  const [wins, draws, losses] = [1, 0, -1].map((sign) => games.filter(({ lead }) => lead === sign).length);
  const times = games.flatMap((one) => one.times).sort((a, b) => a - b);
  const slowest = games.findIndex((one) => one.times.includes(times.at(-1)));
  const late = times.filter((ms) => ms > DEFAULT_LIMITS.moveMs).length;
  const isQuoridor = game.name === 'quoridor';
  return [
    winsRow(`${game.name}: ${BOT} beats strong`, { wins, draws, losses }, isQuoridor ? 0.75 * GAMES : undefined),
    {
      name: `${game.name}: its slowest move`,
      ...{ value: times.at(-1), unit: 'ms', atMost: isQuoridor ? DEFAULT_LIMITS.moveMs : undefined },
      detail: `median ${times[times.length >> 1].toFixed(0)} ms; ${late} of ${times.length} over a student's limit; slowest in game ${slowest}`,
    },
  ];
}

export default async function bench() {
  const pool = createLocalPool();
  const rows = [];
  try {
    for (const game of findGames(THIS_CHECKOUT))
      if ((process.env.BENCH_GAMES?.includes(game.name) ?? true) && (await loadGame(game)).scaledBot)
        rows.push(...(await series(pool, game)));
    return rows;
  } finally {
    await pool.close();
  }
}
