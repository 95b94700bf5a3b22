// Small facts about this machine that are slow to find out, kept for the next run of Ludus.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { usualCache } from './cache.js';

/** Not every change to a machine can be seen, so nothing is believed for long. */
const KEPT_MS = 10 * 60_000;

const fileOf = (name: string): string => path.join(usualCache(), `${name}.json`);
const digest = (key: string): string => createHash('sha256').update(key).digest('hex');

/** The last value that was noted under this name, if that was lately, and with the same key. */
export function recall<T>(name: string, key: string): T | undefined {
  try {
    const { uid, mtimeMs } = statSync(fileOf(name));
    if (uid !== (process.getuid?.() ?? uid) || Math.abs(Date.now() - mtimeMs) > KEPT_MS) return undefined;
    const kept = JSON.parse(readFileSync(fileOf(name), 'utf8')) as { version: number; key: string; value: T };
    return kept.version === 1 && kept.key === digest(key) ? kept.value : undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, key: string, value: unknown): void {
  try {
    mkdirSync(usualCache(), { recursive: true, mode: 0o700 });
    writeFileSync(fileOf(name), JSON.stringify({ version: 1, key: digest(key), value }), { mode: 0o600 });
  } catch {
    // It is found out again next time.
  }
}
