// Ladder matches, for the time that checks leave.
import { randomBytes } from 'node:crypto';
import { buildSubmission, contestStage } from '@ludus/grading';
import type { AnyContestant } from '@ludus/runner';
import { PAUSE_AFTER_FAILURE_MS, type Bench, type TaskSource } from '../platform/worker.js';
import { conditionsOf } from '../stored-course.js';
import { nextPairing, type Pairing, type RatedVersion } from './pairing.js';
import { recordMatch, updateRatings } from './ratings.js';
import { syllabusOf, workOf } from './shared.js';

export class LadderMatches implements TaskSource {
  private readonly busy = new Set<number>();
  private readonly resting = new Set<number>();
  /** By competition: when it last got a turn, and until when it gets none. */
  private readonly lastTurn = new Map<number, number>();
  private readonly pausedUntil = new Map<number, number>();

  constructor(private readonly bench: Bench) {}

  wake(): void {
    this.resting.clear();
  }

  async sumUp(): Promise<void> {
    const { arena } = this.bench;
    for (const { id } of arena.db.all<{ id: number }>('SELECT id FROM competitions WHERE rated_count != match_count')) {
      await updateRatings(arena, id);
      this.resting.delete(id);
    }
  }

  /** Competitions take turns, but one with a version to place goes first. */
  next(): Promise<void> | undefined {
    const { arena } = this.bench;
    const now = performance.now();
    const awake = arena.db
      .all<{ id: number }>('SELECT id FROM competitions WHERE NOT archived')
      .filter(({ id }) => !this.resting.has(id) && now >= (this.pausedUntil.get(id) ?? 0))
      .sort((a, b) => (this.lastTurn.get(a.id) ?? 0) - (this.lastTurn.get(b.id) ?? 0));
    const offers = awake.flatMap(({ id }) => {
      const pairing = nextPairing(arena, id, this.busy);
      if (!pairing) this.resting.add(id);
      return pairing ? [{ id, pairing }] : [];
    });
    const offer = offers.find(({ pairing }) => pairing.isPlacement) ?? offers[0];
    return offer && this.play(offer.id, offer.pairing);
  }

  /** One deal, from both seats. */
  private async play(competition: number, { players: [seeker, opponent] }: Pairing): Promise<void> {
    const { arena, pool } = this.bench;
    this.busy.add(seeker.version);
    this.lastTurn.set(competition, performance.now());
    try {
      const syllabus = await syllabusOf(arena, competition);
      const conditions = conditionsOf(syllabus);
      const options = (await contestStage(syllabus))?.settings.options ?? syllabus.options;
      const seat = async ({ bot, version }: RatedVersion): Promise<{ version: number; player: AnyContestant }> => ({
        version,
        player: bot ?? (await buildSubmission({ syllabus, conditions }, await workOf(arena, version))),
      });
      const [a, b] = [await seat(seeker), await seat(opponent)];
      const job = { game: syllabus.gamePackage, conditions, options, seed: randomBytes(12).toString('hex') };
      const there = await pool.play({ ...job, players: [a.player, b.player] });
      const back = await pool.play({ ...job, players: [b.player, a.player] });
      recordMatch(arena, { competition, seats: [a.version, b.version], replay: there.replay });
      recordMatch(arena, { competition, seats: [b.version, a.version], replay: back.replay });
    } catch (err) {
      if (!this.bench.isStopping) arena.log.error({ err, competition }, 'ladder match failed');
      this.pausedUntil.set(competition, performance.now() + PAUSE_AFTER_FAILURE_MS);
    } finally {
      this.busy.delete(seeker.version);
      this.resting.delete(competition);
    }
  }
}
