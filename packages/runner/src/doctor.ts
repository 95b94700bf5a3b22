import { isInputError } from '@ludus/core';
import { findJava } from './languages/java/runtime.js';
import { findPython } from './languages/python/runtime.js';
import { sandboxProblem } from './system/sandbox.js';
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
      either(
        'Sandbox',
        problem === undefined,
        'bubblewrap keeps a player from the network and from all files but its own.',
        problem ?? '',
      ),
    ],
  };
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
