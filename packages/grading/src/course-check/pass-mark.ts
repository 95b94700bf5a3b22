// What would surprise an instructor, or a student, in a stage where some cases may be lost.
import { casesNeeded, plural } from '@ludus/core';
import type { CourseStage } from '../check/course-stage.js';
import type { StageCase } from '../check/stage-cases.js';

/** The share of a stage's points that may hang on one game against an opponent. */
const MOST_FOR_ONE_GAME = 0.2;

/** `cases` are all that grading runs. */
export function passMarkWarnings({ number, settings, weights }: CourseStage, cases: readonly StageCase[]): string[] {
  const { fullCredit, noCredit, points } = settings;
  if (fullCredit >= 1) return [];
  const warnings: string[] = [];
  const mark = (count: number): string => `${casesNeeded({ ...settings, cases: count })} of ${count}`;
  const hidden = cases.filter(({ written }) => written?.isHidden).length;
  if (hidden > 0 && hidden < cases.length && !weights)
    warnings.push(
      `Stage ${number}: students see that they need ${mark(cases.length - hidden)}, but with ${plural(hidden, 'hidden case')} grading needs ${mark(cases.length)}. ` +
        'A player that passes enough of the others need not pass a hidden one. To make them count by themselves, give "hidden" a weight.',
    );
  const share = Math.min(1, 1 / (cases.length * (fullCredit - noCredit)));
  if (share > MOST_FOR_ONE_GAME && cases.every(({ made }) => made.kind === 'match' && made.players > 1))
    warnings.push(
      `Stage ${number}: one game is worth about ${Math.round(share * 100)}% of the ${plural(points, 'point')}, so two equal players can get very different scores. Give it more cases.`,
    );
  return warnings;
}
