// Entries that carry a checksum of their key and their content, so that damage is never read as a fact.
import { createHash } from 'node:crypto';
import { InputError, readVersioned } from '@ludus/core';
import * as z from 'zod';
import { textIn, type Store } from '../store/store.js';
import type { WriteSettings } from '../store/write-whole.js';

export interface SealedKind {
  readonly format: string;
  readonly version: number;
}

export type Opened<T> =
  { readonly value: T; readonly damage?: undefined } | { readonly value?: undefined; readonly damage: string };

const SEALED = z.object({ checksum: z.string(), value: z.unknown() });

export function digest(...parts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

export function putSealed(store: Store, key: string, kind: SealedKind, value: unknown, settings?: WriteSettings): void {
  store.put(key, `${JSON.stringify({ ...kind, checksum: digest(key, value), value })}\n`, settings);
}

/** The checksum vouches for the value's type. An entry from a newer Ludus is refused. */
export function openSealed<T>(store: Store, key: string, kind: SealedKind): Opened<T> {
  const text = textIn(store, key);
  if (text === undefined) return { damage: 'it is missing' };
  const read = readVersioned(text, { ...kind, schema: SEALED });
  if (!read.ok && read.problem === 'newer')
    throw new InputError(`${store.nameOf(key)} is from a newer Ludus. Update Ludus to open it.`);
  if (!read.ok) return { damage: read.detail };
  const { checksum, value } = read.value;
  return checksum === digest(key, value) ? { value: value as T } : { damage: 'it is not as it was written' };
}

/** For what cannot be made again. */
export function readSealed<T>(store: Store, key: string, kind: SealedKind): T {
  const opened = openSealed<T>(store, key, kind);
  if (opened.damage === undefined) return opened.value;
  throw new InputError(
    `${store.nameOf(key)} is damaged: ${opened.damage}. Grades would be wrong without it, so put it back from a backup.`,
  );
}

/** The keys below a prefix, without what a killed write has left. */
export function entriesIn(store: Store, prefix: string): string[] {
  return store.list(prefix).filter((key) => key.endsWith('.json') && !key.includes('/.'));
}

export const numbered = (prefix: string, number: number): string => `${prefix}${String(number).padStart(6, '0')}.json`;
