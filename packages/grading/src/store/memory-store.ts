import { buffer } from 'node:stream/consumers';
import type { Store } from './store.js';

/** `name` is what messages call it. */
export function memoryStore(name: string, entries = new Map<string, Uint8Array>()): Store {
  return {
    nameOf: (key) => (key === '' ? name : `${key} in ${name}`),
    get: (key) => entries.get(key),
    put: (key, content) => void entries.set(key, Buffer.from(content)),
    putStream: async (key, chunks) => void entries.set(key, await buffer(chunks)),
    list: (prefix) => [...entries.keys()].filter((key) => key.startsWith(prefix)).sort(),
    delete: (key) => void entries.delete(key),
  };
}
