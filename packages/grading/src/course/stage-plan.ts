// What a course file says of one stage, beyond the settings that the game's own stages have.
import { BOT_NAMES, isBotChoice, quote, suggest, type BotChoice } from '@ludus/core';
import type { Limits } from '@ludus/runner/portable';
import type { Setting } from './yaml-settings.js';

export const LIMIT_KEYS = ['moveMs', 'matchMs', 'startMs', 'stageMs', 'memoryMb', 'processes'] as const;
export const PLAN_KEYS = [
  'skip',
  'use',
  'title',
  'goal',
  'only',
  'weights',
  'limits',
  'teams',
  'forbid',
  'recursive',
  'breachCosts',
  'shareOpponent',
  'practiceOpponent',
  'standsInFor',
  'hasHiddenCases',
] as const;
/** Unless the course says otherwise, everybody works alone in the stages before this one. */
const FIRST_TEAM_STAGE = 2;

export type StageLimits = Partial<Limits & { readonly stageMs: number }>;

/** Paths are from the course's folder, with forward slashes. */
export interface StagePlan {
  readonly skip?: boolean;
  /** Which of the game's stages it is. Without this or `code`, the one that has its number. */
  readonly id?: string;
  /** The path of a stage of the course's own. */
  readonly code?: string;
  readonly title?: string;
  readonly goal?: string;
  /** The parts that are checked, if not all are. */
  readonly only?: readonly string[];
  /** By the part's name. */
  readonly weights?: Readonly<Record<string, number>>;
  readonly limits?: StageLimits;
  readonly teams?: boolean;
  readonly rules?: CodeRules;
  readonly opponent?: { readonly path: string; readonly isShared: boolean; readonly practice: BotChoice };
  /** In the students' copy: the name of the opponent that they are graded against, and do not have. */
  readonly standsInFor?: string;
  /** In the students' copy. */
  readonly hasHiddenCases?: boolean;
}

export interface CodeRules {
  readonly forbid: readonly string[];
  readonly recursive: readonly string[];
  /** The share of the points earned that a breach takes off. */
  readonly costs: number;
}

type Fields = Partial<Record<(typeof PLAN_KEYS)[number] | 'opponent', Setting>>;

export function readPlan(fields: Fields): StagePlan {
  const { skip, use, title, goal, only, weights, limits, teams, standsInFor, hasHiddenCases } = fields;
  return {
    skip: skip?.flag(),
    ...(use && (isPath(use) ? { code: readStageFile(use) } : { id: use.text().toLowerCase() })),
    title: title?.text(),
    goal: goal?.text(),
    only: only?.items().map((item) => item.text()),
    weights: weights && readWeights(weights),
    limits: limits && readLimits(limits),
    teams: teams?.flag(),
    rules: readRules(fields),
    opponent: readOwnOpponent(fields),
    standsInFor: standsInFor?.text(),
    hasHiddenCases: hasHiddenCases?.flag(),
  };
}

export function hasTeams(course: { readonly plans?: ReadonlyMap<number, StagePlan> }, stage: number): boolean {
  return course.plans?.get(stage)?.teams ?? stage >= FIRST_TEAM_STAGE;
}

export function readLimits(setting: Setting): StageLimits {
  return Object.fromEntries(
    Object.entries(setting.fields(LIMIT_KEYS)).map(([key, value]) => [
      key,
      value.integer(key === 'memoryMb' ? 32 : 1, 86_400_000),
    ]),
  );
}

export function isPath(setting: Setting): boolean {
  return /[./\\]/.test(setting.text());
}

/** Everything that a course names lies in its folder, so that the folder can be copied and sent. */
export function readPath(setting: Setting): string {
  const text = setting.text();
  const parts = text.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
  if (/^([\\/~]|[a-z]:)/i.test(text) || parts.includes('..') || parts.length === 0)
    setting.fail(`${quote(text)} is not inside the course's folder. Put it there, and name it from there: ./NAME`);
  return parts.join('/');
}

export function readBot(setting: Setting): BotChoice {
  const bot = setting.text().toLowerCase();
  return isBotChoice(bot) ? bot : setting.fail(`${quote(bot)} is not a reference bot. ${suggest(bot, BOT_NAMES)}`);
}

function readStageFile(setting: Setting): string {
  const file = readPath(setting);
  return /^stages\/.+\.[jt]s$/.test(file)
    ? file
    : setting.fail(`a stage of your own is a TypeScript file in the folder stages, such as ./stages/cut-off.ts.`);
}

function readOwnOpponent({ opponent, shareOpponent, practiceOpponent }: Fields): StagePlan['opponent'] {
  if (!opponent || !isPath(opponent)) {
    (shareOpponent ?? practiceOpponent)?.fail('this needs an opponent of your own, such as "opponent: ./old-winner".');
    return undefined;
  }
  const [path, isShared] = [readPath(opponent), shareOpponent?.flag() ?? false];
  if (/^(handouts|starter|cases|hidden|stages)(\/|$)/i.test(path))
    opponent.fail(`${path} is among the course's other files. Give the opponent a folder of its own.`);
  if (isShared) practiceOpponent?.fail('students practise against the opponent itself, since you share it.');
  return { path, isShared, practice: practiceOpponent ? readBot(practiceOpponent) : 'basic' };
}

function readWeights(setting: Setting): Record<string, number> {
  const weights = setting
    .entries()
    .map(
      ([part, weight]) =>
        [part, weight.text().endsWith('%') ? weight.share() * 100 : weight.number(0, 10_000)] as const,
    );
  if (weights.every(([, weight]) => weight === 0)) setting.fail('at least one weight has to be above 0.');
  return Object.fromEntries(weights);
}

function readRules({ forbid, recursive, breachCosts }: Fields): CodeRules | undefined {
  const names = (setting: Setting | undefined, form: RegExp, example: string): string[] =>
    setting?.items().map((item) => {
      const name = item.text().replace(/\(\)$|\.\*$/, '');
      return form.test(name) ? name : item.fail(`${quote(name)} is not a name. Write a list, such as [${example}].`);
    }) ?? [];
  const rules = {
    forbid: names(forbid, /^[\w$@][\w$.:/-]*$/, 'heapq, Collections.sort'),
    recursive: names(recursive, /^[A-Za-z_$][\w$]*$/, 'findWord'),
    costs: breachCosts?.share() ?? 1,
  };
  if (rules.forbid.length + rules.recursive.length > 0) return rules;
  return breachCosts?.fail('this stage has no rule to breach. Add forbid or recursive.');
}
