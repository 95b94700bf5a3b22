import type { Fault } from '@ludus/core';
import { checkStage } from '../check/check-stage.js';
import type { CourseStage } from '../check/course-game.js';
import { messageWithLine } from '../check/explain.js';
import { buildSubmission, type Work } from './build-submission.js';
import type { GradingContext } from './submission.js';

export interface Admission extends GradingContext {
  readonly seed: string;
  readonly qualify?: CourseStage;
  readonly maxBytes?: number;
}

/** Why a submission cannot take part in a contest, if it cannot. Everyone gets the same cases to qualify on. */
export async function whyNotAdmitted(work: Work, admission: Admission): Promise<string | undefined> {
  const { syllabus, conditions, pool, seed, qualify, maxBytes = Infinity } = admission;
  const cannotStart = (fault: Fault): string => `It cannot start. ${messageWithLine(fault)}`;
  const player = await buildSubmission(admission, work);
  if ('fault' in player) return cannotStart(player.fault);
  if (player.bytes > maxBytes)
    return `Its files add up to ${Math.ceil(player.bytes / 1000)} KB, and the most is ${Math.floor(maxBytes / 1000)} KB.`;
  const load = async (): Promise<Fault | undefined> =>
    (await pool.ask({ game: syllabus.gamePackage, conditions, player, seed })).fault;
  let fault = await load();
  if (fault?.kind === 'timeout') fault = await load();
  if (fault) return cannotStart(fault);
  if (!qualify) return undefined;
  const seedOf = (caseNumber: number): string => `${seed}-qualify-${caseNumber}`;
  const { passed, summary } = await checkStage({ ...admission, player }, qualify, {
    seedOf,
    width: 1,
    scoreOnly: true,
  });
  return passed ? undefined : `It did not pass stage ${qualify.number}: ${summary}.`;
}
