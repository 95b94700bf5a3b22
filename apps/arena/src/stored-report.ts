// What the check of an upload or a hand-in found, as the database has it.
import type { VersionedKind } from '@ludus/core';
import type { StageResult } from '@ludus/grading';
import * as z from 'zod';
import { readStored, storedText } from './stored-json.js';

export interface Report {
  readonly version: 1;
  readonly stages: readonly StageResult[];
  readonly tidied: readonly string[];
  /** Why it cannot play matches. */
  readonly objection?: string;
}

/** Of a stage's result, what is looked into when it is shown. The rest is passed on as it is. */
const stageShape = z.object({ failures: z.array(z.object({})), notes: z.array(z.string()) });

const STORED_REPORT: VersionedKind<Report> = {
  format: 'ludus-arena-check',
  version: 1,
  schema: z.object({
    version: z.literal(1),
    stages: z.array(z.custom<StageResult>((stage) => stageShape.safeParse(stage).success)),
    tidied: z.array(z.string()),
    objection: z.string().optional(),
  }),
};

export const reportText = (report: Report): string => storedText(STORED_REPORT, report);

/** Without a row, nothing has been found yet. */
export function readReport(row: { report: string } | undefined, subject: string): Report {
  if (!row) return { version: 1, stages: [], tidied: [] };
  const read = readStored(row.report, STORED_REPORT);
  if (!read.ok) throw new Error(`The check of ${subject} cannot be read: ${read.detail}.`);
  return read.value;
}

/** For a program, which has no use for the replays. */
export function stagesJson({ stages }: Report): StageResult[] {
  return stages.map((stage) => ({
    ...stage,
    failures: stage.failures.map((failure) => ({ ...failure, match: undefined })),
  }));
}
