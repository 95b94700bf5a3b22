// `similarity.json`. It is kept apart from the results, from which feedback pages and gradebooks are made.
import { readVersioned, type Similarity } from '@ludus/core';
import * as z from 'zod';
import { openSealed, putSealed } from '../record/sealed.js';
import { fileStore } from '../store/file-store.js';
import { textIn, type Store } from '../store/store.js';

export const SIMILARITY_FILE = 'similarity.json';
export const SIMILARITY_FORMAT = { format: 'ludus-similarity', version: 1 } as const;

const line = z.object({ number: z.int(), text: z.string(), shared: z.boolean() });
const side = z.object({
  kind: z.enum(['submission', 'earlier', 'example', 'bots']),
  name: z.string(),
  files: z.array(z.object({ name: z.string(), lines: z.array(line) })).optional(),
  linesLeftOut: z.int().optional(),
});
const schema = z.object({
  compared: z.object({ submissions: z.int(), earlier: z.int() }).optional(),
  pairs: z.array(z.object({ share: z.number(), left: side, right: side })),
  problems: z.array(z.string()),
});

/** What `ludus grade` left in a folder or a store. A damaged file never keeps anyone from the grades. */
export function readSimilarity(place: string | Store): Similarity | undefined {
  const text = textIn(typeof place === 'string' ? fileStore(place) : place, SIMILARITY_FILE);
  if (text === undefined) return undefined;
  const read = readVersioned(text, { ...SIMILARITY_FORMAT, schema });
  const problems = [`${SIMILARITY_FILE} is damaged or from a newer Ludus. Grade again.`];
  return { ...SIMILARITY_FORMAT, ...(read.ok ? read.value : { pairs: [], problems }) };
}

export const STAGE_SIMILARITY = 'similar/';
const OF_STAGE = { format: 'ludus-stage-similarity', version: 1 } as const;

/** What one of the names in a pair stands for. */
export interface SimilarWork {
  readonly name: string;
  readonly work: string;
  readonly ids: readonly string[];
}

/** The last comparison of one stage's work, which is kept for its markers when another stage is graded. */
export interface StageSimilarity extends Pick<Similarity, 'pairs'> {
  readonly works: readonly SimilarWork[];
}

const keyOf = (stage: number): string => `${STAGE_SIMILARITY}stage-${stage}.json`;

export function keepSimilarity(store: Store, stage: number, similarity: StageSimilarity): void {
  putSealed(store, keyOf(stage), OF_STAGE, similarity, { canBeRemade: true });
}

export function keptSimilarity(store: Store, stage: number): StageSimilarity | undefined {
  return openSealed<StageSimilarity>(store, keyOf(stage), OF_STAGE).value;
}
