// `similarity.json`. It is kept apart from the results, from which feedback pages and gradebooks are made.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Similarity } from '@ludus/core';

export const SIMILARITY_FILE = 'similarity.json';

/** What `ludus grade` left in a folder. A file that cannot be read never keeps anyone from the grades. */
export function readSimilarity(folder: string): Similarity | undefined {
  const format = 'ludus-similarity';
  try {
    const found = JSON.parse(readFileSync(path.join(folder, SIMILARITY_FILE), 'utf8')) as Similarity | null;
    if (found?.format === format && found.version === 1) return found;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
  }
  return {
    format,
    version: 1,
    pairs: [],
    problems: [`${SIMILARITY_FILE} is damaged or from a newer Ludus. Grade again.`],
  };
}
