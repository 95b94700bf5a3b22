// The commands that change a record without grading: merging other folders into it, and purging.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import type { CourseGame } from '../check/course-game.js';
import type { GradeChange, Student } from '../grade/class.js';
import { RESULTS_FILE } from '../grade/results-file.js';
import { fileStore } from '../store/file-store.js';
import { withResultsFolder, withTrialFolder } from '../store/results-folder.js';
import type { Store } from '../store/store.js';
import { findChanges } from '../term/changes.js';
import { People } from '../term/people.js';
import { Term } from '../term/term.js';
import { studentCalled } from './intake.js';
import { mergeInto } from './merge.js';
import { openRecord } from './open-record.js';
import { purgeAll, purgeStudent } from './purge.js';
import { HEAD, HEAD_KEY, noRecord, TermRecord, type Head } from './record.js';
import { openSealed } from './sealed.js';

/** Refuses a folder that has neither a record nor the results of one run. */
export function gradedFolder(folder: string): Store {
  const store = fileStore(folder);
  if (!existsSync(folder)) throw new InputError(`There is no folder ${folder}.`);
  if (!TermRecord.isIn(store) && !store.get(RESULTS_FILE)) throw noRecord(store);
  return store;
}

/** The name of the game that a folder's record is for, if it has one. */
export function gameOfRecord(folder: string): string | undefined {
  return openSealed<Head>(fileStore(folder), HEAD_KEY, HEAD).value?.game;
}

/** `folder` is made if need be. It gives how many facts each of the others added. */
export function mergeFolders(folder: string, others: readonly string[], syllabus: CourseGame): Promise<number[]> {
  const stores = others.map(gradedFolder);
  const same = others.find((other) => path.resolve(other) === path.resolve(folder));
  if (same !== undefined) throw new InputError(`${same} cannot be merged into itself.`);
  return withResultsFolder(folder, async (store) => {
    const record = openRecord(store, syllabus);
    return stores.map((other) => mergeInto(record, other, path.basename(path.resolve(other.nameOf('')))));
  });
}

/** Without `confirmed`, it is only tried. `changes` are to other people's grades, as a teammate's may be. */
export function purgeStudentFrom(
  folder: string,
  reference: string,
  syllabus: CourseGame,
  confirmed: boolean,
): Promise<{ student: Student; changes: GradeChange[] }> {
  gradedFolder(folder);
  return (confirmed ? withResultsFolder : withTrialFolder)(folder, async (store) => {
    const record = openRecord(store, syllabus);
    const student = studentCalled(reference, new People(record.facts).everyone);

    const changesNow = (): GradeChange[] => findChanges(new Term(record, syllabus)).changes;
    const keyOf = ({ id, stage, to, note }: GradeChange): string => JSON.stringify([id, stage, to, note]);
    const due = new Set(changesNow().map(keyOf));
    purgeStudent(record, student, syllabus.course);
    return { student, changes: changesNow().filter((change) => !due.has(keyOf(change))) };
  });
}

export function purgeFolder(folder: string): Promise<void> {
  gradedFolder(folder);
  return withResultsFolder(folder, async (store) => purgeAll(store));
}
