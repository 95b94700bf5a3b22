// What the grading machine lacks is the instructor's to mend, and never costs a student points.
import { InputError } from '@ludus/core';
import { unmetNeeds, type BrokenProgram, type Conditions, type Program } from '@ludus/runner';
import type { CourseGame } from '../check/course-game.js';
import type { StageResult } from '../check/results.js';

/** Faults that no version would mend. */
const ON_ANY_RUNTIME = /\/(not-written|too-large)$/;

/** What to tell the instructor before work with files of these names is graded. */
export async function machineNotices(
  { course, gamePackage }: CourseGame,
  { sandbox, account }: Conditions,
  files: readonly string[],
): Promise<string[]> {
  const { imports, runtimes } = course;
  const needs = await unmetNeeds({ game: gamePackage, imports, runtimes, sandbox, account, files });
  return needs.map((need) => `${need}\nUntil then, work that needs it is not graded.`);
}

/** A newer runtime may have dropped what the work relies on. That shows as a fault, and not as a wrong answer. */
export function refuseOnNewRuntime(built: Program | BrokenProgram, result: StageResult): void {
  if ('fault' in built || built.newerRuntime === undefined) return;
  if (result.passed && result.score >= result.maxScore) return;
  const fault = result.failures.find(({ isFault, code }) => isFault && !ON_ANY_RUNTIME.test(code));
  if (fault) throw new InputError(`${built.newerRuntime} That may be why this work went wrong: ${fault.message}`);
}

/** On a runtime older than the course's, any lost point may be for something that the course's would have done. */
export function refuseOnOldRuntime(built: Program | BrokenProgram, result: StageResult): void {
  if ('fault' in built || built.shortfall === undefined) return;
  if (result.passed && result.score >= result.maxScore) return;
  const first = result.failures[0]?.message;
  throw new InputError(
    `${built.shortfall} That may be why this work lost points${first === undefined ? '.' : `: ${first}`}`,
  );
}
