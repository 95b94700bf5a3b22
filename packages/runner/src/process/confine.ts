import path from 'node:path';
import { canRun } from '../system/account.js';
import { atFixedAddresses } from '../system/addresses.js';
import type { Launch } from '../languages/language.js';
import type { Conditions } from '../portable/limits.js';
import type { Program } from '../portable/types.js';
import type { Cgroup } from '../system/cgroup.js';
import { openCgroup } from '../system/cgroups.js';
import { read } from '../system/kernel-files.js';
import { SANDBOX_ENV, SANDBOX_PROCESSES, sandboxed, sandboxFilter } from '../system/sandbox.js';
import { which } from '../system/which.js';

export interface Command {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** How many processes of the sandbox's own come before the player's. */
  readonly wrappers: number;
  /** Whether it writes to READY_FD once every protection is in place, which is before any code of the player's runs. */
  readonly saysReady: boolean;
  /** What it has to be given on FILTER_FD. */
  readonly filter?: Buffer;
  /** Made for this command, and for its caller to remove. */
  readonly cgroup?: Cgroup;
}

export const READY_FD = 5;
export const FILTER_FD = 6;
const SAY_READY = ['/bin/sh', '-c', `echo >&${READY_FD} && exec "$@" ${READY_FD}>&-`, 'sh'];

/** Room between the limit that gives the verdict and the one at which the kernel refuses memory. */
const HARD_MARGIN_MB = 256;
/** Processes and threads at which the kernel refuses more. It counts for each sandbox or account apart, so it is set only there. */
const HARD_TASKS = 256;
/** Open files in each process. It bounds what pipes can hold, and our search for memory files. */
const HARD_FILES = 4096;
const INHERITED = ['PATH', 'PATHEXT', 'ComSpec', 'SystemRoot', 'TEMP', 'TMP', 'TMPDIR'];

/** The little of our own environment that a player's process gets. */
function plainEnvironment(): Record<string, string> {
  const inherited = INHERITED.flatMap((name) => (process.env[name] === undefined ? [] : [[name, process.env[name]]]));
  return { ...Object.fromEntries(inherited), LANG: 'C.UTF-8' };
}

/** Nobody can be given more than we may have. */
function mostFiles(): number {
  return Math.min(HARD_FILES, Number(/^Max open files +\S+ +(\d+)/m.exec(read('/proc/self/limits'))?.[1] ?? Infinity));
}

/** The command that starts a player under the protections that this machine has. */
export function confine(program: Program, launch: Launch, { limits, sandbox, account, debug }: Conditions): Command {
  const prlimit = which('prlimit');
  const dataBytes = (limits.memoryMb + launch.overheadMb + HARD_MARGIN_MB) * 2 ** 20;
  const limited =
    prlimit && !debug
      ? [
          prlimit,
          `--data=${dataBytes}`,
          '--core=0',
          `--nofile=${mostFiles()}`,
          ...(sandbox || account ? [`--nproc=${HARD_TASKS + limits.processes}`] : []),
        ]
      : [];
  const saysReady = sandbox || limited.length > 0;
  const fixed = launch.fixedAddresses ? atFixedAddresses() : [];
  const player = [...limited, ...fixed, ...(saysReady ? SAY_READY : []), launch.command, ...launch.args];
  const copy = path.join(program.directory, 'source');
  if (sandbox) {
    const cell = {
      directory: program.directory,
      cwd: copy,
      runtime: [...launch.runtime, ...limited.slice(0, 1), ...fixed.slice(0, 1)],
    };
    const filter = sandboxFilter();
    const walls = sandboxed(cell, filter && FILTER_FD);
    const cgroup = debug ? undefined : openCgroup(dataBytes);
    return {
      argv: [...(cgroup?.entrance ?? []), ...walls, ...player],
      cwd: '/',
      env: { ...SANDBOX_ENV, LANG: 'C.UTF-8', ...launch.env },
      wrappers: SANDBOX_PROCESSES,
      saysReady,
      filter,
      cgroup,
    };
  }
  // Otherwise this would look like the player's own crash.
  if (account && !launch.command.startsWith(program.directory) && !canRun(account, launch.command))
    throw new Error(`The account that players run as may not run ${launch.command}.`);
  const setpriv = which('setpriv');
  return {
    argv: [...(setpriv ? [setpriv, '--pdeathsig', 'KILL', ...(account ? ['--no-new-privs'] : [])] : []), ...player],
    cwd: launch.inBuild || account ? copy : program.root,
    env: { ...plainEnvironment(), ...launch.env },
    wrappers: 0,
    saysReady,
  };
}
