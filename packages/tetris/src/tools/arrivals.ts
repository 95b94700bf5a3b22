// When a line came. A process that has had no core reads a line late, so all that it knows is a span of time.
import { at } from '@ludus/core';

export interface Arrival {
  /** When the line was not there yet. */
  readonly after: number;
  /** When it was read. */
  readonly by: number;
}

export class ArrivalClock {
  private quietAt = performance.now();
  // Sockets are read between a timer and its immediate, so what is read later than that came after the timer.
  private readonly timer = setInterval(() => {
    const time = performance.now();
    setImmediate(() => (this.quietAt = time));
  }, 1);

  /** For what has just been read. */
  now(): Arrival {
    return { after: this.quietAt, by: performance.now() };
  }

  stop(): void {
    clearInterval(this.timer);
  }
}

/** How many lines came less than `gapMs` after the one before: whenever in their spans they came, and as they were read. */
export function countEarly(arrivals: readonly Arrival[], gapMs: number): { surely: number; seemingly: number } {
  const count = (from: keyof Arrival): number =>
    arrivals.slice(1).filter(({ by }, index) => by - at(arrivals, index)[from] < gapMs).length;
  return { surely: count('after'), seemingly: count('by') };
}
