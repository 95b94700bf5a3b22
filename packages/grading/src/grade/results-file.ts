import { InputError, readVersioned } from '@ludus/core';
import { fileStore } from '../store/file-store.js';
import { textIn, type Store } from '../store/store.js';
import type { ClassResults } from './class.js';
import { classResultsSchema } from './stored-results.js';

export const RESULTS_FILE = 'results.json';

/** The results that `ludus grade` left in a folder or a store, if it has. */
export function readClassResults(place: string | Store): ClassResults | undefined {
  const store = typeof place === 'string' ? fileStore(place) : place;
  const found = lookForResults(store);
  if (typeof found !== 'string') return found;
  throw new InputError(
    `${store.nameOf(RESULTS_FILE)} is damaged: ${found}. Grade again: finished grades are kept apart from it.`,
  );
}

/** For a run that is about to replace them, and to which damage is no matter. */
export function earlierResults(store: Store): ClassResults | undefined {
  const found = lookForResults(store);
  return typeof found === 'string' ? undefined : found;
}

/** A text says how they are damaged. */
function lookForResults(store: Store): ClassResults | string | undefined {
  const text = textIn(store, RESULTS_FILE);
  if (text === undefined) return undefined;
  const read = readVersioned(text, { format: 'ludus-grades', version: 1, schema: classResultsSchema });
  if (read.ok) return read.value;
  if (read.problem === 'other-format') return undefined;
  if (read.problem === 'damaged') return read.detail;
  throw new InputError(`${store.nameOf(RESULTS_FILE)} is from a newer Ludus. Update Ludus to open it.`);
}
