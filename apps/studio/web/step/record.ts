// Records a subject. Where the whole does not fit, it passes over what stands in the way of a crash.
import type { Files } from '../../src/project.js';
import type { Engine, TrialResult } from '../../src/wire.js';
import type { Subject } from '../studio.js';
import { busiestFunctions, timelineOf, type Timeline } from './timeline.js';

const MOST_RECORDINGS = 3;
const WORTH_LEAVING_OUT = 0.05;

export interface Recorded {
  readonly subject: Subject;
  readonly files: Files;
  readonly result: TrialResult;
  readonly timeline: Timeline;
  readonly leaveOut: readonly string[];
  /** For a recording that was cut: how the code ends when it is left to go on. */
  readonly ending?: TrialResult;
}

export async function record(engine: Engine, files: Files, subject: Subject): Promise<Recorded> {
  const { scene, stage } = subject;
  let { leaveOut = [] } = subject;
  let ending: TrialResult | undefined;
  for (let count = 1; ; count++) {
    const result = await engine.trial(files, { scene, stage, leaveOut, record: true });
    const timeline = timelineOf(
      result.calls,
      ({ file }) => Object.hasOwn(files, file) || file === result.fault?.trace?.[0]?.file,
    );
    if (!timeline.isCut) return { subject, files, result, timeline, leaveOut };
    const { fault } = (ending ??= await engine.trial(files, { scene, stage }));
    const inTheWay = busiestFunctions(timeline.steps)
      .filter(
        ({ name, share }) => share >= WORTH_LEAVING_OUT && !fault?.trace?.some((frame) => frame.function === name),
      )
      .map(({ name }) => name);
    if (subject.leaveOut || fault?.kind !== 'crash' || inTheWay.length === 0 || count === MOST_RECORDINGS)
      return { subject, files, result, timeline, leaveOut, ending };
    leaveOut = [...leaveOut, ...inTheWay];
  }
}
