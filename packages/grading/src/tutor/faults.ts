// A crash, a hang, or a function that gave nothing back.
import { variablesOn } from '@ludus/runner/portable';
import type { Failure } from '../check/results.js';
import type { Symptom } from '../traps/index.js';
import { diagnose } from './diagnose.js';
import { PLAYER_FUNCTIONS } from './games.js';
import type { CheckedCase, Findings, Inquiry } from './inquiry.js';
import { inspectFault } from './inspect.js';

const IN_LOOP =
  'It was still in the loop that starts on that line. Does every pass bring the loop nearer to its end? If the code is only slow, do less in one go.';
const GROWING =
  'It was still in the loop that starts on that line, and something in it kept growing. Does every pass bring the loop nearer to its end?';

/** Undefined for a fault whose own words say all that there is to say. */
export function symptomOf({ code, message, trace = [] }: Failure): Symptom | undefined {
  if (/(^|\/)no-answer$/.test(code)) return { kind: 'no-answer' };
  if (/^timeout\/(move|start)-time$/.test(code)) return { kind: 'hang', trace };
  if (code.startsWith('memory/')) return { kind: 'memory', trace };
  if (code.endsWith('/recursion')) return { kind: 'recursion', trace };
  return code.endsWith('/exception') || code === 'position-crashed' ? { kind: 'crash', message, trace } : undefined;
}

export async function examineFault(
  inquiry: Inquiry,
  shown: CheckedCase,
  failure: Failure,
  given: Symptom,
): Promise<Findings> {
  const { context, source, mayRun } = inquiry;
  const functions = failure.question ? [failure.question.name] : [...PLAYER_FUNCTIONS, 'position'];
  if (!('trace' in given)) return { diagnosis: diagnose(inquiry, [], await source.traps(given, functions)) };

  // The source is read while the player runs.
  const mayInspect = mayRun && failure.code.includes('/');
  const [inspected] = await Promise.all([
    mayInspect ? inspectFault(inquiry, shown, failure) : undefined,
    source.read(),
  ]);
  const whole = inspected?.trace ?? failure.trace ?? [];
  const diagnosis = diagnose(inquiry, [], await source.traps({ ...given, trace: whole }, functions));
  const loop = given.kind === 'hang' || given.kind === 'memory' ? await source.loopAround(whole) : undefined;
  const { frame = 0, ...place } = loop ?? {};
  const trace = whole.slice(frame).map((own, depth) => (depth === 0 ? { ...own, ...place } : own));

  // The line that was running says what a loop is filling.
  const lines = [trace[0]?.source, loop && whole[frame]?.source].filter(Boolean).join('\n');
  const notate = context.syllabus.game.tutor?.notate;
  const variables = variablesOn(lines, inspected?.locals?.[frame] ?? [], context.player.language ?? '', notate);
  return {
    diagnosis,
    ...(trace.length > 0 && { trace }),
    ...(variables.length > 0 && { variables }),
    ...(loop && !diagnosis && { hint: given.kind === 'hang' ? IN_LOOP : GROWING }),
  };
}
