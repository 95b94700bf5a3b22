import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { numberOf, read, unlessGone } from './kernel-files.js';

/** A folder in one hierarchy of cgroups. */
export interface Branch {
  readonly version: 1 | 2;
  readonly folder: string;
}

/** Where each thing is counted. The two may be one folder. */
export interface Branches {
  readonly cpu?: Branch;
  readonly memory?: Branch;
}

const JOIN = 'while [ "$1" != -- ]; do echo 0 > "$1" || exit 1; shift; done; shift; exec "$@"';

/** The kernel's own account of one sandbox, which misses no process and no kind of memory. */
export class Cgroup {
  readonly folders: readonly string[];
  private readonly cpu: Branch | undefined;
  private readonly memory: Branch | undefined;

  constructor(parents: Branches, name: string) {
    const beneath = (parent?: Branch): Branch | undefined =>
      parent && { ...parent, folder: path.join(parent.folder, name) };
    [this.cpu, this.memory] = [beneath(parents.cpu), beneath(parents.memory)];
    this.folders = [...new Set(this.branches.map(({ folder }) => folder))];
  }

  private get branches(): Branch[] {
    return [this.cpu, this.memory].filter((branch) => branch !== undefined);
  }

  /** At `memoryBytes` the kernel drops the cgroup's cached files, and if that is not enough, ends a process. */
  create(memoryBytes: number): void {
    for (const folder of this.folders) mkdirSync(folder);
    if (!this.memory) return;
    const { version, folder } = this.memory;
    writeFileSync(path.join(folder, version === 1 ? 'memory.limit_in_bytes' : 'memory.max'), String(memoryBytes));
    const [swapFile, swap] = version === 1 ? ['memory.memsw.limit_in_bytes', memoryBytes] : ['memory.swap.max', 0];
    // A kernel that does not count swap has no such file.
    unlessGone(() => writeFileSync(path.join(folder, swapFile), String(swap), { flag: 'r+' }));
  }

  /** The words that run a command inside. It enters by itself, and so before it can start anything. */
  get entrance(): string[] {
    // Moving a lone thread, which version 1 allows, spares the kernel a lock that takes milliseconds.
    const doors = this.branches.map(({ version, folder }) => `${folder}/${version === 1 ? 'tasks' : 'cgroup.procs'}`);
    return ['/bin/sh', '-c', JOIN, 'sh', ...new Set(doors), '--'];
  }

  /** Undefined if this cgroup does not count it. */
  cpuMs(readFile = read): number | undefined {
    if (!this.cpu) return undefined;
    const { version, folder } = this.cpu;
    return version === 1
      ? Number(readFile(`${folder}/cpuacct.usage`)) / 1e6
      : numberOf(readFile(`${folder}/cpu.stat`), 'usage_usec') / 1e3;
  }

  /** All but the cache of files: heaps, shared memory, memory files, scratch files, and the kernel's, as for pipes. */
  memoryMb(readFile = read): number | undefined {
    if (!this.memory) return undefined;
    const { version, folder } = this.memory;
    const stat = readFile(`${folder}/memory.stat`);
    const sum = (...names: string[]): number => names.reduce((total, name) => total + numberOf(stat, name), 0);
    const bytes =
      version === 1
        ? sum('rss', 'shmem', 'swap') + Number(readFile(`${folder}/memory.kmem.usage_in_bytes`))
        : sum('anon', 'shmem', 'sock') + Math.max(0, sum('kernel') - sum('slab_reclaimable'));
    return bytes / 2 ** 20;
  }

  /** Whether the kernel has ended a process at this cgroup's own cap, and not because the machine ran short. */
  ranOutOfMemory(readFile = read): boolean {
    if (!this.memory) return false;
    const { version, folder } = this.memory;
    const events = readFile(`${folder}/${version === 1 ? 'memory.oom_control' : 'memory.events'}`);
    if (numberOf(events, 'oom_kill') === 0) return false;
    if (version === 2) return numberOf(events, 'oom') > 0;
    const bytes = (name: string): number => Number(readFile(`${folder}/memory.${name}_in_bytes`));
    return bytes('max_usage') >= 0.99 * bytes('limit');
  }
}
