// The cases of a stage whose work is a whole program: each is a test, which the game's tester runs against a real clock.
import { InputError, readAnswer, testReportSchema, unwrap } from '@ludus/core';
import type { Fault, TestReport, WholeProgram } from '@ludus/core';
import { DEFAULT_LIMITS, type QuestionOutcome } from '@ludus/runner/portable';
import { fromFault, type AnyCheckContext } from './check-case.js';
import { printable } from './explain.js';
import type { CaseResult, Failure } from './results.js';
import type { StageCase } from './stage-cases.js';

export interface TestOutcome extends Omit<QuestionOutcome, 'value'> {
  /** There is none after a fault. */
  readonly report?: TestReport;
}

/** The tester holds the program to the course's limits step by step, and is itself held to them for the whole test. */
export async function runTest(
  { syllabus, player, conditions, pool }: AnyCheckContext,
  name: string,
  seed: string,
): Promise<TestOutcome> {
  const { limits } = conditions;
  const testMs = limits.startMs + limits.matchMs;
  const startMs = Math.max(limits.startMs, DEFAULT_LIMITS.startMs);
  const { value, ...outcome } = await pool.ask({
    game: syllabus.gamePackage,
    conditions: { ...conditions, limits: { ...limits, startMs, moveMs: testMs, matchMs: testMs } },
    player,
    seed,
    question: { name, args: [{ startMs: limits.startMs, stepMs: limits.moveMs }] },
  });
  // The student's program runs in a process of its own, so what is thrown is the tester's.
  if (outcome.fault?.code === 'exception' && !('fault' in player))
    throw new Error(`The game's own tester went wrong: ${outcome.fault.message}`);
  return outcome.fault
    ? outcome
    : { ...outcome, report: unwrap(readAnswer<TestReport>(name, testReportSchema, value)) };
}

/** The timeout, if the program never gets through the step that every test begins with. */
export async function hangAtStart(
  context: AnyCheckContext,
  { firstTest }: WholeProgram,
  seed: string,
): Promise<Fault | undefined> {
  const { report } = await runTest(context, firstTest, seed);
  if (!report?.timedOut || report.mistake === undefined) return undefined;
  return { kind: 'timeout', code: firstTest, message: report.mistake, output: report.output || undefined };
}

export async function checkWhole(
  context: AnyCheckContext,
  whole: WholeProgram,
  { index, seed, made, written }: StageCase,
): Promise<CaseResult> {
  if (written || made.kind !== 'question')
    throw new InputError(`A ${whole.name} is checked by the game's own tests, so its stage can have no written cases.`);
  const { question: test, title } = made;
  const { report, fault, cpuMs, starved } = await runTest(context, test, seed);
  const cost = { cpuMs, starved, strain: 0, timedOut: report?.timedOut === true || fault?.kind === 'timeout' };
  // Anything may be the machine's doing here, so everything is a fault, which is not charged without evidence.
  const failed = (why: Pick<Failure, 'code' | 'message'> & Partial<Failure>): CaseResult => ({
    ...cost,
    credit: 0,
    failure: { case: index + 1, seed, title, isFault: true, ...why },
  });
  if (fault) return failed(fromFault('fault' in context.player ? fault : reword(fault, whole, test)));
  const verdict = made.judge(report);
  if (verdict.passed) return { ...cost, credit: 1 };
  const { message, rule, hint } = verdict;
  const code = `${cost.timedOut ? 'timeout' : 'test'}/${verdict.code}`;
  return failed({ code, message, rule, hint, signal: report?.signal, picture: printable(made.draw(report)) });
}

/** The runner takes the tester for a player, and the test for a function of the student's. */
function reword(fault: Fault, { name }: WholeProgram, test: string): Fault {
  if (fault.kind === 'timeout')
    return { kind: 'timeout', code: fault.code, message: `Your ${name} took too long over this check as a whole.` };
  if (fault.code === 'exit') {
    const message = `The tester that runs your ${name} was stopped before the check was over.`;
    return { ...fault, message, hint: `A ${name} must not send signals to other processes.` };
  }
  const message = fault.message.replace(`${test}()`, `Your ${name}`).replace('Your player', `Your ${name}`);
  return { ...fault, message };
}
