import { afterEach, expect, test, vi } from 'vitest';
import type { Conditions } from './limits.js';
import { Meter, type Breach } from './meter.js';
import type { Transport } from './transport.js';

afterEach(() => void vi.restoreAllMocks());

/** Ten seconds of a move in which every poll finds the player asleep, and it calls a service after every `polls`. */
function breachWhenCallingEvery(polls: number): Breach | undefined {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const usage = () => ({ cpuMs: 1, memoryMb: 1, pids: [1], threads: 1, active: false });
  const limits = { startMs: 10_000, moveMs: 2000, matchMs: 30_000, memoryMb: 256, processes: 8 };
  const player = { usage, runtime: { overhead: { memoryMb: 0, processes: 0 } } } as unknown as Transport;
  const meter = new Meter(player, { limits } as Conditions, false);
  meter.begin('move');
  for (let poll = 1; poll <= 400; poll++) {
    now += 25;
    const breach = meter.poll();
    if (breach) return breach;
    if (poll % polls === 0) meter.noteCall();
  }
  return undefined;
}

test('waiting for a busy referee to answer a call is not sleep', () => {
  expect(breachWhenCallingEvery(1)).toBeUndefined();
});

test('sleep between calls still counts', () => {
  expect(breachWhenCallingEvery(10)).toEqual({ limit: 'asleep', limitMs: 2000 });
});
