import { closeSync, existsSync, openSync, readdirSync, readSync } from 'node:fs';
import type { Usage } from '../portable/transport.js';

/** On Linux, time is CPU time. Elsewhere it is the time on the wall. */
export const HAS_CPU_CLOCK = existsSync('/proc/thread-self/schedstat');

const TICK_MS = 10;
const MAX_PIDS = 500;

const buffer = Buffer.alloc(4096);

/** A file may vanish because its process has just exited. Running out of descriptors must not pass for that. */
function rethrowOurs(error: unknown): void {
  if (['EMFILE', 'ENFILE', 'ENOMEM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
}

/** These files are short and come whole in one read, at a fraction of the cost of readFileSync. */
function read(file: string): string {
  let descriptor;
  try {
    descriptor = openSync(file, 'r');
    return buffer.toString('latin1', 0, readSync(descriptor, buffer, 0, buffer.length, null));
  } catch (error) {
    rethrowOurs(error);
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function list(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    rethrowOurs(error);
    return [];
  }
}

/** The fields of a stat file, from the state on. The name before them may hold spaces and brackets. */
function statFields(file: string): string[] {
  const text = read(file);
  return text.slice(text.lastIndexOf(')') + 2).split(' ');
}

/** The CPU time of the calling thread. */
export function threadCpuMs(): number {
  return HAS_CPU_CLOCK ? threadTimes('/proc/thread-self').cpuMs : performance.now();
}

/** The time in which the calling thread has run, or has been ready to. */
export function threadBusyMs(): number {
  const { cpuMs, starvedMs } = threadTimes('/proc/thread-self');
  return cpuMs + starvedMs;
}

function threadTimes(folder: string): { cpuMs: number; starvedMs: number } {
  const [ran = 0, waited = 0] = read(`${folder}/schedstat`).split(' ').map(Number);
  return { cpuMs: ran / 1e6, starvedMs: waited / 1e6 };
}

/** With `thorough`, every thread's state is read, and not only each main thread's. Throws if we lack the means to look. */
export function readUsage(root: number, thorough = false): Usage {
  const pids = [root];
  let [cpuMs, starvedMs, memoryKb, threads, active] = [0, 0, 0, 0, false];
  for (const pid of pids) {
    const stat = statFields(`/proc/${pid}/stat`);
    const field = (number: number): number => Number(stat[number - 3] ?? 0);
    let exactMs = 0;
    // A lone thread has its process's number, which saves listing the folder.
    for (const task of field(20) === 1 ? [pid] : list(`/proc/${pid}/task`)) {
      const folder = `/proc/${pid}/task/${task}`;
      threads++;
      const times = threadTimes(folder);
      exactMs += times.cpuMs;
      starvedMs += times.starvedMs;
      if (thorough && !active) active = /[RD]/.test(statFields(`${folder}/stat`)[0] ?? '');
      for (const child of read(`${folder}/children`).split(' '))
        if (child !== '' && pids.length < MAX_PIDS) pids.push(Number(child));
    }
    // schedstat is exact but forgets threads that have ended; stat remembers them, and ended children, in ticks.
    cpuMs += Math.max(exactMs, (field(14) + field(15)) * TICK_MS) + (field(16) + field(17)) * TICK_MS;
    memoryKb += Number(/^VmRSS:\s*(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1] ?? 0);
    active ||= /[RD]/.test(stat[0] ?? '');
  }
  return { cpuMs, starvedMs, memoryMb: memoryKb / 1024, pids, threads, active };
}
