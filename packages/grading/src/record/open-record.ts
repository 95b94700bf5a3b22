import path from 'node:path';
import { InputError } from '@ludus/core';
import type { CourseGame } from '../check/course-game.js';
import type { Store } from '../store/store.js';
import { findChanges } from '../term/changes.js';
import { Term } from '../term/term.js';
import { addHistory } from './history.js';
import { importResults } from './import.js';
import { TermRecord } from './record.js';

/** What a fact of settings has for its source, unless they were the defaults. */
export const FROM_COURSE_FILE = 'the course file';

/** Without its course file, a record's grades would lose their due dates, excuses and rubrics. */
export function openForCourse(store: Store, { game, course }: CourseGame): TermRecord {
  const record = TermRecord.open(store, game.name);
  if (
    course.file === undefined &&
    record.facts.some(({ kind, source }) => kind === 'settings' && source === FROM_COURSE_FILE)
  )
    throw new InputError(
      `${store.nameOf('')} was graded under a course file, and there is no ludus.yaml here. Run this in the course's folder.`,
    );
  return record;
}

/** The store's record, or a new one. Results from before there was a record become its start, and are saved as that. */
export function openRecord(store: Store, syllabus: CourseGame): TermRecord {
  const isNew = !TermRecord.isIn(store);
  const record = openForCourse(store, syllabus);
  if (isNew && importResults(record, store, path.basename(path.resolve(store.nameOf(''))))) {
    const { states } = findChanges(new Term(record, syllabus));
    record.commit();
    addHistory(store, states);
  }
  return record;
}
