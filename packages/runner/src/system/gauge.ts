import { readlinkSync, statfsSync, statSync } from 'node:fs';
import type { Usage } from '../portable/transport.js';
import type { Cgroup } from './cgroup.js';
import { list, OpenFiles, unlessGone } from './kernel-files.js';
import { readProcesses, sumUsage, type ProcessUsage } from './usage.js';

/** Open files are looked through this often, or less if that would take over a tenth of our time. */
const FILES_EVERY_MS = 20;
/** About what the kernel needs to keep an empty scratch file. */
const BYTES_PER_FILE = 1024;

/** What one player uses over its whole life: by its cgroup where it has one, and else by the best that /proc allows. */
export class Gauge {
  /** The sandbox's scratch spaces as seen from outside, once there are any. */
  scratch: readonly string[] = [];
  ranOutOfMemory = false;
  /** The time last seen of each process that nobody will wait for. No other account has it once they end. */
  private readonly uncollected = new Map<number, number>();
  private files = { memoryMb: 0, scratchMb: 0, nextAt: 0 };
  private readonly open = new OpenFiles();
  private final: Usage | undefined;

  constructor(
    private readonly root: number,
    private readonly cgroup?: Cgroup,
    /** The copy of the player's own files that we put in the scratch space. It is not charged. */
    private readonly copyMb = 0,
  ) {}

  read(thorough = false): Usage {
    if (this.final) return this.final;
    const readFile = this.open.read;
    const [countedMs, countedMb] = [this.cgroup?.cpuMs(readFile), this.cgroup?.memoryMb(readFile)];
    const isCounted = countedMs !== undefined && countedMb !== undefined;
    const processes = readProcesses(this.root, { thorough, isCounted, readFile });
    const usage = sumUsage(processes);
    const cpuMs = countedMs ?? usage.cpuMs + this.endedMs(processes);
    const heldMb = countedMb ?? usage.memoryMb + this.filesMb(processes);
    const memoryMb = Math.max(0, heldMb - this.copyMb);
    this.ranOutOfMemory ||= this.cgroup?.ranOutOfMemory(readFile) ?? false;
    this.open.closeUnread();
    return { ...usage, cpuMs, memoryMb: this.ranOutOfMemory ? Infinity : memoryMb };
  }

  /** Its time alone, if a cgroup counts that. */
  countedMs(): number | undefined {
    return this.final ? undefined : this.cgroup?.cpuMs(this.open.read);
  }

  /** It will not be read for a while. */
  rest(): void {
    this.open.close();
  }

  /** The process has ended, and its cgroup is about to go. */
  close(): void {
    this.rest();
    this.ranOutOfMemory ||= unlessGone(() => this.cgroup?.ranOutOfMemory()) ?? false;
    this.final = { ...sumUsage([]), memoryMb: this.ranOutOfMemory ? Infinity : 0 };
  }

  private endedMs(processes: readonly ProcessUsage[]): number {
    let endedMs = 0;
    for (const { pid, cpuMs, isCollected } of processes) {
      if (isCollected) this.uncollected.delete(pid);
      else this.uncollected.set(pid, cpuMs);
    }
    const living = new Set(processes.map(({ pid }) => pid));
    for (const [pid, cpuMs] of this.uncollected) if (!living.has(pid)) endedMs += cpuMs;
    return endedMs;
  }

  /** Memory that is held in files, less what may have been counted already because it is mapped. */
  private filesMb(processes: readonly ProcessUsage[]): number {
    const began = performance.now();
    if (began >= this.files.nextAt) {
      const [memoryMb, scratchMb] = [memoryFilesMb(processes), this.scratch.reduce((sum, one) => sum + usedMb(one), 0)];
      this.files = { memoryMb, scratchMb, nextAt: began + Math.max(FILES_EVERY_MS, 10 * (performance.now() - began)) };
    }
    const mappedMb = processes.reduce((total, { sharedMb }) => total + sharedMb, 0);
    return Math.max(0, this.files.memoryMb + this.files.scratchMb - mappedMb);
  }
}

function usedMb(scratch: string): number {
  const space = unlessGone(() => statfsSync(scratch));
  if (!space) return 0;
  return ((space.blocks - space.bfree) * space.bsize + (space.files - space.ffree) * BYTES_PER_FILE) / 2 ** 20;
}

function memoryFilesMb(processes: readonly ProcessUsage[]): number {
  const blocks = new Map<number, number>();
  for (const { pid } of processes) {
    for (const descriptor of list(`/proc/${pid}/fd`)) {
      const link = `/proc/${pid}/fd/${descriptor}`;
      const file = unlessGone(() => (readlinkSync(link).startsWith('/memfd:') ? statSync(link) : undefined));
      if (file) blocks.set(file.ino, file.blocks);
    }
  }
  return [...blocks.values()].reduce((total, count) => total + count, 0) / 2048;
}
