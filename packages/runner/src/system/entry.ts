// One folder of the cache, and the record in it by which damage is told from what was made.
import { createHash } from 'node:crypto';
import {
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import path from 'node:path';
import type { Seal } from '../portable/types.js';

export const RECORD = 'record.json';
/** A file's times are coarse, so they may not show a change that comes this soon after the last. */
const COARSE_MS = 2000;

interface Contents {
  /** What the folder is called. One entry's files are no good under another's name. */
  readonly name: string;
  /** Each file, link and folder, with what it holds. */
  readonly items: readonly (readonly [name: string, content: string])[];
}

type Items = ReadonlyMap<string, Stats>;

/** Notes what a finished draft holds, before it takes its name. */
export function writeRecord(draft: string, name: string): void {
  writeFileSync(path.join(draft, RECORD), JSON.stringify(contentsOf(draft, name, itemsIn(draft))));
}

/** Reads all of an entry. Undefined if anything is missing, added or changed. */
export function sealOf(directory: string): Seal | undefined {
  return unlessDamaged(() => {
    const items = itemsIn(directory);
    return matchesRecord(directory, items) ? { directory, stamp: stampOf(items) } : undefined;
  });
}

/** Whether the entry is whole, and has been so without a break since it was sealed. */
export function holds({ directory, stamp, writable }: Seal): boolean {
  const verdict = unlessDamaged(() => {
    const items = itemsIn(directory);
    if (writable) {
      const made = new Map((JSON.parse(recordIn(directory)) as Contents).items);
      for (const name of items.keys()) if (name.startsWith('source/') && !made.has(name)) items.delete(name);
    }
    const isSettled = [...items.values()].every(({ ctimeMs }) => ctimeMs < Date.now() - COARSE_MS);
    return stampOf(items) === stamp && (isSettled || matchesRecord(directory, items));
  });
  return verdict ?? false;
}

function unlessDamaged<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function recordIn(directory: string): string {
  return readFileSync(path.join(directory, RECORD), 'utf8');
}

function matchesRecord(directory: string, items: Items): boolean {
  return recordIn(directory) === JSON.stringify(contentsOf(directory, path.basename(directory), items));
}

function itemsIn(directory: string): Map<string, Stats> {
  const items = new Map<string, Stats>();
  const folders = [''];
  for (const folder of folders) {
    for (const name of readdirSync(path.join(directory, folder)).sort()) {
      const stats = lstatSync(path.join(directory, folder, name));
      items.set(folder + name, stats);
      if (stats.isDirectory()) folders.push(`${folder}${name}/`);
    }
  }
  return items;
}

/** The system moves a file's ctime at every change, and nobody can put it back. */
function stampOf(items: Items): string {
  const marks = [...items].map(([name, stats]) => (stats.isDirectory() ? name : [name, stats.size, stats.ctimeMs]));
  return createHash('sha256').update(JSON.stringify(marks)).digest('hex');
}

function contentsOf(directory: string, name: string, items: Items): Contents {
  const made = [...items].filter(([item]) => item !== RECORD);
  return { name, items: made.map(([item, stats]) => [item, describe(path.join(directory, item), stats)]) };
}

function describe(file: string, stats: Stats): string {
  if (stats.isSymbolicLink()) return `link ${readlinkSync(file)}`;
  const ownRights = (stats.mode & 0o500).toString(8);
  return stats.isFile() ? `${ownRights} ${hashFile(file)}` : ownRights;
}

const chunk = Buffer.allocUnsafe(2 ** 16);

/** In pieces, since a player's own build may leave very large files. */
function hashFile(file: string): string {
  const hash = createHash('sha256');
  const descriptor = openSync(file, 'r');
  try {
    for (let count; (count = readSync(descriptor, chunk)) > 0;) hash.update(chunk.subarray(0, count));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}
