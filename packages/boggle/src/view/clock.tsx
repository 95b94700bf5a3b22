import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Live } from '../view-types.js';

const HURRY_SECONDS = 15;

/** Counts down from the host's last word, so that the two computers' clocks need not agree. */
export function Clock({ live }: { readonly live: Live }): ComponentChildren {
  const heardAt = useMemo(() => performance.now(), [live]);
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 200);
    return () => clearInterval(timer);
  }, []);
  const msLeft = Math.max(0, live.msLeft - (live.isRunning ? performance.now() - heardAt : 0));
  const seconds = Math.ceil(msLeft / 1000);
  return (
    <div class={`boggle-clock${live.isRunning && seconds <= HURRY_SECONDS ? ' boggle-hurry' : ''}`}>
      <strong role="timer">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </strong>
      <span class="boggle-glass">
        <span class="boggle-sand" style={{ width: `${(100 * msLeft) / live.totalMs}%` }} />
      </span>
    </div>
  );
}
