// A search that is right, but does hundreds of times the work that it needs. The work is counted, and not timed.
import type { QuestionCase } from '@ludus/core';
import type { QuestionOutcome } from '@ludus/runner/portable';
import { diagnose } from './diagnose.js';
import { askInRow, conditionsFor } from './inspect.js';
import type { Inquiry, Remark } from './inquiry.js';

/** Counting is slow, so a player that answers sooner than this is not counted: it cannot have done so much. */
const QUICK_MS = 4;
const TIMING_LIMIT_MS = 100;
const COUNTING_LIMIT_MS = 2000;
/** A line has to run so many times as often as a sound search's, */
const TOO_OFTEN = 100;
/** and so many times as often as for the small question. A search that is only clumsy is slow for both. */
const TOO_STEEP = 30;

/** `right` are questions that the player has answered well. */
export async function findWastedWork(inquiry: Inquiry, right: readonly QuestionCase[]): Promise<Remark | undefined> {
  const probe = right.length > 0 && inquiry.mayRun ? inquiry.context.syllabus.game.tutor?.workProbe?.() : undefined;
  if (!probe || !right.some(({ question }) => question === probe.large.question)) return undefined;
  const { small, large, steps, mistake } = probe;
  const timed = await ask(inquiry, [small, large], false);
  const [second] = timed.further ?? [];
  if (!second || (!second.fault && (second.ms ?? 0) < QUICK_MS)) return undefined;

  const { busiest, fault } = await ask(inquiry, [large], true);
  if (!busiest || busiest.count < TOO_OFTEN * steps) return undefined;
  const fewer = (await ask(inquiry, [small], true)).busiest?.count ?? Infinity;
  if (busiest.count < TOO_STEEP * fewer) return undefined;

  const { count, ...place } = busiest;
  const traps = await inquiry.source.traps({ kind: 'wasted-work', at: place }, [large.question]);
  const times = `${fault ? 'more than ' : ''}${count.toLocaleString('en')} times`;
  const diagnosis = diagnose(inquiry, [{ mistake, evidence: '' }], traps);
  return {
    symptom: `To find ${large.title}, one of your lines ran ${times}, where about ${steps} would do. That can run out of time in a game.`,
    diagnosis: diagnosis && { ...place, ...diagnosis, evidence: undefined },
  };
}

function ask(inquiry: Inquiry, cases: readonly QuestionCase[], isCounted: boolean): Promise<QuestionOutcome> {
  const conditions = conditionsFor(inquiry, isCounted ? COUNTING_LIMIT_MS : TIMING_LIMIT_MS, isCounted);
  return askInRow({ ...inquiry.context, conditions }, cases, 'work');
}
