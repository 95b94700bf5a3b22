import type { Store } from '../store/store.js';
import { People } from '../term/people.js';
import { CHECKS, IMPORTED_CHECKS } from './checks.js';
import { addHistory, readHistory } from './history.js';
import { importResults } from './import.js';
import { readClassResults } from '../grade/results-file.js';
import { markingKey, putMarking, readMarkings } from './markings.js';
import { noRecord, TermRecord } from './record.js';
import { entriesIn } from './sealed.js';
import { requireWhole } from './verify.js';
import { WORK } from './work.js';

/**
 * Adds another results folder to a record, and leaves that folder as it is. Its facts count as given after the
 * record's own. It gives how many were new.
 */
export function mergeInto(record: TermRecord, other: Store, source: string): number {
  const { store } = record;
  const before = record.facts.length;
  const isRecord = TermRecord.isIn(other);
  if (isRecord) {
    requireWhole(other, 'Nothing was merged');
    const known = new Set(record.facts.map(({ id }) => id));
    for (const fact of TermRecord.open(other, record.game).facts) if (!known.has(fact.id)) record.add(fact);
  } else if (readClassResults(other)) importResults(record, other, source);
  else throw noRecord(other);
  // Two classes that give one id to different people are refused here, before anything is saved.
  void new People(record.facts);

  if (isRecord) {
    for (const key of [...other.list(WORK), ...entriesIn(other, CHECKS), ...entriesIn(other, IMPORTED_CHECKS)]) {
      const content = store.get(key) ? undefined : other.get(key);
      if (content) store.put(key, content);
    }
    const own = new Map(readMarkings(store).map((marking) => [markingKey(marking), marking.savedAt]));
    for (const marking of readMarkings(other))
      if (marking.savedAt > (own.get(markingKey(marking)) ?? '')) putMarking(store, marking);
  }
  record.commit();
  if (isRecord) {
    const known = new Set(readHistory(store).map(({ at }) => at));
    for (const { at, states } of readHistory(other)) if (!known.has(at)) addHistory(store, states, at);
  }
  return record.facts.length - before;
}
