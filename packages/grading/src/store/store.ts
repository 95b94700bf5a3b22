import type { WriteSettings } from './write-whole.js';

/** Bytes by key: all that grading keeps goes through one. A key is a relative path with forward slashes. */
export interface Store {
  /** What a message calls the entry with this key. */
  nameOf(key: string): string;
  get(key: string): Uint8Array | undefined;
  /** Replaces the entry whole, or not at all. */
  put(key: string, content: Uint8Array | string, settings?: WriteSettings): void;
  /** The same, for more than should be held in memory. */
  putStream(key: string, chunks: AsyncIterable<Uint8Array>): Promise<void>;
  /** The keys below a prefix, which is empty or ends in a slash. They are whole, and in order. */
  list(prefix: string): string[];
  /** A key that is not there is no error. */
  delete(key: string): void;
}

/** An entry of Ludus's own writing, which is always UTF-8. */
export function textIn(store: Store, key: string): string | undefined {
  const bytes = store.get(key);
  return bytes && new TextDecoder().decode(bytes);
}
