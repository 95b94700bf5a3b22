// What can be learnt of a stage by making its cases, with no player: its parts, and the settings that it has no use for.
import { InputError, listOf, loadResources, quote, startGame, suggest, textsOf, unwrap } from '@ludus/core';
import { plainName } from '../cases/arguments.js';
import type { CourseGame } from './course-game.js';
import type { CourseStage } from './course-stage.js';
import { practiceSeed } from './report.js';
import {
  caseAt,
  countCases,
  HIDDEN_PART,
  isIncluded,
  partOf,
  PUBLIC_PART,
  topicOf,
  weightOf,
  type StageCase,
} from './stage-cases.js';

export interface Survey {
  /** As `ludus check` makes them, and the hidden ones too. */
  readonly cases: readonly StageCase[];
  /** Settings that do nothing, each with its line. */
  readonly warnings: readonly string[];
}

/** Throws an InputError for what would keep work from being graded. */
export async function surveyStage(syllabus: CourseGame<unknown>, courseStage: CourseStage): Promise<Survey> {
  const { course, game } = syllabus;
  const { number, settings } = courseStage;
  const placeOf = (...keys: string[]): string => course.placeOf('stages', String(number), ...keys);
  const resources = textsOf(await loadResources(game, syllabus.resources));
  const read = new Set<string | symbol>();
  const options = new Proxy(settings.options, { get: (target, key) => (read.add(key), Reflect.get(target, key)) });
  const watched = { ...courseStage, settings: { ...settings, options } };
  const all = Array.from({ length: countCases(courseStage, true) }, (_, index) =>
    caseAt(index < settings.cases ? watched : courseStage, index, practiceSeed(number, index + 1), resources),
  );
  const cases = all.filter((one) => isIncluded(courseStage, one));
  checkParts(courseStage, all, cases, placeOf);

  const matches = cases.flatMap(({ made, seed, written }) =>
    made.kind === 'match' ? [{ ...made, seed, written }] : [],
  );
  for (const { players, seed, options: own, written } of matches)
    unwrap(
      startGame(game, { players, seed, options: { ...settings.options, ...own }, resources }),
      written?.place ?? placeOf('options'),
    );

  const warnings: string[] = [];
  const given = course.stages.get(number) ?? {};
  for (const key of Object.keys(given.options ?? {})) {
    if (read.has(key) || matches.some((match) => match.options?.[key] === undefined)) continue;
    const why = matches.length === 0 ? 'it plays no games' : 'it sets that for each game itself';
    warnings.push(`${placeOf('options', key)}: stage ${number} has no use for the option ${key}, since ${why}.`);
  }
  if ((given.opponent ?? courseStage.opponent) && matches.every(({ players }) => players === 1))
    warnings.push(`${placeOf('opponent')}: stage ${number} has no use for an opponent, since it plays against nobody.`);
  if (courseStage.limits?.matchMs !== undefined && matches.length === 0)
    warnings.push(`${placeOf('limits', 'matchMs')}: stage ${number} has no use for matchMs, since it plays no games.`);
  const functions = ['init', 'move', 'update', 'position', ...Object.keys(game.schemas.questions)];
  for (const name of courseStage.rules?.recursive ?? [])
    if (!functions.map(plainName).includes(plainName(name)))
      warnings.push(
        `${placeOf('recursive')}: Ludus calls no function ${name}, and a player that lacks one keeps this rule. ${suggest(name, functions)}`,
      );
  return { cases, warnings };
}

function checkParts(
  courseStage: CourseStage,
  all: readonly StageCase[],
  included: readonly StageCase[],
  placeOf: (...keys: string[]) => string,
): void {
  const { number, only = [], weights, written = [], hasHiddenCases } = courseStage;
  const refuseUnknown = (names: readonly string[], known: readonly string[], key: string): void => {
    const unknown = names.find((name) => !known.map(plainName).includes(plainName(name)));
    if (unknown !== undefined)
      throw new InputError(
        `${placeOf(key)}: stage ${number} has no part ${quote(unknown)}. Its parts are ${listOf(known)}.`,
      );
  };
  const topicsOf = (cases: readonly StageCase[]): string[] => [...new Set(cases.map(({ made }) => topicOf(made)))];
  refuseUnknown(only, topicsOf(all), 'only');
  if (!weights) return;
  const own = new Set(written.map(({ isHidden }) => (isHidden ? HIDDEN_PART : PUBLIC_PART)));
  // The students' copy lacks the hidden cases, and perhaps a whole part with them.
  if (own.has(HIDDEN_PART) || !hasHiddenCases)
    refuseUnknown(Object.keys(weights), [...topicsOf(included), ...own], 'weights');
  const lacking = new Set(
    included.map((one) => partOf(courseStage, one)).filter((part) => weightOf(courseStage, part) === undefined),
  );
  if (lacking.size > 0)
    throw new InputError(
      `${placeOf('weights')}: ${listOf([...lacking])} needs a weight too. To leave a part out, use "only".`,
    );
}
