import { existsSync } from 'node:fs';
import type { Usage } from '../portable/transport.js';
import { list, numberOf, OpenFiles, read, statFields } from './kernel-files.js';

/** On Linux, time is CPU time. Elsewhere it is the time on the wall. */
export const HAS_CPU_CLOCK = process.platform === 'linux' && existsSync('/proc/thread-self/schedstat');

const TICK_MS = 10;
const MAX_PIDS = 500;
/** SIGCHLD, in a mask of signals. */
const CHILD_SIGNAL = 1 << 16;

const ownFiles = new OpenFiles();

export interface Look {
  /** Every thread's state is read, and not only each main thread's. */
  readonly thorough: boolean;
  /** A cgroup counts time and memory, so they are left out. */
  readonly isCounted?: boolean;
  readonly readFile?: typeof read;
}

export interface ProcessUsage extends Omit<Usage, 'pids'> {
  readonly pid: number;
  /** The part of its memory that is shared memory, or a memory file that it has mapped. */
  readonly sharedMb: number;
  /** Whether its time will be added to its parent's when it ends. */
  readonly isCollected: boolean;
}

/** The CPU time of the calling thread. */
export function threadCpuMs(): number {
  return HAS_CPU_CLOCK ? threadTimes('/proc/thread-self', ownFiles.read).cpuMs : performance.now();
}

/** The time in which the calling thread has run, or has been ready to. */
export function threadBusyMs(): number {
  const { cpuMs, starvedMs } = threadTimes('/proc/thread-self', ownFiles.read);
  return cpuMs + starvedMs;
}

function threadTimes(folder: string, readFile: typeof read): { cpuMs: number; starvedMs: number } {
  const [ran = 0, waited = 0] = readFile(`${folder}/schedstat`).split(' ').map(Number);
  return { cpuMs: ran / 1e6, starvedMs: waited / 1e6 };
}

export function isStopped(pid: number): boolean {
  return /t/i.test(statFields(`/proc/${pid}/stat`)[0] ?? '');
}

/** What a process and its descendants use now, as far as each of them says. */
export function readUsage(root: number, thorough = false): Usage {
  return sumUsage(readProcesses(root, { thorough }));
}

export function sumUsage(processes: readonly ProcessUsage[]): Usage {
  const sum = (key: 'cpuMs' | 'starvedMs' | 'memoryMb' | 'threads'): number =>
    processes.reduce((total, one) => total + one[key], 0);
  return {
    cpuMs: sum('cpuMs'),
    starvedMs: sum('starvedMs'),
    memoryMb: sum('memoryMb'),
    pids: processes.map(({ pid }) => pid),
    threads: sum('threads'),
    active: processes.some(({ active }) => active),
  };
}

/** Throws if we lack the means to look. */
export function readProcesses(root: number, { thorough, isCounted, readFile = read }: Look): ProcessUsage[] {
  const found = [{ pid: root, isCollected: true }];
  const processes: ProcessUsage[] = [];
  for (const { pid, isCollected } of found) {
    const stat = statFields(`/proc/${pid}/stat`, readFile);
    const field = (number: number): number => Number(stat[number - 3] ?? 0);
    // It has ended since its parent named it.
    if (stat.length === 1 && pid !== root) continue;
    const collects = (field(33) & CHILD_SIGNAL) === 0;
    let [exactMs, starvedMs, threads, active] = [0, 0, 0, /[RD]/.test(stat[0] ?? '')];
    // A lone thread has its process's number, which saves listing the folder.
    for (const task of field(20) === 1 ? [pid] : list(`/proc/${pid}/task`)) {
      const folder = `/proc/${pid}/task/${task}`;
      threads++;
      if (thorough || !isCounted) {
        const times = threadTimes(folder, readFile);
        exactMs += times.cpuMs;
        starvedMs += times.starvedMs;
      }
      if (thorough && !active) active = /[RD]/.test(statFields(`${folder}/stat`)[0] ?? '');
      for (const child of readFile(`${folder}/children`).split(' '))
        if (child !== '' && found.length < MAX_PIDS) found.push({ pid: Number(child), isCollected: collects });
    }
    // schedstat is exact but forgets threads that have ended; stat remembers them, and ended children, in ticks.
    const cpuMs = Math.max(exactMs, (field(14) + field(15)) * TICK_MS) + (field(16) + field(17)) * TICK_MS;
    const status = isCounted ? '' : readFile(`/proc/${pid}/status`);
    // The pages of files on a disk are only the kernel's cache.
    const memoryMb = (numberOf(status, 'VmRSS:') - numberOf(status, 'RssFile:')) / 1024;
    const sharedMb = numberOf(status, 'RssShmem:') / 1024;
    processes.push({ pid, isCollected, cpuMs, starvedMs, memoryMb, sharedMb, threads, active });
  }
  return processes;
}
