import { playMatch } from '../../packages/core/dist/index.js';

/**
 * Plays two-player games, each seed once from either seat, and gives the results and move times of `first`.
 * A player is a reference bot's name, or a function that makes a fresh player.
 */
export async function playSeries(game, first, second, { games = 100, options = {}, seed = 'bench' } = {}) {
  const series = { wins: 0, draws: 0, losses: 0, slowestMs: 0, meanMs: 0 };
  let moves = 0;
  for (let i = 0; i < games; i++) {
    const seat = i % 2;
    const pair = [first, second].map((player) => (typeof player === 'string' ? player : player()));
    const players = seat === 0 ? pair : pair.toReversed();
    const replay = await playMatch(game, { players, options, seed: `${seed}-${i >> 1}`, now: () => performance.now() });
    // A win by forfeit would say nothing of strength.
    const fault = replay.seats.find((record) => record.fault)?.fault;
    if (fault) throw new Error(`A player failed, with seed ${replay.seed}: ${fault.message}`);
    const lead = replay.seats[1 - seat].rank - replay.seats[seat].rank;
    series[lead > 0 ? 'wins' : lead < 0 ? 'losses' : 'draws']++;
    for (const { ms } of replay.moves.filter((move) => move.seat === seat)) {
      series.slowestMs = Math.max(series.slowestMs, ms);
      series.meanMs += (ms - series.meanMs) / ++moves;
    }
  }
  return series;
}

/** A series as a row of the table. */
export function winsRow(name, { wins, draws, losses }, atLeast) {
  return { name, value: wins, unit: `of ${wins + draws + losses}`, atLeast, detail: `${draws} drawn, ${losses} lost` };
}
