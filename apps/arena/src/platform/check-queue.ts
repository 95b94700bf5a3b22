// Uploads and hand-ins wait for their checks in the database, in the order in which they came.
import type { Arena } from '../arena.js';
import { PAUSE_AFTER_FAILURE_MS, wake, type Bench, type TaskSource } from './worker.js';

const MOST_ATTEMPTS = 3;

export type CheckStatus = 'waiting' | 'checking' | 'checked' | 'not-checked';

type Table = 'versions' | 'hand_ins';

export function waitingBefore({ db }: Arena, table: Table, id: number): number {
  const sql = `SELECT count(*) AS count FROM ${table} WHERE status = 'waiting' AND id < ?`;
  return db.get<{ count: number }>(sql, id)?.count ?? 0;
}

/** `check` saves the result, and sets the row's status. `width` is how many cases it may run at once. */
export function checkQueue(
  bench: Bench,
  table: Table,
  check: (id: number, width: number) => Promise<void>,
): TaskSource {
  const { arena, pool } = bench;
  const { db, log } = arena;
  const subject = table === 'versions' ? 'version' : 'hand-in';
  let notBefore = 0;
  db.run(`UPDATE ${table} SET status = 'waiting' WHERE status = 'checking'`);

  async function run(id: number, width: number): Promise<void> {
    try {
      await check(id, width);
      log.info({ [subject]: id }, `${subject} checked`);
      wake(arena);
    } catch (err) {
      db.run(
        `UPDATE ${table} SET status = 'waiting', attempts = attempts - ? WHERE id = ?`,
        Number(bench.isStopping),
        id,
      );
      if (!bench.isStopping) log.error({ err, [subject]: id }, 'check failed');
      notBefore = performance.now() + PAUSE_AFTER_FAILURE_MS;
    }
  }

  return {
    next() {
      if (performance.now() < notBefore) return undefined;
      // Attempts are counted when they begin, so that work which brings the arena down cannot do so for ever.
      db.run(`UPDATE ${table} SET status = 'not-checked' WHERE status = 'waiting' AND attempts >= ?`, MOST_ATTEMPTS);
      const [next, another] = db.all<{ id: number }>(
        `SELECT id FROM ${table} WHERE status = 'waiting' ORDER BY id LIMIT 2`,
      );
      if (!next) return undefined;
      db.run(`UPDATE ${table} SET status = 'checking', attempts = attempts + 1 WHERE id = ?`, next.id);
      return run(next.id, another ? 1 : pool.capacity);
    },
  };
}
