import path from 'node:path';
import type { CourseGame } from '../check/course-game.js';
import type { Store } from '../store/store.js';
import { findChanges } from '../term/changes.js';
import { Term } from '../term/term.js';
import { addHistory } from './history.js';
import { importResults } from './import.js';
import { TermRecord } from './record.js';

/** The store's record, or a new one. Results from before there was a record become its start, and are saved as that. */
export function openRecord(store: Store, syllabus: CourseGame): TermRecord {
  const isNew = !TermRecord.isIn(store);
  const record = TermRecord.open(store, syllabus.game.name);
  if (isNew && importResults(record, store, path.basename(path.resolve(store.nameOf(''))))) {
    const { states } = findChanges(new Term(record, syllabus));
    record.commit();
    addHistory(store, states);
  }
  return record;
}
