// When code has been deleted from the database, its copies go too: from builds, from scratch folders and from the log of
// the database. SQLite itself overwrites the pages that it frees.
import { rm } from 'node:fs/promises';
import { valueOf } from './platform/values.js';
import type { Bench, TaskSource } from './platform/worker.js';
import { removeDeletedCode } from './tournaments/index.js';

const RETRY_MS = 60_000;

export function erasure(bench: Bench): TaskSource {
  const { arena } = bench;
  const { db, cache } = arena;
  let notBefore = 0;

  async function erase(mark: string): Promise<void> {
    notBefore = performance.now() + RETRY_MS;
    await removeDeletedCode(arena);
    // Nothing says whose a build is, so all of them go. They are made again when they are needed.
    if (cache !== undefined) await rm(cache, { recursive: true, force: true, maxRetries: 3 });
    // A backup that is being made keeps the log from being emptied.
    if (db.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy) return;
    db.run(`DELETE FROM arena_values WHERE name = 'erasure' AND value = ?`, mark);
    notBefore = 0;
  }

  return {
    next() {
      const mark = valueOf(db, 'erasure');
      if (mark === undefined || performance.now() < notBefore) return undefined;
      // A task that is under way might yet build the code that it has read.
      return bench.running > 0 ? 'wait' : erase(mark);
    },
  };
}
