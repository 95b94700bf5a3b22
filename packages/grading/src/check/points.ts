// From the cases' credits to a share of the points, for a stage whose cases do not all count the same.
import { readAnswer, type Game, type QuestionCase } from '@ludus/core';
import { groupBy } from '../group-by.js';
import type { CourseStage } from './course-stage.js';
import type { CaseResult } from './results.js';
import { partOf, weightOf, type StageCase } from './stage-cases.js';

/** Of the right answers to a question, so many of the commonest are tried as a constant. */
const CONSTANTS_TRIED = 3;
const MARGIN = 1e-9;

export interface Outcome extends StageCase {
  /** Undefined for a case that was not reached. */
  readonly result?: CaseResult;
  /** What is left of its credit after a breach of the rules about code. */
  readonly kept: number;
}

export interface Part {
  readonly name: string;
  readonly passed: number;
  readonly total: number;
  /** Its share of the stage, from 0 to 1. */
  readonly weight: number;
  /** The share of that which was earned. */
  readonly earned: number;
}

export interface Points {
  /** From 0 to 1. */
  readonly credit: number;
  /** Of the cases, by their weights, before the stage's thresholds make `credit` of it. */
  readonly share: number;
  readonly parts: readonly Part[];
  /** For each question at which that has cost points: how many cases a constant answer passes. */
  readonly constants: readonly { readonly question: string; readonly passes: number; readonly total: number }[];
}

/** To hundredths, as every score is given. */
export const round = (points: number): number => Math.round(points * 100) / 100;

/** Whether the points can be worked out only once all the cases have been run. */
export function hasParts({ weights, discountsConstants }: CourseStage, cases: readonly StageCase[]): boolean {
  return weights !== undefined || (discountsConstants === true && cases.some(({ made }) => made.kind === 'question'));
}

export function pointsOf(game: Game, courseStage: CourseStage, outcomes: readonly Outcome[]): Points {
  const questionOf = ({ made }: Outcome): string => (made.kind === 'question' ? made.question : '');
  const constants: Points['constants'][number][] = [];
  const factors = new Map<string, number>();
  for (const [question, own] of courseStage.discountsConstants ? groupBy(outcomes, questionOf) : []) {
    const [earned, total] = [sum(own.map(({ result }) => result?.credit ?? 0)), own.length];
    if (question === '' || earned === 0 || earned === total) continue;
    const passes = bestConstant(game, own);
    // Where one answer is right every time, knowing it cannot be told from guessing it.
    if (passes === 0 || passes >= total) continue;
    factors.set(question, Math.max(0, earned - passes) / (total - passes) / (earned / total));
    constants.push({ question, passes, total });
  }

  const groups = [...groupBy(outcomes, (outcome) => partOf(courseStage, outcome))];
  const weights = groups.map(([name, own]) => (courseStage.weights ? (weightOf(courseStage, name) ?? 0) : own.length));
  const parts = groups.map(([name, own], index): Part => {
    const credits = own.map((one) => (one.result?.credit ?? 0) * one.kept * (factors.get(questionOf(one)) ?? 1));
    return {
      name,
      passed: own.filter(({ result }) => result && !result.failure).length,
      total: own.length,
      weight: (weights[index] ?? 0) / (sum(weights) || 1),
      earned: sum(credits) / own.length,
    };
  });
  const share = sum(parts.map(({ weight, earned }) => weight * earned));
  const { fullCredit, noCredit } = courseStage.settings;
  const credit = share >= fullCredit - MARGIN ? 1 : Math.max(0, share - noCredit) / (fullCredit - noCredit);
  return { credit, share, parts, constants };
}

/**
 * The most that one answer earns over these cases of one question. The player's own commonest answer is among those that
 * are tried, so a player that always says the same is never above this.
 */
function bestConstant(game: Game, outcomes: readonly Outcome[]): number {
  const cases = outcomes.map(({ made }) => made as QuestionCase);
  const given = outcomes.flatMap(({ result }) => (result?.credit ? [result.answer] : []));
  const candidates = [
    ...commonest(
      cases.map(({ expected }) => expected),
      CONSTANTS_TRIED,
    ),
    ...commonest(given, 1),
  ];
  const creditOf = (made: QuestionCase, constant: unknown): number => {
    const schema = game.schemas.questions[made.question]?.returns;
    const answer = schema && readAnswer(made.question, schema, constant);
    const verdict = answer?.ok ? made.judge(answer.value) : undefined;
    return verdict?.passed ? 1 : (verdict?.credit ?? 0);
  };
  return Math.max(...candidates.map((constant) => sum(cases.map((made) => creditOf(made, constant)))));
}

function commonest(values: readonly unknown[], count: number): unknown[] {
  const same = [...groupBy(values, (value) => JSON.stringify(value)).values()];
  return same
    .sort((a, b) => b.length - a.length)
    .slice(0, count)
    .map(([value]) => value);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
