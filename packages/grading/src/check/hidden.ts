// What a student may learn of a hidden case: that it failed, and in which broad way. A player sees the case, and could
// put it into its output, its messages or its choice of line to crash on, so nothing that came from the player is kept.
import { InputError, isInputError } from '@ludus/core';
import type { CaseResult, Failure } from './results.js';

const WAYS: Readonly<Record<string, string>> = {
  timeout: 'Your player ran out of time.',
  memory: 'Your player ran out of memory.',
  crash: 'Your player crashed.',
  'no-start': 'Your player did not start.',
  'illegal-move': 'Your player made an illegal move.',
};
const HINT =
  'The course keeps this case to itself. Read the handout again for what is unusual: the edges, nothing at all, the most that is allowed. Then write cases of your own.';

/** `position` is its place among the stage's hidden cases, from 1. */
export function conceal(
  { credit, failure, timedOut, cpuMs, strain, answer }: CaseResult,
  position: number,
): CaseResult {
  return { credit, timedOut, cpuMs, strain, answer, ...(failure && { failure: concealFailure(failure, position) }) };
}

function concealFailure({ case: number, code, isFault, question }: Failure, position: number): Failure {
  const [kind = ''] = code.split('/');
  const otherwise = question ? 'Your answer was not right.' : 'Your player did not do what this stage asks.';
  return {
    case: number,
    seed: '',
    title: `hidden case ${position}`,
    code: `hidden-case-${position}${/\/(not-written|too-large)$/.exec(code)?.[0] ?? ''}`,
    isFault,
    message: (isFault && Object.hasOwn(WAYS, kind) ? WAYS[kind] : undefined) ?? otherwise,
    hint: HINT,
    isPrivate: true,
  };
}

export function isConcealed({ code }: Pick<Failure, 'code'>): boolean {
  return code.startsWith('hidden-case-');
}

/** A mistake in the course may be described in the case's own terms. */
export function concealError(error: unknown, position: number): unknown {
  if (!isInputError(error)) return error;
  return new InputError(
    `The course has a mistake that shows in hidden case ${position}. Its staff can see it with "ludus check --hidden".`,
  );
}
