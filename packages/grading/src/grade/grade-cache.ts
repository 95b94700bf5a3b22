import { createHmac } from 'node:crypto';
import { botOfStage, readVersioned } from '@ludus/core';
import { hashGame, type BrokenProgram, type Program } from '@ludus/runner';
import * as z from 'zod';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { textIn, type Store } from '../store/store.js';
import type { GradingConditions } from './class.js';
import type { GradedStage } from './graded-stage.js';

const FORMAT = { format: 'ludus-graded-stage', version: 1 } as const;
/** The checksum vouches for the rest, which has to come through exactly as it was written. */
const schema = z.object({
  result: z.custom<GradedStage['result']>(),
  evidence: z.custom<GradedStage['evidence']>(),
  checksum: z.string(),
});

/** Where in a store the entries lie. The prefix is empty, or ends in a slash. */
export interface CachePlace {
  readonly store: Store;
  readonly prefix: string;
}

/**
 * Finished grades, an entry each, named by all that the grade depends on. So a run resumes after a kill, and regrades
 * only what has changed.
 */
export class GradeCache {
  private constructor(
    private readonly place: CachePlace,
    private readonly secret: string,
    /** What every key depends on. */
    private readonly common: string,
  ) {}

  static async open(
    place: CachePlace,
    secret: string,
    { course, gamePackage, resources }: CourseGame,
    conditions: GradingConditions,
  ): Promise<GradeCache> {
    const hashes = Object.entries(resources).map(([name, { sha256 }]) => [name, sha256]);
    const game = await hashGame(gamePackage);
    const common = [
      { ...conditions, title: undefined },
      game,
      course.imports,
      course.commands,
      course.runtimes,
      hashes,
    ];
    return new GradeCache(place, secret, JSON.stringify(common));
  }

  keyOf(player: Program | BrokenProgram, { number, stage, settings, digest = '' }: CourseStage): string {
    const { points, cases, fullCredit, noCredit, options } = settings;
    const opponent = botOfStage(settings);
    const code = [player.hash, 'fault' in player ? player.fault : player.runtime];
    const own = JSON.stringify([code, number, stage.title, points, cases, fullCredit, noCredit, opponent, options]);
    return createHmac('sha256', this.secret).update(this.common).update(own).update(digest).digest('hex').slice(0, 32);
  }

  /** An entry that is not exactly as it was written is as good as none: that grade is worked out again. */
  read(key: string): GradedStage | undefined {
    const read = readVersioned(textIn(this.place.store, this.nameOf(key)) ?? '', { ...FORMAT, schema });
    if (!read.ok) return undefined;
    const { result, evidence, checksum } = read.value;
    return checksum === this.checksumOf(key, { result, evidence }) ? { result, evidence } : undefined;
  }

  write(key: string, { result, evidence }: GradedStage): void {
    const entry = { ...FORMAT, result, evidence, checksum: this.checksumOf(key, { result, evidence }) };
    this.place.store.put(this.nameOf(key), JSON.stringify(entry), { canBeRemade: true });
  }

  /** It covers the key, so that one student's entry under another's name is damage too. */
  private checksumOf(key: string, graded: GradedStage): string {
    return createHmac('sha256', this.secret).update(key).update(JSON.stringify(graded)).digest('hex');
  }

  private nameOf(key: string): string {
    return `${this.place.prefix}${key}.json`;
  }
}
