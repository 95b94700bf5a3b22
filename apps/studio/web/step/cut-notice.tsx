import { listOf } from '@ludus/core';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useStudio } from '../studio.js';
import type { Recorded } from './record.js';
import { busiestFunctions } from './timeline.js';

const OFFERED = 3;

/** What a recording lacks, and how to get another. */
export function CutNotice({ recorded }: { readonly recorded: Recorded }): VNode | null {
  const { step } = useStudio();
  const { subject, timeline, leaveOut, ending } = recorded;
  const busiest = useMemo(() => (ending ? busiestFunctions(timeline.steps).slice(0, OFFERED) : []), [recorded]);
  if (!ending && leaveOut.length === 0) return null;
  const again = (names: readonly string[]) => (): void => step({ ...subject, leaveOut: names });
  return (
    <div class="stale cut" role="status" tabIndex={0}>
      {ending && (
        <p>
          This recording is full, and stops after {timeline.steps.length.toLocaleString('en')} steps. Left to go on,{' '}
          {ending.fault?.message ?? 'your code finishes.'}{' '}
          {busiest.length > 0 && 'To see further, pass over the calls of '}
          {busiest.map(({ name }) => [<button onClick={again([...leaveOut, name])}>{name}()</button>, ' '])}
        </p>
      )}
      {leaveOut.length > 0 && (
        <p>
          To save steps, it passes over the calls of {listOf(leaveOut.map((name) => `${name}()`))}.{' '}
          <button onClick={again([])}>Record those too</button>
        </p>
      )}
    </div>
  );
}
