// A stage's practice cases, to be looked at one by one, whether they pass or not.
import { loadResources, textsOf, type Case, type Replay } from '@ludus/core';
import type { PlayerCode } from '@ludus/runner/portable';
import { matchJob, matchTitle, type CheckContext } from './check-case.js';
import type { CourseGame } from './course-game.js';
import { stageConditions, type CourseStage } from './course-stage.js';
import { playAgainst } from './opponent.js';
import { practiceSeed } from './report.js';
import { caseAt, countCases, isIncluded } from './stage-cases.js';

export interface PracticeCase {
  /** From 1. */
  readonly number: number;
  readonly seed: string;
  readonly title: string;
  readonly made: Case;
}

/** Each is made only when it is reached. With `only`, just the case of that number. */
export async function* practiceCases(
  syllabus: CourseGame<unknown>,
  stage: CourseStage,
  only?: number,
): AsyncGenerator<PracticeCase> {
  const resources = textsOf(await loadResources(syllabus.game, syllabus.resources));
  for (let number = only ?? 1; number <= Math.min(only ?? Infinity, countCases(stage)); number++) {
    const one = caseAt(stage, number - 1, practiceSeed(stage.number, number), resources);
    const { seed, made, written, setPosition } = one;
    const title = made.kind === 'match' ? matchTitle(made, stage, (written ?? setPosition)?.title) : made.title;
    if (isIncluded(stage, one)) yield { number, seed, title, made };
  }
}

/** The game of a case that is a match, played as the checker plays it. */
export async function playCase<Code extends PlayerCode, Package>(
  given: CheckContext<Code, Package>,
  stage: CourseStage,
  made: Extract<Case, { kind: 'match' }>,
  seed: string,
): Promise<Replay> {
  const context = { ...given, conditions: stageConditions(given.conditions, stage) };
  const job = matchJob(context, made, seed, stage);
  return (await playAgainst(context.syllabus, stage, context.pool, job, made.seat)).replay;
}
