import { randomBytes } from 'node:crypto';
import { allGraded, contestStage, gradeSubmission, whyNotAdmitted } from '@ludus/grading';
import type { MatchPool } from '@ludus/runner';
import { failuresToShow } from '@ludus/viewer';
import type { Arena } from '../arena.js';
import { checkQueue } from '../platform/check-queue.js';
import type { Bench, TaskSource } from '../platform/worker.js';
import { conditionsOf } from '../stored-course.js';
import { readReport, reportText, type Report } from '../stored-report.js';
import { entryOf, versionOf } from './entries.js';
import { existing, syllabusOf, workOf } from './shared.js';

export function reportOf({ db }: Arena, version: number): Report {
  return readReport(db.get('SELECT report FROM checks WHERE version_id = ?', version), `version ${version}`);
}

export function uploadChecks(bench: Bench): TaskSource {
  return checkQueue(bench, 'versions', (id, width) => checkVersion(bench.arena, bench.pool, id, width));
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
    db.run('INSERT OR REPLACE INTO checks VALUES (?, ?)', id, reportText(report));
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
