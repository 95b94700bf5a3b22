import type * as fs from 'node:fs';
import { expect, it, vi } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { readUsage } from './usage.js';

const machine = vi.hoisted(() => ({ root: '' }));
vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, openSync: (file: string, flags: string) => real.openSync(machine.root + file, flags) };
});

/** What a kernel with pages of 64 KiB says of a process with one thread. */
function filesOf(pid: number, memoryMb: number, cpuMs: number, children = ''): Record<string, string> {
  const fields = Array<string | number>(50).fill(0);
  [fields[0], fields[17], fields[21]] = ['S', 1, memoryMb * 16];
  return {
    [`proc/${pid}/stat`]: `${pid} (a) b) ${fields.join(' ')}\n`,
    [`proc/${pid}/status`]: `Name:\tplayer\nVmHWM:\t  999999 kB\nVmRSS:\t  ${memoryMb * 1024} kB\n`,
    [`proc/${pid}/task/${pid}/schedstat`]: `${cpuMs * 1e6} 4000000 1\n`,
    [`proc/${pid}/task/${pid}/children`]: children,
  };
}

it('memory is right whatever the size of a page, and children count', () => {
  machine.root = folder({ ...filesOf(10, 300, 5, '11 '), ...filesOf(11, 20, 2) });
  expect(readUsage(10)).toEqual({ cpuMs: 7, starvedMs: 8, memoryMb: 320, pids: [10, 11], threads: 2, active: false });
});
