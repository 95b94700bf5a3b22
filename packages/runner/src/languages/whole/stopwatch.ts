import type { TestSubject } from '@ludus/core';
import { HAS_CPU_CLOCK, readUsage } from '../../system/usage.js';

/** A tester looks more often than this. If it has not, it was itself stopped or held up. */
const LONGEST_GAP_MS = 100;

export const stopwatch: TestSubject['stopwatch'] = (pid) => {
  let [lookedAt, sleptMs] = [performance.now(), 0];
  // Taken at the first look, so that a step that is soon over costs the tester no time.
  let firstMs: number | undefined;
  return () => {
    const now = performance.now();
    const { active = false, cpuMs = 0 } = HAS_CPU_CLOCK ? readUsage(pid, true) : {};
    if (!active) sleptMs += Math.min(now - lookedAt, LONGEST_GAP_MS);
    lookedAt = now;
    firstMs ??= cpuMs;
    return { workedMs: Math.max(0, cpuMs - firstMs), sleptMs };
  };
};
