// The cases of a stage: those that it generates, its set positions, and after them those that people have written.
import { InputError, listOf, PASS, plural } from '@ludus/core';
import type { Case, CaseContext, MatchCase, QuestionCase, ResourceTexts, RuleCase } from '@ludus/core';
import { plainName } from '../cases/arguments.js';
import type { WrittenCase, WrittenMatch } from '../cases/case-file.js';
import type { CourseStage } from './course-stage.js';

/** Enough generated cases to have every seat at every table. */
const SEARCHED = 64;
export const HIDDEN_PART = 'hidden';
export const PUBLIC_PART = 'public';

export interface StageCase {
  /** From 0. */
  readonly index: number;
  readonly seed: string;
  readonly made: Case;
  readonly written?: WrittenCase;
  readonly setPosition?: Pick<RuleCase, 'title' | 'rule'>;
}

export function countCases({ settings, ruleCases = [], written = [] }: CourseStage, withHidden = false): number {
  return settings.cases + ruleCases.length + written.filter(({ isHidden }) => withHidden || !isHidden).length;
}

export function caseAt(courseStage: CourseStage, index: number, seed: string, resources: ResourceTexts): StageCase {
  const { stage, settings, ruleCases = [] } = courseStage;
  const setPosition = ruleCases[index - settings.cases];
  if (setPosition && 'made' in setPosition) return { index, seed, setPosition, made: titled(setPosition) };
  if (setPosition) {
    const match = { ...setPosition, place: `The position for ${setPosition.title}` };
    return { index, seed, setPosition, made: writtenMatch(courseStage, match, { seed, resources }) };
  }
  const written = courseStage.written?.[index - settings.cases - ruleCases.length];
  if (!written) return { index, seed, made: stage.makeCase({ index, seed, settings, resources }) };
  if ('made' in written) return { index, seed, written, made: titled(written) };
  const own = written.seed ?? seed;
  return { index, seed: own, written, made: writtenMatch(courseStage, written, { seed: own, resources }) };
}

function titled({ made, title }: { readonly made: QuestionCase; readonly title?: string }): QuestionCase {
  return { ...made, title: title === undefined ? made.title : `${title} (${made.title})`, smaller: undefined };
}

/** It is judged as the stage judges its own matches at that seat. In a stage that has none, it only has to be legal. */
function writtenMatch(
  { stage, settings, number }: CourseStage,
  { players, seat, options, place }: WrittenMatch & Pick<WrittenCase, 'place'>,
  context: Pick<CaseContext, 'seed' | 'resources'>,
): MatchCase {
  const cases = Math.max(settings.cases, stage.defaults.cases);
  const own = { ...settings, cases, options: { ...settings.options, ...options } };
  const tables = new Set<number>();
  // From the middle, since a stage's first and last cases are often special.
  const middle = Math.floor((cases - 1) / 2);
  for (let step = 0; step < (tables.size === 0 ? cases : cases + SEARCHED); step++) {
    const index = step < cases ? (middle + step) % cases : step;
    const made = stage.makeCase({ ...context, index, settings: own });
    if (made.kind !== 'match') continue;
    if (made.players === players && made.seat === seat) return { ...made, options: { ...made.options, ...options } };
    tables.add(made.players);
  }
  if (tables.size === 0) return { kind: 'match', players, seat, options, position: 'optional', judge: () => PASS };
  const counts = [...tables].sort((a, b) => a - b);
  throw new InputError(
    tables.has(players)
      ? `${place}: stage ${number} never has the player in seat ${seat}, so it cannot judge this match.`
      : `${place}: stage ${number} judges matches of ${listOf(counts, 'or')}, and this one has ${plural(players, 'player')}.`,
  );
}

/** What a case is about: its question, or its size of table. */
export function topicOf(made: Case): string {
  if (made.kind === 'question') return made.question;
  return made.players === 1 ? 'alone' : `${made.players}-players`;
}

/** Written cases belong with the generated ones of their topic, unless the course weighs them apart. */
export function partOf(courseStage: CourseStage, { made, written }: StageCase): string {
  const own = written && (written.isHidden ? HIDDEN_PART : PUBLIC_PART);
  return own !== undefined && weightOf(courseStage, own) !== undefined ? own : topicOf(made);
}

export function weightOf({ weights = {} }: CourseStage, part: string): number | undefined {
  return Object.entries(weights).find(([name]) => plainName(name) === plainName(part))?.[1];
}

/** False for a generated case of a part that the course has left out. */
export function isIncluded({ only }: CourseStage, { made, written }: StageCase): boolean {
  return written !== undefined || (only?.some((name) => plainName(name) === plainName(topicOf(made))) ?? true);
}
