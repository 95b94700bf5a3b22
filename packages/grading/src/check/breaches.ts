// A course's rules about code, applied at one stage.
import { InputError } from '@ludus/core';
import type { PlayerCode } from '@ludus/runner/portable';
import { plainName } from '../cases/arguments.js';
import type { Breach } from '../code-rules/index.js';
import type { CourseGame } from './course-game.js';
import type { CourseStage } from './course-stage.js';
import type { CaseResult, Failure } from './results.js';
import { topicOf, type StageCase } from './stage-cases.js';

export interface RuleOutcome {
  readonly failures: readonly Failure[];
  /** For the instructor. */
  readonly doubts: readonly string[];
  /** Whether a breach costs this case its points. */
  concerns(one: StageCase): boolean;
}

export const NO_BREACH: RuleOutcome = { failures: [], doubts: [], concerns: () => false };

function isAbout(name: string, { made }: StageCase): boolean {
  return plainName(topicOf(made)) === plainName(name);
}

/** Whether a breach could cost only some of these cases. Then each of the others may count, however many have passed. */
export function mayCostPart({ rules }: CourseStage, cases: readonly StageCase[]): boolean {
  return (rules?.recursive ?? []).some(
    (name) => cases.some((one) => isAbout(name, one)) && !cases.every((one) => isAbout(name, one)),
  );
}

/** `results` are those of the first of the `cases`. */
export async function findBreaches(
  { host }: CourseGame<unknown>,
  { rules, number }: CourseStage,
  player: PlayerCode,
  cases: readonly StageCase[],
  results: readonly CaseResult[],
): Promise<RuleOutcome> {
  if (!rules) return NO_BREACH;
  if (!host) throw new InputError(`Stage ${number} has rules about code, which cannot be checked here.`);
  // That one function has to be recursive says nothing against the stage's other functions.
  const isConcerned = (name: string, one: StageCase): boolean =>
    isAbout(name, one) || !cases.some((other) => isAbout(name, other));
  // A function that earns nothing may well not be written yet, and then that is what the student needs to hear.
  const recursive = rules.recursive.filter((name) =>
    cases.some((one, index) => results[index]?.credit && isConcerned(name, one)),
  );
  const { applyRules } = await import('../code-rules/index.js');
  const { breaches, doubts } = await applyRules(host.sourceOf(player), { forbid: rules.forbid, recursive });
  const cost = (breach: Breach): string => {
    const isPartly = breach.rule === 'recursive' && !cases.every((one) => isConcerned(breach.name, one));
    const points = isPartly ? "that function's points" : "the stage's points";
    if (rules.costs === 0)
      return 'This is a rule of your course. It costs no points here, but your instructor is told.';
    return `This is a rule of your course, and breaking it costs ${rules.costs === 1 ? 'all' : `${Math.round(rules.costs * 100)}% of`} ${points}.`;
  };
  return {
    failures: breaches.map((breach) => ({
      case: 0,
      seed: '',
      title: 'A rule about your code',
      code: `rule/${breach.rule === 'forbid' ? 'uses' : 'no-recursion-in'}-${breach.name}`,
      isFault: false,
      message: breach.message,
      rule: cost(breach),
      hint: breach.hint,
      trace: [{ file: breach.file, line: breach.line, source: breach.source }],
    })),
    doubts: [...doubts, ...(rules.costs === 0 ? breaches.map(({ message }) => message) : [])],
    concerns: (one) => breaches.some(({ rule, name }) => rule === 'forbid' || isConcerned(name, one)),
  };
}
