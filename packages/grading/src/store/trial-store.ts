import type { Store } from './store.js';

/** Reads like `kept`, but all that is written goes to `drafts`, so that a run can be tried without a trace. */
export function trialStore(kept: Store, drafts: Store): Store {
  const deleted = new Set<string>();
  return {
    nameOf: kept.nameOf,
    get: (key) => drafts.get(key) ?? (deleted.has(key) ? undefined : kept.get(key)),
    put: (key, content) => drafts.put(key, content, { canBeRemade: true }),
    putStream: drafts.putStream,
    list: (prefix) =>
      [...new Set([...kept.list(prefix).filter((key) => !deleted.has(key)), ...drafts.list(prefix)])].sort(),
    delete(key) {
      deleted.add(key);
      drafts.delete(key);
    },
  };
}
