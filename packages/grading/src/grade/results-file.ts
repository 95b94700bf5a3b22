import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import type { ClassResults } from './class.js';

export const RESULTS_FILE = 'results.json';

/** The results that `ludus grade` left in a folder, if it has. */
export function readClassResults(folder: string): ClassResults | undefined {
  const file = path.join(folder, RESULTS_FILE);
  if (!existsSync(file)) return undefined;
  let results: Partial<ClassResults> | null;
  try {
    results = JSON.parse(readFileSync(file, 'utf8')) as Partial<ClassResults> | null;
  } catch {
    throw new InputError(`${file} is damaged. Delete it and grade again: finished grades are kept apart from it.`);
  }
  if (results?.format !== 'ludus-grades') return undefined;
  if (results.version !== 1) throw new InputError(`${file} is from a newer Ludus. Update Ludus to open it.`);
  return results as ClassResults;
}
