// A crash, a hang, or a function that gave nothing back.
import type { Failure } from '../check/results.js';
import type { Symptom } from '../traps/index.js';
import { diagnose } from './diagnose.js';
import { PLAYER_FUNCTIONS } from './games.js';
import type { CheckedCase, Findings, Inquiry } from './inquiry.js';

const IN_LOOP =
  'It was still in the loop that starts on that line. Does every pass bring the loop nearer to its end? If the code is only slow, do less in one go.';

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
  _shown: CheckedCase,
  failure: Failure,
  symptom: Symptom,
): Promise<Findings> {
  const functions = failure.question ? [failure.question.name] : [...PLAYER_FUNCTIONS, 'position'];
  const diagnosis = diagnose(inquiry, [], await inquiry.source.traps(symptom, functions));
  const { trace = [] } = failure;
  const loop = symptom.kind === 'hang' ? await inquiry.source.loopAround(trace) : undefined;
  if (!loop) return { diagnosis };
  const { frame, ...place } = loop;
  return {
    diagnosis,
    trace: [{ ...trace[frame], ...place }, ...trace.slice(frame + 1)],
    ...(!diagnosis && { hint: IN_LOOP }),
  };
}
