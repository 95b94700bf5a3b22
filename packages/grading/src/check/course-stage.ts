// One stage as a course has it: which of the game's it is, and all that the course changes.
import { botOfStage, InputError, plural, quote, readOptions, suggest, unwrap } from '@ludus/core';
import type { Game, OptionText, RuleCase, Stage, StageSettings } from '@ludus/core';
import type { Conditions } from '@ludus/runner/portable';
import type { WrittenCase } from '../cases/case-file.js';
import type { Course } from '../course/course.js';
import type { StagePlan } from '../course/stage-plan.js';

export interface CourseStage extends Pick<
  StagePlan,
  'only' | 'weights' | 'limits' | 'rules' | 'opponent' | 'standsInFor' | 'hasHiddenCases'
> {
  /** From 1. A course that skips a stage leaves a gap. */
  readonly number: number;
  readonly stage: Stage;
  readonly settings: StageSettings;
  /** Which of the game's stages it is, from 1, if it is one of those that every course has. */
  readonly origin?: number;
  /** The stage's set positions, in a course that has them. */
  readonly ruleCases?: readonly RuleCase[];
  /** The public ones first. */
  readonly written?: readonly WrittenCase[];
  /** Whether what one answer would earn, given every time, is taken off. */
  readonly discountsConstants?: boolean;
  /** Of all else that the course's folder puts into this stage's results. Undefined if that is nothing. */
  readonly digest?: string;
}

/** `own` has the course's own stages, by their paths. */
export function courseStages(
  course: Course,
  game: Game,
  options: OptionText,
  own: ReadonlyMap<string, Stage> = new Map(),
): CourseStage[] {
  const numbers = new Set([...game.stages.map((_, index) => index + 1), ...course.stages.keys()]);
  const stages = [...numbers]
    .sort((a, b) => a - b)
    .flatMap((number): CourseStage[] => {
      const { skip, id, code, title, goal, teams, ...plan } = course.plans?.get(number) ?? {};
      if (skip) return [];
      const [given, place] = [course.stages.get(number) ?? {}, course.placeOf('stages', String(number))];
      const chosen = code === undefined ? gameStage(game, number, id, place) : own.get(code);
      if (!chosen) throw new InputError(`${place}: ${code} is a file, and none can be read here.`);
      unwrap(readOptions(game.options, given.options ?? {}), place);
      const settings = {
        ...chosen.defaults,
        ...given,
        options: { ...options, ...chosen.defaults.options, ...given.options },
      };
      if (settings.noCredit >= settings.fullCredit) {
        const percent = (share: number): string => `${Math.round(share * 1000) / 10}%`;
        throw new InputError(
          `${place}: noCredit (${percent(settings.noCredit)}) has to be below fullCredit (${percent(settings.fullCredit)}).`,
        );
      }
      const stage = (title ?? goal) ? { ...chosen, title: title ?? chosen.title, goal: goal ?? chosen.goal } : chosen;
      const origin = game.stages.indexOf(chosen) + 1 || undefined;
      const isVersion2 = (course.version ?? 1) >= 2;
      const ruleCases = isVersion2 && settings.cases > 0 ? stage.ruleCases?.(settings.options) : undefined;
      return [{ ...plan, number, stage, settings, origin, discountsConstants: isVersion2, ruleCases }];
    });
  if (stages.length === 0 && !course.isPartial)
    throw new InputError(`${course.placeOf('stages')}: every stage is skipped.`);
  return stages;
}

function gameStage(game: Game, number: number, id: string | undefined, place: string): Stage {
  const all = [...game.stages, ...(game.extraStages ?? [])];
  const found = id === undefined ? game.stages[number - 1] : all.find((stage) => stage.id === id);
  if (found) return found;
  const ids = all.flatMap((stage) => stage.id ?? []);
  throw new InputError(
    id === undefined
      ? `${place}: ${game.title} has ${plural(game.stages.length, 'stage')}. To add one, say with "use" what it is.`
      : `${place}: ${game.title} has no stage ${quote(id)}. ${suggest(id, ids)}`,
  );
}

/** The conditions under which a player is checked at this stage. */
export function stageConditions(conditions: Conditions, { limits: { stageMs, ...own } = {} }: CourseStage): Conditions {
  if (Object.keys(own).length === 0) return conditions;
  const limits = { ...conditions.limits, ...own };
  return { ...conditions, limits: { ...limits, matchMs: Math.max(limits.matchMs, limits.moveMs) } };
}

/** Processor time for all the cases of a stage. */
export function stageBudget(course: Course, { limits }: CourseStage): number {
  return limits?.stageMs ?? course.stageMs;
}

export function opponentName({ settings, opponent }: CourseStage): string {
  return opponent?.path.replace(/^.*\/|\.(py|java|[cm]?[jt]s)$/g, '') ?? botOfStage(settings);
}
