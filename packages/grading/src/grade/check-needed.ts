// Makes the checks that a term's grades need, and that its record does not have yet.
import { at, type Track } from '@ludus/core';
import type { Conditions, MatchPool } from '@ludus/runner';
import { stageNumbered, type CourseGame } from '../check/course-game.js';
import { groupBy } from '../group-by.js';
import { readWork, readWorkIfWhole } from '../record/work.js';
import type { NeededCheck, Term } from '../term/term.js';
import { fillPool } from './batch.js';
import { gradingConditions } from './grade-class.js';
import { machineNotices } from './machine-needs.js';
import { gradeSubmission, type GradingContext, type StageOutcome } from './submission.js';

export interface CheckingSettings {
  readonly conditions: Conditions;
  readonly ludusVersion: string;
  /** The same course and game, for work on another track. */
  openTrack(track: Track): Promise<CourseGame>;
  /** Called only if there is something to check. The pool is closed afterwards. */
  openPool(): Promise<MatchPool>;
  /** Before anything is graded: what this machine lacks, or that a whole stage is to be checked again. */
  onNotice?(notice: string): void;
  onProgress?(done: number, total: number): void;
}

/** Each is saved as it is finished. It gives how many were made, and how many were there already or shared. */
export async function checkNeeded(
  term: Term,
  needed: readonly NeededCheck[],
  secret: string,
  settings: CheckingSettings,
): Promise<{ run: number; reused: number }> {
  const {
    checks,
    record: { store },
  } = term;
  const { conditions } = settings;
  const lacking = [...new Map(needed.map((one) => [one.key, one])).values()].filter(
    ({ key }) => !checks.summaryOf(key),
  );
  const builds = [...groupBy(lacking, ({ attempt }) => `${attempt.work} ${attempt.track}`).values()];
  if (builds.length > 0) {
    const names = builds.flatMap(([{ attempt }]) => [...(readWorkIfWhole(store, attempt.work)?.keys() ?? [])]);
    if (settings.onNotice)
      for (const notice of await machineNotices(term.syllabus, conditions, names)) settings.onNotice(notice);

    const syllabuses = new Map([[term.syllabus.gamePackage.track ?? 'player', term.syllabus]]);
    for (const {
      attempt: { track = 'player' },
    } of lacking)
      if (!syllabuses.has(track)) syllabuses.set(track, await settings.openTrack(track));
    const pool = await settings.openPool();
    await fillPool({ ...settings, pool }, builds, async (own, width) => {
      const syllabus = syllabuses.get(own[0].attempt.track ?? 'player') ?? term.syllabus;
      const outcomes = await checkWork(term, { syllabus, conditions, pool }, own, { ...settings, secret, width });
      for (const [index, outcome] of outcomes.entries())
        if ('problem' in outcome) term.problems.set(at(own, index).key, outcome);
    }).finally(() => pool.close());
    term.settle();
  }
  const isMade = ({ key }: NeededCheck): boolean => checks.summaryOf(key) !== undefined;
  const run = lacking.filter(isMade).length;
  return { run, reused: needed.filter(isMade).length - run };
}

/** Checks one piece of work at these stages, and saves each result as it is finished. */
export function checkWork(
  { checks, record: { store } }: Term,
  context: GradingContext,
  needed: readonly [NeededCheck, ...NeededCheck[]],
  { secret, width, ludusVersion }: { readonly secret: string; readonly width?: number; readonly ludusVersion: string },
): Promise<StageOutcome[]> {
  const { syllabus, conditions } = context;
  const { work, refused } = needed[0].attempt;
  const stages = needed.map(({ stage }) => stageNumbered(syllabus, stage));
  return gradeSubmission(
    context,
    { folder: 'the submission', refused, read: () => readWork(store, work) },
    {
      stages,
      seeds: secret,
      width,
      async reuse(_player, stage, grade) {
        const { result, evidence } = await grade();
        checks.write(at(needed, stages.indexOf(stage)).key, {
          work,
          result,
          evidence: { ...evidence, conditions: gradingConditions(syllabus, conditions, ludusVersion, stage) },
        });
        return { result, evidence };
      },
    },
  );
}
