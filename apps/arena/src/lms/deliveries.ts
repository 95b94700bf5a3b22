// Sends the waiting grades, one at a time to each LMS, until each has arrived or has been refused.
import { isInputError } from '@ludus/core';
import type { Arena } from '../arena.js';
import { found } from '../people/records.js';
import { MINUTE_MS } from '../times.js';
import type { LmsCourse, Platform } from './platforms.js';
import { itemFor, sendScore, type Score } from './scores.js';
import { LmsFailure } from './services.js';

const LOOK_EVERY_MS = 500;
const LONGEST_PAUSE_MS = MINUTE_MS;
const LONGEST_ASKED_MS = 60 * MINUTE_MS;
/** For a refusal that trying again may mend: a timestamp that is too old, or a column that has been deleted. */
const FURTHER_TRIES: Readonly<Record<number, number>> = { 409: 5, 404: 1 };

interface Delivery extends Score {
  readonly id: number;
  readonly lms_course_id: number;
  readonly revision: number;
  readonly attempts: number;
  readonly stamped_at: number | null;
}

const backOff = (failures: number): number => Math.min(1000 * 2 ** failures, LONGEST_PAUSE_MS);

/** Gives a function that stops it. */
export function startDeliveries(arena: Arena): () => Promise<void> {
  const { db, log } = arena;
  const sending = new Map<number, Promise<void>>();
  const pauses = new Map<number, { readonly until: number; readonly failures: number }>();

  async function sendAll(platform: Platform): Promise<void> {
    const next = `SELECT deliveries.*, subject FROM deliveries JOIN lms_students USING (lms_course_id, student_id)
      JOIN lms_courses ON lms_courses.id = lms_course_id
      WHERE state = 'waiting' AND retry_at <= ? AND platform_id = ? ORDER BY retry_at LIMIT 1`;
    while (!arena.stopping.aborted) {
      const delivery = db.get<Delivery>(next, Date.now(), platform.id);
      if (!delivery) return;
      const trouble = await deliver(arena, platform, delivery);
      if (!trouble) {
        pauses.delete(platform.id);
        continue;
      }
      const { failures = 0 } = pauses.get(platform.id) ?? {};
      const wait = trouble.retrySeconds ? Math.min(trouble.retrySeconds * 1000, LONGEST_ASKED_MS) : backOff(failures);
      return void pauses.set(platform.id, { until: Date.now() + wait, failures: failures + 1 });
    }
  }

  const timer = setInterval(() => {
    for (const platform of db.all<Platform>('SELECT * FROM platforms')) {
      const { id } = platform;
      if (sending.has(id) || Date.now() < (pauses.get(id)?.until ?? 0)) continue;
      const work = sendAll(platform).catch((err: unknown) => {
        log.error({ err, platform: id }, 'grades could not be sent');
        pauses.set(id, { until: Date.now() + LONGEST_PAUSE_MS, failures: 0 });
      });
      sending.set(
        id,
        work.finally(() => sending.delete(id)),
      );
    }
  }, LOOK_EVERY_MS);

  return async () => {
    clearInterval(timer);
    await Promise.all(sending.values());
  };
}

/** It gives the failure if the LMS as a whole should be left alone for a while. A grade that has changed meanwhile still waits. */
async function deliver(arena: Arena, platform: Platform, delivery: Delivery): Promise<LmsFailure | undefined> {
  const { db } = arena;
  const { id, revision, attempts, stage } = delivery;
  const finish = (state: string, problem: string | null): unknown =>
    db.run(
      'UPDATE deliveries SET state = ?, problem = ?, attempts = attempts + 1, retry_at = ? WHERE id = ? AND revision = ?',
      ...[state, problem, Date.now() + backOff(attempts), id, revision],
    );
  try {
    const lms = found(db.get<LmsCourse>('SELECT * FROM lms_courses WHERE id = ?', delivery.lms_course_id), 'course');
    const item = await itemFor(arena, platform, lms, stage);
    // It is noted first, so that the next is later even if the arena is killed before it hears the answer.
    const timestamp = Math.max(Date.now(), (delivery.stamped_at ?? 0) + 1000);
    if (
      db.run('UPDATE deliveries SET stamped_at = ? WHERE id = ? AND revision = ?', timestamp, id, revision).changes ===
      0
    )
      return undefined;
    await sendScore(arena, platform, item, delivery, timestamp);
    finish('arrived', null);
  } catch (error) {
    if (arena.stopping.aborted) return undefined;
    if (!(error instanceof LmsFailure) && !isInputError(error)) throw error;
    const failure = error instanceof LmsFailure ? error : new LmsFailure(error.message, 0, false);
    if (failure.status === 404)
      db.run('DELETE FROM line_items WHERE lms_course_id = ? AND stage = ?', delivery.lms_course_id, stage);
    finish(
      failure.isPassing || attempts < (FURTHER_TRIES[failure.status] ?? 0) ? 'waiting' : 'refused',
      failure.message,
    );
    arena.log.info({ delivery: id, status: failure.status }, 'a grade did not reach the LMS');
    if (failure.isPassing) return failure;
  }
  return undefined;
}
