import { InputError, readVersioned } from '@ludus/core';
import { fileStore } from '../store/file-store.js';
import { textIn, type Store } from '../store/store.js';
import type { ClassResults } from './class.js';
import { classResultsSchema } from './stored-results.js';

export const RESULTS_FILE = 'results.json';

/** The results that `ludus grade` left in a folder or a store, if it has. */
export function readClassResults(place: string | Store): ClassResults | undefined {
  const store = typeof place === 'string' ? fileStore(place) : place;
  const text = textIn(store, RESULTS_FILE);
  if (text === undefined) return undefined;
  const read = readVersioned(text, { format: 'ludus-grades', version: 1, schema: classResultsSchema });
  if (read.ok) return read.value;
  if (read.problem === 'other-format') return undefined;
  const file = store.nameOf(RESULTS_FILE);
  if (read.problem === 'newer') throw new InputError(`${file} is from a newer Ludus. Update Ludus to open it.`);
  throw new InputError(
    `${file} is damaged: ${read.detail}. Delete it and grade again: finished grades are kept apart from it.`,
  );
}
