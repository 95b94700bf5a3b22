// The work that goes on between requests: checks first, and ladder matches in the time that is left.
import { randomBytes } from 'node:crypto';
import { buildSubmission, contestStage } from '@ludus/grading';
import type { Contestant, MatchPool } from '@ludus/runner';
import type { Arena } from '../arena.js';
import { checkVersion } from './check.js';
import { nextPairing, type Pairing, type RatedVersion } from './pairing.js';
import { recordMatch, updateRatings } from './ratings.js';
import { conditionsOf, syllabusOf, workOf } from './shared.js';

const MOST_ATTEMPTS = 3;
const TICK_MS = 500;
const PAUSE_AFTER_FAILURE_MS = 5000;
/** Rating takes time from checks and matches, so it gets one part in this many of the time at most. */
const RATING_SHARE = 10;

const workers = new WeakMap<Arena, Worker>();

/** Returns what stops it. Work that is cut short is done again at the next start. */
export function startWorker(arena: Arena): () => Promise<void> {
  arena.db.run(`UPDATE versions SET status = 'waiting' WHERE status = 'checking'`);
  const worker = new Worker(arena);
  workers.set(arena, worker);
  worker.wake();
  return () => worker.stop();
}

/** Says that there may be something new to do. */
export function wake(arena: Arena): void {
  workers.get(arena)?.wake();
}

class Worker {
  private readonly tasks = new Set<Promise<void>>();
  private readonly busy = new Set<number>();
  private readonly resting = new Set<number>();
  /** By competition: when it last got a turn, and until when it gets none. */
  private readonly lastTurn = new Map<number, number>();
  private readonly pausedUntil = new Map<number, number>();
  private readonly interruptions = new Set<(reason: Error) => void>();
  private readonly timer = setInterval(() => this.step(), TICK_MS).unref();
  private readonly pool: MatchPool;
  private rating: Promise<void> | undefined;
  private checkAt = 0;
  private rateAt = 0;
  private stopped = false;

  constructor(private readonly arena: Arena) {
    const { pool } = arena;
    this.pool = {
      get capacity() {
        return pool.capacity;
      },
      play: (job) => this.unlessStopped(() => pool.play(job)),
      ask: (job) => this.unlessStopped(() => pool.ask(job)),
      close: () => this.stop(),
    };
  }

  wake(): void {
    this.resting.clear();
    setImmediate(() => this.step());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    for (const interrupt of this.interruptions) interrupt(new Error('The arena is stopping.'));
    await Promise.all([...this.tasks, this.rating]);
  }

  private get isStopping(): boolean {
    return this.stopped || this.arena.stopping.aborted;
  }

