// What markers give on the marking page. Each marker's word on each piece of work is an entry of its own, outside the
// list of facts, so that it can be saved while a run holds the record.
import type { LineComment } from '../grade/class.js';
import type { Store } from '../store/store.js';
import type { StudentRef } from './facts.js';
import { RECORD } from './record.js';
import { digest, entriesIn, putSealed, readSealed } from './sealed.js';

export const MARKINGS = `${RECORD}marking/`;
export const MARKING = { format: 'ludus-marking', version: 1 } as const;

export interface Marking {
  readonly stage: number;
  readonly marker: string;
  /** A whole team, or one student. */
  readonly students: readonly StudentRef[];
  /** The hash of the work that was read. */
  readonly work: string;
  readonly marks: readonly { readonly title: string; readonly points: number; readonly outOf: number }[];
  readonly comment: string;
  readonly lines: readonly LineComment[];
  /** Marks in conflict that this marker has set aside, as `markToken` names them. */
  readonly overrules: readonly string[];
  readonly savedAt: string;
  /** The window that saved it, and which of that window's saves it was. */
  readonly revision: { readonly window: string; readonly count: number };
}

export function markingKey({ stage, marker, students }: Pick<Marking, 'stage' | 'marker' | 'students'>): string {
  const name = digest(marker.toLowerCase(), students.map(({ id }) => id).sort()).slice(0, 24);
  return `${MARKINGS}stage-${stage}/${name}.json`;
}

export function putMarking(store: Store, marking: Marking): void {
  putSealed(store, markingKey(marking), MARKING, marking);
}

/** The oldest first. */
export function readMarkings(store: Store, stage?: number): Marking[] {
  return entriesIn(store, stage === undefined ? MARKINGS : `${MARKINGS}stage-${stage}/`)
    .map((key) => readSealed<Marking>(store, key, MARKING))
    .sort((a, b) => Date.parse(a.savedAt) - Date.parse(b.savedAt));
}
