// The player is run once more: to see what the variables held at a crash or a hang, or to ask it further questions.
import type { Fault, QuestionCase } from '@ludus/core';
import type { Conditions, QuestionOutcome } from '@ludus/runner/portable';
import { matchJob, type AnyCheckContext } from '../check/check-case.js';
import { playAgainst } from '../check/opponent.js';
import type { Failure } from '../check/results.js';
import type { CheckedCase, Inquiry } from './inquiry.js';

/** A loop that never ends is as plain to see after this long as after the whole limit. */
const HANG_MS = 300;
/** Inspected code is slower, and has to get as far as the crash. */
const SLOWER = 10;

export function conditionsFor({ context: { conditions } }: Inquiry, moveMs: number, inspect: boolean): Conditions {
  const { limits } = conditions;
  return { ...conditions, inspect, limits: { ...limits, moveMs, matchMs: SLOWER * limits.matchMs } };
}

/** Asks one loaded player all of these. */
export function askInRow(
  { syllabus, conditions, player, pool }: AnyCheckContext,
  cases: readonly QuestionCase[],
  seed: string,
): Promise<QuestionOutcome> {
  const [question, ...further] = cases.map(({ question: name, args }) => ({ name, args }));
  return pool.ask({ game: syllabus.gamePackage, conditions, player, seed, question, further });
}

/** The same fault with its `locals`. Undefined if the player did not go wrong at the same point again. */
export async function inspectFault(
  inquiry: Inquiry,
  { made, seed }: CheckedCase,
  failure: Failure,
): Promise<Fault | undefined> {
  const { context, courseStage } = inquiry;
  const { syllabus, player, pool } = context;
  const isStopped = /^(timeout|memory)\//.test(failure.code);
  const { moveMs } = context.conditions.limits;
  const conditions = conditionsFor(inquiry, isStopped ? Math.min(HANG_MS, moveMs) : SLOWER * moveMs, true);
  let fault: Fault | null | undefined;
  if (made.kind === 'question') {
    const { name, args } = failure.question ?? { name: made.question, args: made.args };
    ({ fault } = await pool.ask({ game: syllabus.gamePackage, conditions, player, seed, question: { name, args } }));
  } else {
    const job = matchJob({ ...context, conditions }, made, seed, courseStage);
    const again = (await playAgainst(syllabus, courseStage, pool, job, made.seat)).replay.seats[made.seat]?.fault;
    fault = again?.afterMoves === failure.match?.afterMoves ? again : undefined;
  }
  if (!fault?.trace?.length) return undefined;
  // An inspected player is often stopped for its steps before its memory is full.
  if (isStopped) return fault.kind === 'timeout' || fault.kind === 'memory' ? fault : undefined;
  const [now, before] = [fault.trace[0], failure.trace?.[0]];
  const isSameLine = now?.file === before?.file && now?.line === before?.line;
  return failure.code === `${fault.kind}/${fault.code}` && (isSameLine || fault.code === 'recursion')
    ? fault
    : undefined;
}
