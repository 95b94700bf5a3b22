// Ratings are made from the totals of each pair of versions, never from the matches themselves.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { at, type BotChoice, type Replay } from '@ludus/core';
import { rate, type RatedResult, type Rating } from '@ludus/tournament';
import type { Arena } from '../arena.js';

export const ANCHOR = { bot: 'basic', rating: 1500 } as const;
/** Each other bot plays the anchor this often. That settles its rating for good. */
export const LANDMARK_GAMES = 30;
/** So many imagined games hold a landmark in its place that no real ones can move it. */
const PIN_WEIGHT = 1e6;
/** Rating more versions than this would hold up requests, so it is done on another thread. */
const MOST_RATED_HERE = 60;
const HOUR_MS = 3_600_000;
/** Up to this many games, every step of a rating is kept; after that, one an hour. */
const EARLY_GAMES = 40;

export interface Pair {
  readonly a: number;
  readonly b: number;
  readonly games: number;
  readonly points: number;
}

export interface LadderMatch {
  readonly competition: number;
  /** Versions, by seat. */
  readonly seats: readonly [number, number];
  readonly replay: Replay;
}

export function chanceOfWinning(lead: number): number {
  return 1 / (1 + 10 ** (-lead / 400));
}

/** A match and all its totals are written together or not at all. One that is stored already changes nothing. */
export function recordMatch({ db }: Arena, { competition, seats: [first, second], replay }: LadderMatch): void {
  const points = (1 + Math.sign(at(replay.seats, 1).rank - at(replay.seats, 0).rank)) / 2;
  const packed = gzipSync(JSON.stringify(replay));
  db.transaction(() => {
    // A team may have been deleted while it played.
    if (db.all('SELECT id FROM versions WHERE id IN (?, ?)', first, second).length < 2) return;
    const { changes } = db.run(
      `INSERT INTO matches (competition_id, first, second, seed, points, played_at, replay)
       VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
      ...[competition, first, second, replay.seed, points, Date.now(), packed],
    );
    if (changes === 0) return;
    db.run(
      `INSERT INTO pairs (competition_id, a, b, games, points) VALUES (?, ?, ?, 1, ?)
       ON CONFLICT DO UPDATE SET games = games + 1, points = points + excluded.points`,
      ...[competition, Math.min(first, second), Math.max(first, second), first < second ? points : 1 - points],
    );
    const add = 'UPDATE versions SET games = games + 1, points = points + ? WHERE id = ?';
    db.run(add, points, first);
    db.run(add, 1 - points, second);
    db.run('UPDATE competitions SET match_count = match_count + 1 WHERE id = ?', competition);
  });
}

/** Retired versions are rated too, so that what was learned by playing them is not lost. */
export async function updateRatings({ db, stopping }: Arena, competition: number): Promise<void> {
  const counted = db.get<{ n: number }>('SELECT match_count AS n FROM competitions WHERE id = ?', competition)?.n ?? 0;
  const versions = db.all<{ id: number; bot: BotChoice | null; games: number; plays: number; last: number | null }>(
    `SELECT versions.id, bot, games, appears AND active_version = versions.id AS plays,
       (SELECT max(at) FROM rating_history WHERE version_id = versions.id) AS last
     FROM entries JOIN versions ON entry_id = entries.id WHERE competition_id = ? AND (games > 0 OR bot IS NOT NULL)`,
    competition,
  );
  const pairs = db.all<Pair>('SELECT a, b, games, points FROM pairs WHERE competition_id = ?', competition);
  const anchorId = versions.find(({ bot }) => bot === ANCHOR.bot)?.id;
  if (anchorId === undefined) throw new Error(`Competition ${competition} has no reference bots.`);
  const anchor = { player: String(anchorId), rating: ANCHOR.rating };
  const landmarks = new Map<number, number>([[anchorId, ANCHOR.rating]]);
  const pins: Pair[] = [];
  for (const { id } of versions.filter(({ id, bot }) => bot !== null && id !== anchorId)) {
    const own = pairs.find(({ a, b }) => a === Math.min(id, anchorId) && b === Math.max(id, anchorId));
    if (!own || own.games < LANDMARK_GAMES) continue;
    const both = rate([String(id), anchor.player], resultsOf(own), anchor);
    const rating = both.find(({ player }) => player === String(id))?.rating ?? ANCHOR.rating;
    landmarks.set(id, rating);
    pins.push({ a: id, b: anchorId, games: PIN_WEIGHT, points: PIN_WEIGHT * chanceOfWinning(rating - ANCHOR.rating) });
  }
  const players = versions.map(({ id }) => String(id));
  const question: Parameters<typeof rate> = [players, [...pairs, ...pins].flatMap(resultsOf), anchor];
  const answer = players.length > MOST_RATED_HERE ? await rateAside(question, stopping) : rate(...question);
  const ratings = new Map(answer.map((one) => [one.player, one]));
  const now = Date.now();
  db.transaction(() => {
    for (const { id, bot, games, plays, last } of versions) {
      const fitted = ratings.get(String(id));
      if (!fitted || (games === 0 && !landmarks.has(id))) continue;
      const rating = landmarks.get(id) ?? fitted.rating;
      const margin = landmarks.has(id) ? 0 : fitted.high - fitted.rating;
      const sql = 'UPDATE versions SET rating = ?, margin = ?, rated_games = ? WHERE id = ?';
      const hasChanged = db.get('SELECT 1 FROM versions WHERE id = ? AND rated_games != ?', id, games) !== undefined;
      db.run(sql, rating, margin, games, id);
      if (bot !== null || !plays || !hasChanged) continue;
      if (games > EARLY_GAMES && last !== null && Math.floor(last / HOUR_MS) === Math.floor(now / HOUR_MS))
        db.run('DELETE FROM rating_history WHERE version_id = ? AND at = ?', id, last);
      db.run('INSERT OR REPLACE INTO rating_history VALUES (?, ?, ?, ?)', id, now, rating, margin);
    }
    db.run('UPDATE competitions SET rated_count = ? WHERE id = ?', counted, competition);
  });
}

async function rateAside(workerData: Parameters<typeof rate>, signal: AbortSignal): Promise<Rating[]> {
  const thread = new Worker(new URL('../../dist/contests/rating-thread.js', import.meta.url), { workerData });
  try {
    const [ratings] = (await once(thread, 'message', { signal })) as [Rating[]];
    return ratings;
  } finally {
    await thread.terminate();
  }
}

function resultsOf({ a, b, games, points }: Pair): RatedResult[] {
  const seats = [String(a), String(b)];
  return [
    { seats, ranks: [1, 2], weight: points },
    { seats, ranks: [2, 1], weight: games - points },
  ];
}
