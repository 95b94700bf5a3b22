// The result of checking one piece of work at one stage. It is made once, and stands until the course's settings for
// that stage change or a regrade is asked for. So its key depends neither on Ludus's version nor on this machine.
import type { Track } from '@ludus/core';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { summary, type GradedStage } from '../grade/graded-stage.js';
import type { Store } from '../store/store.js';
import { ofKind, standing, type Fact } from './facts.js';
import { RECORD } from './record.js';
import { digest, openSealed, putSealed } from './sealed.js';

export const CHECKS = 'graded/';
/** Those from a results folder with no code, which cannot be made again. */
export const IMPORTED_CHECKS = `${RECORD}imported/`;
export const CHECK = { format: 'ludus-check', version: 1 } as const;

export interface StoredCheck extends GradedStage {
  /** The hash of the work, if the record has it. */
  readonly work?: string;
}

/** Which check counts for some work. */
export interface CheckPlace {
  readonly key: string;
  /** The digest of the settings that it is made under. */
  readonly settings?: string;
  /** The id of the last regrade that it is part of. */
  readonly regrade?: string;
}

/** Of all that the course itself says about checking this stage. The game's defaults may change with its version. */
export function settingsDigest(
  { course, options, resources }: CourseGame,
  { number, digest: rest }: CourseStage,
): string {
  const { limits, stageMs, imports, commands, runtimes } = course;
  const sorted = (values: object = {}): unknown => Object.entries(values).sort(([a], [b]) => (a < b ? -1 : 1));
  const { options: ownOptions, ...own } = course.stages.get(number) ?? {};
  const hashes = Object.fromEntries(Object.entries(resources).map(([name, { sha256 }]) => [name, sha256]));
  return digest(
    sorted(limits),
    stageMs,
    imports.toSorted(),
    commands,
    [runtimes, own, options, ownOptions, hashes].map(sorted),
    ...(rest === undefined ? [] : [rest]),
    // It changes no score, but a check keeps only what the student may be told.
    ...((course.tutor ?? 'line') === 'line' ? [] : [course.tutor]),
  );
}

export class Checks {
  private readonly orders: readonly Fact<'settings' | 'regrade'>[];

  constructor(
    private readonly store: Store,
    facts: readonly Fact[],
    /** What has been read or written, by key. It may be shared between one settling and the next. */
    private readonly summaries = new Map<string, GradedStage | undefined>(),
  ) {
    this.orders = ofKind(standing(facts), 'settings', 'regrade');
  }

  /** Without `work`, for whatever work has had no regrade of its own. */
  placeOf(stage: number, track: Track, work?: string): CheckPlace {
    const orders = this.orders.filter(
      (order) =>
        order.track === track &&
        order.stages.includes(stage) &&
        (order.kind === 'settings' || (order.works?.includes(work ?? '') ?? true)),
    );
    const [settings, regrade] = [orders.at(-1)?.settings, orders.findLast(({ kind }) => kind === 'regrade')?.id];
    return { key: `${CHECKS}${digest(work, stage, track, settings, regrade).slice(0, 32)}.json`, settings, regrade };
  }

  /** An entry that is not exactly as it was written is as good as none. */
  summaryOf(key: string): GradedStage | undefined {
    if (!this.summaries.has(key)) this.remember(key, this.whole(key));
    return this.summaries.get(key);
  }

  whole(key: string): StoredCheck | undefined {
    return openSealed<StoredCheck>(this.store, key, CHECK).value;
  }

  write(key: string, check: StoredCheck): void {
    putSealed(this.store, key, CHECK, check);
    this.remember(key, check);
  }

  private remember(key: string, check: StoredCheck | undefined): void {
    this.summaries.set(key, check && { ...summary(check), key });
  }
}
