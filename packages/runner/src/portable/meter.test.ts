import { afterEach, describe, expect, test, vi } from 'vitest';
import { ScriptedTransport } from '../../test/scripted-transport.js';
import { DEFAULT_LIMITS } from './limits.js';
import { Meter } from './meter.js';

afterEach(() => void vi.restoreAllMocks());

/** What happens between two polls. */
interface Step {
  readonly wallMs?: number;
  readonly cpuMs?: number;
  readonly starvedMs?: number;
  readonly hostMs?: number;
  readonly active?: boolean;
}

/** One move, with a limit of 2 s. It gives the breach, and the poll at which that came. */
function move(polls: number, stepAt: (poll: number) => Step, hasCpuClock = true, fresh = true) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const player = new ScriptedTransport();
  if (!hasCpuClock) player.usage = () => undefined as never;
  const meter = new Meter(player, { limits: DEFAULT_LIMITS, sandbox: false, fresh }, false);
  meter.begin('move');
  for (let poll = 1; poll <= polls; poll++) {
    const { wallMs = 25, cpuMs = 0, starvedMs = 0, hostMs = 0, active = false } = stepAt(poll);
    now += wallMs;
    player.use({ cpuMs: player.used.cpuMs + cpuMs, starvedMs: player.used.starvedMs + starvedMs, active });
    player.hostMs += hostMs;
    const breach = meter.poll();
    if (breach) return `${breach.limit} at ${poll}`;
  }
  return meter.stop().breach?.limit;
}

test('sleep is charged, also between calls to the referee', () => {
  expect(move(1000, () => ({}))).toBe('asleep at 121');
  expect(move(1000, () => ({ cpuMs: 1, hostMs: 4 }))).toBe('asleep at 150');
});

test.each<[string, (poll: number) => Step]>([
  ['the referee had no core, and the player waited for its answers', () => ({ hostMs: 25 })],
  ['the player had no core', () => ({ starvedMs: 25, active: true })],
  ['they took turns at having none', (poll) => (poll % 2 ? { hostMs: 25 } : { starvedMs: 25 })],
])('ten minutes in which %s cost nothing', (_what, step) => {
  expect(move(24_000, step)).toBeUndefined();
});

test('nor does work in processes that had ended by the time they were looked for', () => {
  expect(move(1000, () => ({ active: true }))).toBeUndefined();
});

test.each([true, false])('nor does an hour in which Ludus was stopped (with a CPU clock: %s)', (hasCpuClock) => {
  expect(move(10, (poll) => ({ wallMs: poll === 5 ? 3_600_000 : 25 }), hasCpuClock)).toBeUndefined();
});

test('without a CPU clock, the time in which Ludus was running counts', () => {
  expect(move(1000, () => ({}), false)).toBe('move at 81');
});

test('a player that gets nowhere, for no reason that can be seen, is a failure of ours and no fault', () => {
  expect(() => move(4000, () => ({ active: true }))).toThrow('made no progress');
});

describe('a player that gets a tenth of a core', () => {
  const starved = () => ({ cpuMs: 2.5, starvedMs: 22.5, active: true });

  test('passes within its limit, and is charged beyond three times that', () => {
    expect(move(800, starved)).toBeUndefined();
    expect(move(9000, starved)).toBe('move at 2401');
  });

  test('is neither passed nor charged in between, where the machine may be the cause', () => {
    expect(() => move(801, starved)).toThrow('too busy to tell');
  });

  test('is stopped at its limit in a run that confirms nothing', () => {
    expect(move(9000, starved, true, false)).toBe('move at 801');
  });

  test('unlike one that gets a quarter', () => {
    expect(move(9000, () => ({ cpuMs: 6.25, starvedMs: 18.75, active: true }))).toBe('move at 321');
  });
});
