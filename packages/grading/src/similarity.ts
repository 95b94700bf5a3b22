// `similarity.json`. It is kept apart from the results, from which feedback pages and gradebooks are made.
import { readFileSync } from 'node:fs';
import path from 'node:path';

export const SIMILARITY_FILE = 'similarity.json';

export interface SimilarFile {
  readonly name: string;
  readonly lines: readonly { readonly number: number; readonly text: string; readonly shared: boolean }[];
}

export interface SimilarSide {
  readonly kind: 'submission' | 'earlier' | 'example' | 'bots';
  readonly name: string;
  /** Only for the first pairs, and never for an example or the bots. */
  readonly files?: readonly SimilarFile[];
  readonly linesLeftOut?: number;
}

export interface SimilarPair {
  /** How much of the smaller side is also in the other, from 0 to 1, without starter code. */
  readonly share: number;
  readonly left: SimilarSide;
  readonly right: SimilarSide;
}

export interface Similarity {
  readonly format: 'ludus-similarity';
  readonly version: 1;
  /** Absent if no comparison could be made. */
  readonly compared?: { readonly submissions: number; readonly earlier: number };
  /** The strongest first. */
  readonly pairs: readonly SimilarPair[];
  readonly problems: readonly string[];
}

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
