// The files of each hand-in, as one entry under its own hash: a line of JSON that lists them, and then their bytes.
import { createHash } from 'node:crypto';
import type { PlayerFiles } from '@ludus/runner';
import type { Submission } from '../grade/class.js';
import type { Store } from '../store/store.js';
import { RECORD } from './record.js';

export const WORK = `${RECORD}work/`;
const FORMAT = { format: 'ludus-work', version: 1 } as const;

const hashOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex').slice(0, 32);

/** Work that was refused has no files, and is told from other such work by the reason. */
export function packWork(files: PlayerFiles, refused: Submission['refused']): { hash: string; bytes: Uint8Array } {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  const header = JSON.stringify({ ...FORMAT, refused, files: sorted.map(([name, { length }]) => [name, length]) });
  const bytes = Buffer.concat([Buffer.from(`${header}\n`), ...sorted.map(([, content]) => content)]);
  return { hash: hashOf(bytes), bytes };
}

function wholeEntry(store: Store, hash: string): Uint8Array | undefined {
  const bytes = store.get(WORK + hash);
  return bytes && hashOf(bytes) === hash ? bytes : undefined;
}

export const hasWork = (store: Store, hash: string): boolean => wholeEntry(store, hash) !== undefined;

/** It throws if the files are not exactly as they were handed in. */
export function readWork(store: Store, hash: string): PlayerFiles {
  const bytes = wholeEntry(store, hash);
  if (!bytes)
    throw new Error(
      `${store.nameOf(WORK + hash)} is missing or damaged. Give its download again, or put it back from a backup.`,
    );
  let start = bytes.indexOf(0x0a) + 1;
  const { files } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start))) as { files: [string, number][] };
  return new Map(files.map(([name, length]) => [name, bytes.subarray(start, (start += length))]));
}

/** For what only shows the files. Grading and `verifyRecord` are the ones to report damage. */
export function readWorkIfWhole(store: Store, hash: string): PlayerFiles | undefined {
  return hasWork(store, hash) ? readWork(store, hash) : undefined;
}
