// Every grade's history: an entry for each run that found a grade, or what it rests on, to have changed.
import type { Store } from '../store/store.js';
import { RECORD } from './record.js';
import { entriesIn, numbered, openSealed, putSealed } from './sealed.js';

export const HISTORY = `${RECORD}history/`;
export const RUN = { format: 'ludus-history', version: 1 } as const;

/** What a grade rests on, by kind. Each token is a source's name, a tab, and a digest of what it says. */
export type Basis = Readonly<Partial<Record<string, readonly string[]>>>;

export interface GradeState {
  readonly id: string;
  /** Null for the total, which has a history only while it has marks of its own. */
  readonly stage: number | null;
  readonly score: number | null;
  readonly maxScore: number;
  /** Why there is no score in the gradebook: "excused", "not graded". */
  readonly note?: string;
  readonly basis: Basis;
  /** Only where the grade has changed, and not just its basis. */
  readonly why?: string;
  /** Who changed it, where a server knows that. */
  readonly by?: string;
}

export interface HistoryEntry {
  readonly at: string;
  readonly states: readonly GradeState[];
}

/** The oldest first. Grades do not depend on these, so a damaged one is passed over, and `verifyRecord` reports it. */
export function readHistory(store: Store): (HistoryEntry & { readonly key: string })[] {
  return entriesIn(store, HISTORY).flatMap((key) => {
    const { value } = openSealed<HistoryEntry>(store, key, RUN);
    return value ? [{ ...value, key }] : [];
  });
}

/** The number of the newest entry, or 0. */
export function lastRun(store: Store): number {
  return Number(/(\d+)\.json$/.exec(entriesIn(store, HISTORY).at(-1) ?? '')?.[1] ?? 0);
}

export function addHistory(store: Store, states: readonly GradeState[], at = new Date().toISOString()): void {
  if (states.length === 0) return;
  putSealed(store, numbered(HISTORY, lastRun(store) + 1), RUN, { at, states });
}
