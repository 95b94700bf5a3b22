import { randomBytes } from 'node:crypto';
import type { VersionedKind } from '@ludus/core';
import { allGraded, contestStage, gradeSubmission, whyNotAdmitted, type StageResult } from '@ludus/grading';
import type { MatchPool } from '@ludus/runner';
import { failuresToShow } from '@ludus/viewer';
import * as z from 'zod';
import type { Arena } from '../arena.js';
import { readStored, storedText } from '../stored-json.js';
import { entryOf, versionOf } from './entries.js';
import { conditionsOf, existing, syllabusOf, workOf } from './shared.js';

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

export function reportOf({ db }: Arena, version: number): Report {
  const row = db.get<{ report: string }>('SELECT report FROM checks WHERE version_id = ?', version);
  if (!row) return { version: 1, stages: [], tidied: [] };
  const read = readStored(row.report, STORED_REPORT);
  if (!read.ok) throw new Error(`The check of version ${version} cannot be read: ${read.detail}.`);
  return read.value;
}

/** The checks of `ludus check`, on fresh cases. `width` is how many cases may run at once. */
export async function checkVersion(arena: Arena, pool: MatchPool, id: number, width: number): Promise<void> {
  const entry = existing(entryOf(arena, existing(versionOf(arena, id)).entry_id));
  const syllabus = await syllabusOf(arena, entry.competition_id);
  const context = { syllabus, conditions: conditionsOf(syllabus), pool };
  const work = await workOf(arena, id);
  const seed = randomBytes(4).toString('hex');
  const outcomes = await gradeSubmission(context, work, {
    stages: syllabus.stages,
    seeds: (_stage, caseNumber) => `${seed}-${caseNumber}`,
    width,
    impatient: true,
  });
  const stages = allGraded(outcomes).map(({ result }) => ({ ...result, failures: failuresToShow(result) }));
  const maxBytes = (await contestStage(syllabus))?.stage.maxBytes;
  const objection = await whyNotAdmitted(work, { ...context, seed, maxBytes });
  saveReport(arena, id, { version: 1, stages, tidied: work.tidied, objection });
}

function saveReport(arena: Arena, id: number, report: Report): void {
  const { db } = arena;
  const version = versionOf(arena, id);
  if (!version) return;
  const passed = report.stages.filter((stage) => stage.passed).length;
  const playable = report.objection === undefined;
  db.transaction(() => {
    db.run('INSERT OR REPLACE INTO checks VALUES (?, ?)', id, storedText(STORED_REPORT, report));
    db.run(
      `UPDATE versions SET status = 'checked', playable = ?, stages_passed = ?, summary = ? WHERE id = ?`,
      ...[Number(playable), passed, `${passed} of ${report.stages.length} stages passed`, id],
    );
    // A late mistake must not push a working player off the ladder.
    if (playable)
      db.run(
        `UPDATE entries SET active_version = ? WHERE id = ? AND NOT pinned AND NOT EXISTS (SELECT 1 FROM versions
           WHERE id = active_version AND (stages_passed > ? OR (stages_passed = ? AND number > ?)))`,
        ...[id, version.entry_id, passed, passed, version.number],
      );
  });
}
