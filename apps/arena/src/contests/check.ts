import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import {
  buildSubmission,
  checkStage,
  contestStage,
  objectionTo,
  screenLoading,
  type StageResult,
} from '@ludus/grading';
import type { MatchPool } from '@ludus/runner';
import { failuresToShow } from '@ludus/viewer';
import type { Arena } from '../arena.js';
import { entryOf, versionOf } from './entries.js';
import { conditionsOf, existing, folderOf, syllabusOf, unpackVersion } from './shared.js';

export interface Report {
  readonly version: 1;
  readonly stages: readonly StageResult[];
  readonly tidied: readonly string[];
  /** Why it cannot play matches. */
  readonly objection?: string;
}

export function reportOf({ db }: Arena, version: number): Report {
  const row = db.get<{ report: string }>('SELECT report FROM checks WHERE version_id = ?', version);
  return row ? (JSON.parse(row.report) as Report) : { version: 1, stages: [], tidied: [] };
}

/** The checks of `ludus check`, on fresh cases. `width` is how many cases may run at once. */
export async function checkVersion(arena: Arena, pool: MatchPool, id: number, width: number): Promise<void> {
  const entry = existing(entryOf(arena, existing(versionOf(arena, id)).entry_id));
  const syllabus = await syllabusOf(arena, entry.competition_id);
  const submission = await unpackVersion(arena, id);
  const setting = { syllabus, conditions: conditionsOf(syllabus), pool };
  const player = await screenLoading({ ...setting, player: await buildSubmission(setting, submission) });
  const seed = randomBytes(4).toString('hex');
  const stages: StageResult[] = [];
  for (const stage of syllabus.stages) {
    const seedOf = (caseNumber: number): string => `${seed}-${caseNumber}`;
    const result = await checkStage({ ...setting, player }, stage, { seedOf, width, impatient: true });
    stages.push({ ...result, failures: failuresToShow(result) });
  }
  const maxBytes = (await contestStage(syllabus))?.stage.maxBytes;
  const objection = await objectionTo(submission, { ...setting, seed, maxBytes });
  saveReport(arena, id, { version: 1, stages, tidied: submission.tidied, objection });
}

function saveReport(arena: Arena, id: number, report: Report): void {
  const { db } = arena;
  const version = versionOf(arena, id);
  if (!version) return rmSync(folderOf(arena, id), { recursive: true, force: true });
  const passed = report.stages.filter((stage) => stage.passed).length;
  const playable = report.objection === undefined;
  db.transaction(() => {
    db.run('INSERT OR REPLACE INTO checks VALUES (?, ?)', id, JSON.stringify(report));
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
