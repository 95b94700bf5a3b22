// What a student is told of a stage, beside its failures.
import { botOfStage, listOf, plural } from '@ludus/core';
import type { PlayerCode } from '@ludus/runner/portable';
import type { CourseStage } from './course-stage.js';
import type { Points } from './points.js';
import type { CaseResult, StageResult } from './results.js';
import { HIDDEN_PART, PUBLIC_PART } from './stage-cases.js';

/** Cases in a row that run out of time or memory, after which practice gives up. */
export const PATIENCE = 3;

/** Why cases were left unrun. */
export type Stop = 'settled' | 'budget' | 'timeouts';

/** "17 of 20 answers right". */
export function summaryOf(
  { stage: { unit } }: CourseStage,
  { passed, run, total, needed }: StageResult['cases'],
  stop: Stop | undefined,
  maySlip: boolean,
): string {
  const count =
    stop === 'settled' ? `the first ${run} ${unit}, so the rest could not change the score` : `${total} ${unit}`;
  return `${passed} of ${count}${maySlip ? ` (${needed} of ${total} needed)` : ''}`;
}

export function stopNotes(stop: Stop | undefined, left: number, budgetMs: number): string[] {
  if (stop === 'timeouts')
    return [
      `To save you the wait, this stopped after ${PATIENCE} cases in a row ran out of time or memory. Grading goes on to the other cases.`,
    ];
  if (stop !== 'budget') return [];
  return [
    `The stage's ${budgetMs / 1000} s of processor time ran out, so the last ${plural(left, 'case')} could not be run and count as failed. A faster player gets through them all.`,
  ];
}

export function strainNote(strain: number): string {
  return `You used ${Math.round(strain * 100)}% of a time limit. On a slower machine this could fail.`;
}

export function caseNotes({ stage }: CourseStage, results: readonly CaseResult[], passed: boolean): string[] {
  const notes: string[] = [];
  const figures = results.flatMap(({ note }) => note ?? []);
  if (figures.length > 0 && figures.length <= 5) notes.push(`Passed with: ${figures.join('; ')}.`);
  const failures = results.flatMap(({ failure }) => failure ?? []);
  if (!passed && stage.advice !== undefined && failures.length > 0 && !failures.some(({ isFault }) => isFault))
    notes.push(stage.advice);
  return notes;
}

export function wholeNotes({ stage: { whole }, settings }: CourseStage, hasLostPoints: boolean): string[] {
  if (!whole) return [];
  const clock = `This stage ran against a real clock, so two runs of one ${whole.name} can differ. In grading, a check that fails is run again before it costs points.`;
  const floor = `Points start above ${Math.round(settings.noCredit * 100)}% of the checks.`;
  return hasLostPoints && settings.noCredit > 0 ? [clock, floor] : [clock];
}

/** Why the points are not simply the share of the cases that passed. */
export function pointNotes({ weights }: CourseStage, { parts, constants }: Points): string[] {
  const shares = parts.map(
    ({ name, passed, total, weight }) =>
      `${partTitle(name)}, ${passed} of ${total} (worth ${Math.round(weight * 100)}%)`,
  );
  const floors = constants.map(
    ({ question, passes, total }) => `${Number(passes.toFixed(2))} of the ${total} for ${question}`,
  );
  return [
    ...(weights && parts.length > 1 ? [`By part: ${shares.join('; ')}.`] : []),
    ...(floors.length > 0
      ? [`Answers that luck would get right earn no points: here, ${listOf(floors)}. The rest share all the points.`]
      : []),
  ];
}

function partTitle(name: string): string {
  if (name === HIDDEN_PART || name === PUBLIC_PART) return `the course's ${name} cases`;
  return name === 'alone' ? 'games alone' : name.replace(/^(\d+)-players$/, 'games of $1');
}

/** Where this check was not quite of what the student handed in, or not quite what grading does. */
export function courseNotes(
  { standsInFor, hasHiddenCases, settings }: CourseStage,
  { restored }: Pick<PlayerCode, 'restored'>,
  lacksHidden: boolean,
): string[] {
  const notes: string[] = [];
  if (restored)
    notes.push(
      `You have changed ${listOf(restored)}, which the course provides. The course's own copy was used instead, as it always is in grading. Move your changes to a file of your own.`,
    );
  if (standsInFor !== undefined)
    notes.push(
      `This is practice against ${botOfStage(settings)}. Grading plays ${standsInFor}, which your course keeps to itself.`,
    );
  if (hasHiddenCases && lacksHidden)
    notes.push(
      'Grading also runs cases that your course keeps hidden.' +
        (settings.fullCredit < 1
          ? ' You need the same share of all the cases, so the number needed can be higher.'
          : ''),
    );
  return notes;
}

export function restoredDoubts({ restored }: Pick<PlayerCode, 'restored'>): string[] {
  return restored
    ? [`They had changed ${listOf(restored)}, which was put back. That may be why the work lost points.`]
    : [];
}