  private unlessStopped<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.isStopping) return reject(new Error('The arena is stopping.'));
      this.interruptions.add(reject);
      void work()
        .then(resolve, reject)
        .finally(() => this.interruptions.delete(reject));
    });
  }

  private step(): void {
    if (this.isStopping) return;
    try {
      if (performance.now() >= this.rateAt) this.rating ??= this.rate().finally(() => (this.rating = undefined));
      while (this.tasks.size < Math.max(1, this.pool.capacity)) {
        const work = this.nextCheck() ?? this.nextMatches();
        if (!work) break;
        const task: Promise<void> = work
          .catch((err: unknown) => this.arena.log.error({ err }, 'background work failed'))
          .finally(() => {
            this.tasks.delete(task);
            setImmediate(() => this.step());
          });
        this.tasks.add(task);
      }
    } catch (err) {
      this.arena.log.error({ err }, 'background work could not be planned');
    }
  }

  private async rate(): Promise<void> {
    const started = performance.now();
    try {
      for (const { id } of this.arena.db.all<{ id: number }>(
        'SELECT id FROM competitions WHERE rated_count != match_count',
      )) {
        await updateRatings(this.arena, id);
        this.resting.delete(id);
      }
      this.rateAt = started + (performance.now() - started) * RATING_SHARE;
    } catch (err) {
      if (!this.isStopping) this.arena.log.error({ err }, 'rating failed');
      this.rateAt = performance.now() + PAUSE_AFTER_FAILURE_MS;
    }
  }

  private nextCheck(): Promise<void> | undefined {
    if (performance.now() < this.checkAt) return undefined;
    const { db } = this.arena;
    // Attempts are counted when they begin, so that an upload which brings the arena down cannot do so for ever.
    db.run(`UPDATE versions SET status = 'not-checked' WHERE status = 'waiting' AND attempts >= ?`, MOST_ATTEMPTS);
    const [next, another] = db.all<{ id: number }>(
      `SELECT id FROM versions WHERE status = 'waiting' ORDER BY id LIMIT 2`,
    );
    if (!next) return undefined;
    db.run(`UPDATE versions SET status = 'checking', attempts = attempts + 1 WHERE id = ?`, next.id);
    return this.check(next.id, another ? 1 : Math.max(1, this.pool.capacity));
  }

  private async check(version: number, width: number): Promise<void> {
    const { db, log } = this.arena;
    try {
      await checkVersion(this.arena, this.pool, version, width);
      log.info({ version }, 'version checked');
      this.resting.clear();
    } catch (err) {
      db.run(
        `UPDATE versions SET status = 'waiting', attempts = attempts - ? WHERE id = ?`,
        Number(this.isStopping),
        version,
      );
      if (!this.isStopping) log.error({ err, version }, 'check failed');
      this.checkAt = performance.now() + PAUSE_AFTER_FAILURE_MS;
    }
  }

  /** Competitions take turns, but one with a version to place goes first. */
  private nextMatches(): Promise<void> | undefined {
    const now = performance.now();
    const awake = this.arena.db
      .all<{ id: number }>('SELECT id FROM competitions')
      .filter(({ id }) => !this.resting.has(id) && now >= (this.pausedUntil.get(id) ?? 0))
      .sort((a, b) => (this.lastTurn.get(a.id) ?? 0) - (this.lastTurn.get(b.id) ?? 0));
    const offers = awake.flatMap(({ id }) => {
      const pairing = nextPairing(this.arena, id, this.busy);
      if (!pairing) this.resting.add(id);
      return pairing ? [{ id, pairing }] : [];
    });
    const offer = offers.find(({ pairing }) => pairing.isPlacement) ?? offers[0];
    return offer && this.play(offer.id, offer.pairing);
  }

  /** One deal, from both seats. */
  private async play(competition: number, { players: [seeker, opponent] }: Pairing): Promise<void> {
    const { arena } = this;
    this.busy.add(seeker.version);
    this.lastTurn.set(competition, performance.now());
    try {
      const syllabus = await syllabusOf(arena, competition);
      const conditions = conditionsOf(syllabus);
      const options = (await contestStage(syllabus))?.settings.options ?? syllabus.options;
      const seat = async ({ bot, version }: RatedVersion): Promise<{ version: number; player: Contestant }> => ({
        version,
        player: bot ?? (await buildSubmission({ syllabus, conditions }, await workOf(arena, version))),
      });
      const [a, b] = [await seat(seeker), await seat(opponent)];
      const job = { game: syllabus.gamePackage, conditions, options, seed: randomBytes(12).toString('hex') };
      const there = await this.pool.play({ ...job, players: [a.player, b.player] });
      const back = await this.pool.play({ ...job, players: [b.player, a.player] });
      recordMatch(arena, { competition, seats: [a.version, b.version], replay: there.replay });
      recordMatch(arena, { competition, seats: [b.version, a.version], replay: back.replay });
    } catch (err) {
      if (!this.isStopping) arena.log.error({ err, competition }, 'ladder match failed');
      this.pausedUntil.set(competition, performance.now() + PAUSE_AFTER_FAILURE_MS);
    } finally {
      this.busy.delete(seeker.version);
      this.resting.delete(competition);
    }
  }
}
