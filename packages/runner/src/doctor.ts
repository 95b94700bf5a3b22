import { isInputError } from '@ludus/core';
import { findJava } from './languages/java/runtime.js';
import { findPython } from './languages/python/runtime.js';
import { usableBranches } from './system/cgroups.js';
import { sandboxFilter, sandboxProblem } from './system/sandbox.js';
import { HAS_CPU_CLOCK } from './system/usage.js';
import { which } from './system/which.js';

export interface Finding {
  readonly name: string;
  readonly available: boolean;
  /** What there is, or else how to get it. */
  readonly detail: string;
}

export interface Machine {
  readonly runtimes: readonly Finding[];
  readonly protections: readonly Finding[];
}

/** Which languages this machine can run, and how well it can hold a player to its limits. */
export function examineMachine(): Machine {
  const problem = sandboxProblem();
  const hardLimits = HAS_CPU_CLOCK && which('prlimit') !== undefined;
  const either = (name: string, available: boolean, yes: string, no: string): Finding => ({
    name,
    available,
    detail: available ? yes : no,
  });
  return {
    runtimes: [
      runtime('Node', () => ({ path: process.execPath, version: process.versions.node })),
      runtime('Python', findPython),
      runtime('Java', findJava),
    ],
    protections: [
      either(
        'CPU time',
        HAS_CPU_CLOCK,
        'Players are charged CPU time, so a busy machine changes no result.',
        'Players are charged wall time here, so a busy machine can cause a timeout. Grade on Linux.',
      ),
      either(
        'Memory limit',
        hardLimits,
        'Measured while a player runs, and capped by the kernel.',
        'Only the heaps of Node and Java are capped. A full limit needs Linux with prlimit (util-linux).',
      ),
      either(
        'Process limit',
        HAS_CPU_CLOCK,
        "A player's processes are counted.",
        'Processes are counted on Linux only.',
      ),
      ...(HAS_CPU_CLOCK ? counting(problem === undefined) : []),
      either(
        'Sandbox',
        problem === undefined,
        'bubblewrap keeps a player from the network and from all files but its own.',
        problem ?? '',
      ),
    ],
  };
}

/** What the limits count on Linux, which depends on the cgroups that a sandbox can be given. */
function counting(hasSandbox: boolean): Finding[] {
  const { cpu, memory } = hasSandbox ? usableBranches() : {};
  const reason = process.env.LUDUS_CGROUPS === 'off' ? 'LUDUS_CGROUPS is off' : 'No cgroup can count it here';
  const systemV = hasSandbox && sandboxFilter() ? 'System V memory is refused.' : 'Nor is System V memory.';
  return [
    {
      name: 'All time',
      available: cpu !== undefined,
      detail: cpu
        ? `In the sandbox, a cgroup (version ${cpu.version}) counts every process, even one that nobody waits for.`
        : `${reason}. A child that nobody waits for is counted only as far as it is seen, every 25 ms.`,
    },
    {
      name: 'All memory',
      available: memory !== undefined,
      detail: memory
        ? `In the sandbox, a cgroup (version ${memory.version}) counts heaps, shared memory, memory files, scratch files and pipes, but not cached files.`
        : `${reason}. Heaps, mapped shared memory, open memory files and the sandbox's scratch files are counted. What waits in pipes and sockets is not. ${systemV}`,
    },
  ];
}

function runtime(name: string, find: () => { readonly path: string; readonly version: string }): Finding {
  try {
    const { path, version } = find();
    return { name, available: true, detail: `${version}, at ${path}` };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { name, available: false, detail: error.message };
  }
}
