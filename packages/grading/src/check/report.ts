// What is said of a practice check, in the terminal and in the studio.
import { plural, shorten } from '@ludus/core';
import type { Failure, StageResult } from './results.js';

const OTHER_FAILURES = 3;

export interface FirstFailure {
  readonly failure: Failure;
  readonly heading: string;
  readonly cannotStart: boolean;
  /** One of each further kind, with a line about it. */
  readonly others: readonly { readonly failure: Failure; readonly text: string }[];
}

/** The seed of a case, both counted from 1. */
export function practiceSeed(stage: number, caseNumber: number, seed = 'practice'): string {
  return `${seed}-${stage}-${caseNumber}`;
}

/** What goes under a stage's line. */
export function stageRemarks({ passed, chanceOfPassing, notes, failures }: StageResult): string[] {
  const chance =
    chanceOfPassing === undefined || failures.some(({ isFault }) => isFault && !passed)
      ? []
      : [describeChance(chanceOfPassing)];
  const fault = passed ? failures.find(({ isFault }) => isFault) : undefined;
  const slip = fault ? [`You passed, but case ${fault.case} went wrong: ${firstLine(fault.message)}`] : [];
  return [...chance, ...slip, ...notes];
}

/** The failure to look at first. `work` is what is being checked. */
export function firstFailure(
  { stage, failures }: StageResult,
  isOwn: boolean,
  work = 'player',
): FirstFailure | undefined {
  const [first, ...others] = explainedFirst(failures);
  if (!first) return undefined;
  const cannotStart = first.code.startsWith('no-start/');
  const which =
    first.question && others.length > 0
      ? ` (${first === failures[0] ? 'the smallest' : 'one'} of ${others.length + 1} that fail)`
      : '';
  const heading = cannotStart
    ? `Start here. Stage ${stage} cannot run your ${work}:`
    : first.case === 0
      ? `Start here. Your code breaks a rule of stage ${stage}:`
      : `Start here. Stage ${stage}, ${isOwn ? 'your own ' : ''}case ${first.case}${which}: ${first.title}.`;
  const different = others.filter(
    (failure, index) =>
      !isSameMistake(failure, first) && others.findIndex(({ code }) => code === failure.code) === index,
  );
  const lines = different.slice(0, OTHER_FAILURES).map((failure) => {
    const count = others.filter(({ code }) => code === failure.code).length;
    const more = count > 1 ? ` and ${plural(count - 1, 'other')}` : '';
    return {
      failure,
      text: `${failure.case === 0 ? 'A rule' : `Case ${failure.case}`}${more}: ${firstLine(failure.message)}`,
    };
  });
  return { failure: first, heading, cannotStart, others: lines };
}

/** Of wrong answers, one whose cause is known is the better place to start. */
function explainedFirst(failures: readonly Failure[]): readonly Failure[] {
  const [first] = failures;
  const explained =
    first?.question && !first.isFault ? failures.find(({ diagnosis, isFault }) => diagnosis && !isFault) : undefined;
  return explained ? [explained, ...failures.filter((failure) => failure !== explained)] : failures;
}

function isSameMistake(one: Failure, other: Failure): boolean {
  return one.code === other.code || (one.diagnosis !== undefined && one.diagnosis.cause === other.diagnosis?.cause);
}

function describeChance(chance: number): string {
  const percent = chance > 0.99 ? 'over 99%' : chance < 0.01 ? 'under 1%' : `about ${Math.round(chance * 100)}%`;
  return `Grading uses other seeds. Your chance of full points there is ${percent}.`;
}

function firstLine(message: string): string {
  return shorten(message.split('\n')[0] ?? '', 200);
}
