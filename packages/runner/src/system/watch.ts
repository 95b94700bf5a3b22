// Holds a compiler to what it uses, and never to the clock on the wall: a slow or stopped machine is nobody's fault.
import { RequestClock } from '../portable/request-clock.js';
import { killTree } from './reaper.js';
import { HAS_CPU_CLOCK, isStopped, readUsage } from './usage.js';

const LOOK_MS = 50;
/** Of time in which Ludus itself was running. */
const BACKSTOP_MS = 600_000;

export interface CompilerLimits {
  readonly cpuSeconds: number;
  readonly memoryMb: number;
  /** For a student's own command: how long it may do nothing at all. */
  readonly asleepSeconds?: number;
}

/** `stuck` has no known cause, so it is never the student's. */
export type Excess = 'time' | 'memory' | 'sleep' | 'stuck';

/** Ends the process if it passes a limit from now on. The result ends the watch, and says whether it did. */
export function watch(pid: number, limits: CompilerLimits, onLook?: () => void): () => Excess | undefined {
  const clock = new RequestClock(performance.now());
  const cpuBefore = HAS_CPU_CLOCK ? readUsage(pid).cpuMs : 0;
  let excess: Excess | undefined;
  const look = (): Excess | undefined => {
    onLook?.();
    if (HAS_CPU_CLOCK) {
      const usage = readUsage(pid, true);
      clock.look(performance.now(), { ...usage, active: usage.active || usage.pids.some(isStopped) }, 0);
      if (usage.cpuMs - cpuBefore > limits.cpuSeconds * 1000) return 'time';
      if (usage.memoryMb > limits.memoryMb) return 'memory';
      if (clock.asleepMs > (limits.asleepSeconds ?? Infinity) * 1000) return 'sleep';
    } else clock.advance(performance.now());
    return clock.watchedMs > BACKSTOP_MS ? 'stuck' : undefined;
  };
  const timer = setInterval(() => {
    try {
      excess = look();
    } catch {
      // We are short of descriptors or memory. The next look makes up for this one.
    }
    if (!excess) return;
    clearInterval(timer);
    killTree(pid);
  }, LOOK_MS);
  return () => (clearInterval(timer), excess);
}
