import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { lockFolder } from '@ludus/runner';
import { fileStore } from './file-store.js';
import { withScratch } from './scratch.js';
import type { Store } from './store.js';
import { trialStore } from './trial-store.js';

const SCRATCH = '.unpacked';

/**
 * Lends a results folder to one run at a time, with a scratch folder of that run's own. A run that was suspended may
 * find that another has taken over, and can then write nothing more.
 */
export async function withResultsFolder<T>(
  folder: string,
  work: (store: Store, scratch: string) => Promise<T>,
): Promise<T> {
  mkdirSync(folder, { recursive: true });
  const lock = await lockFolder(folder, { busy: `Another Ludus is grading into ${folder}.` });
  const files = fileStore(folder);
  const store: Store = {
    ...files,
    put: (...args) => (lock.assertHeld(), files.put(...args)),
    putStream: (...args) => (lock.assertHeld(), files.putStream(...args)),
    delete: (key) => (lock.assertHeld(), files.delete(key)),
  };
  try {
    for (const name of readdirSync(folder).filter((entry) => entry.startsWith(SCRATCH)))
      rmSync(path.join(folder, name), { recursive: true, force: true, maxRetries: 3 });
    return await withScratch(path.resolve(folder, `${SCRATCH}-${randomUUID()}`), (scratch) => work(store, scratch));
  } finally {
    lock.release();
  }
}

/** The same, but the folder is only read, and need not exist. What `work` writes is gone afterwards. */
export function withTrialFolder<T>(folder: string, work: (store: Store, scratch: string) => Promise<T>): Promise<T> {
  return withScratch(mkdtempSync(path.join(tmpdir(), 'ludus-trial-')), (trial) =>
    work(trialStore(fileStore(folder), fileStore(path.join(trial, 'drafts'))), path.join(trial, 'scratch')),
  );
}
