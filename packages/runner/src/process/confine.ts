import path from 'node:path';
import { InputError } from '@ludus/core';
import { canRun } from '../system/account.js';
import { atFixedAddresses } from '../system/addresses.js';
import type { Launch } from '../languages/language.js';
import type { Conditions } from '../portable/limits.js';
import type { Program } from '../portable/types.js';
import type { Cgroup } from '../system/cgroup.js';
import { openCgroup } from '../system/cgroups.js';
import { read } from '../system/kernel-files.js';
import { lendFolder, type LentFolder } from '../system/lent-folder.js';
import { PLACES, SANDBOX_ENV, SANDBOX_PROCESSES, sandboxed, sandboxFilter, userList } from '../system/sandbox.js';
import { which } from '../system/which.js';
import { WorkingCopy } from './working-copy.js';

export interface Command {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** How many processes of the sandbox's own come before the player's. */
  readonly wrappers: number;
  /** Whether it writes to READY_FD once every protection is in place, which is before any code of the player's runs. */
  readonly saysReady: boolean;
  /** What it has to be given on the descriptors after READY_FD, in order. */
  readonly inputs?: readonly Buffer[];
  /** What it puts at PLACES.work, or else in `lent`, before it is ready. */
  readonly copy?: WorkingCopy;
  /** Made for this command, and for its caller to remove. */
  readonly lent?: LentFolder;
  /** Made for this command, and for its caller to remove. */
  readonly cgroup?: Cgroup;
}

export const READY_FD = 5;
const [USERS_FD, FILTER_FD] = [READY_FD + 1, READY_FD + 2];
const SAY_READY = `echo >&${READY_FD} && exec "$@" ${READY_FD}>&-`;
const MAKE_LENT_COPY = 'cp -RP "$1/." "$2" && cd "$2/source" && shift 2';
const MAKE_COPY = `cp -RP ${PLACES.original}/. ${PLACES.work}`;

/** Room between the limit that gives the verdict and the one at which the kernel refuses memory. */
const HARD_MARGIN_MB = 256;
/** After Node 22, each thread that runs code reserves 512 MB for it, which the kernel counts though it is never used. */
const NODE_RESERVE_MB = parseInt(process.versions.node, 10) > 22 ? 3 * 512 : 0;
/** Processes and threads at which the kernel refuses more. It counts for each sandbox or account apart, so it is set only there. */
const HARD_TASKS = 256;
/** Open files in each process. It bounds what pipes can hold, and our search for memory files. */
const HARD_FILES = 4096;
/** Linux's usual size. How deep a player can recurse must not depend on the shell that started Ludus. */
const STACK_BYTES = 8 * 2 ** 20;
const INHERITED = ['PATH', 'PATHEXT', 'ComSpec', 'SystemRoot', 'TEMP', 'TMP', 'TMPDIR'];

/** The little of our own environment that a player's process gets. */
function plainEnvironment(): Record<string, string> {
  const inherited = INHERITED.flatMap((name) => (process.env[name] === undefined ? [] : [[name, process.env[name]]]));
  return { ...Object.fromEntries(inherited), LANG: 'C.UTF-8' };
}

/** Nobody can be given more than we may have. */
function atMost(wanted: number, limit: 'open files' | 'stack size'): number {
  const ours = new RegExp(`^Max ${limit} +\\S+ +(\\d+)`, 'm').exec(read('/proc/self/limits'))?.[1];
  return Math.min(wanted, Number(ours ?? Infinity));
}

/** With less than is due, the user's own code may still be tried, but nobody else's is judged. */
function stackBytes({ recipe }: Program): number {
  const bytes = atMost(STACK_BYTES, 'stack size');
  if (bytes < STACK_BYTES && recipe.foreign)
    throw new InputError(
      `Players get a stack of ${STACK_BYTES / 1024} KB, and this terminal allows only ${bytes / 1024} KB. Run Ludus in a new terminal, in which "ulimit -s" has not been lowered.`,
    );
  return bytes;
}

/** The words of a command, for a player that finds the folder `from` at `to`. */
function moved(words: readonly string[], from: string | undefined, to: string): readonly string[] {
  if (from === undefined) return words;
  return words.map((word) => (`${word}/`.startsWith(`${from}/`) ? to + word.slice(from.length) : word));
}

/** The command that starts a player under the protections that this machine has. */
export function confine(program: Program, launch: Launch, { limits, sandbox, account, debug }: Conditions): Command {
  const prlimit = which('prlimit');
  const mayBeNode = launch.command === process.execPath || program.language === 'command';
  const dataBytes =
    (limits.memoryMb + launch.overheadMb + HARD_MARGIN_MB + (mayBeNode ? NODE_RESERVE_MB : 0)) * 2 ** 20;
  const limited =
    prlimit && !debug
      ? [
          prlimit,
          `--data=${dataBytes}`,
          '--core=0',
          `--nofile=${atMost(HARD_FILES, 'open files')}`,
          `--stack=${stackBytes(program)}`,
          ...(sandbox || account ? [`--nproc=${HARD_TASKS + limits.processes}`] : []),
        ]
      : [];
  const saysReady = sandbox || limited.length > 0;
  const fixed = launch.fixedAddresses ? atFixedAddresses() : [];
  const after = (script: string): string[] => [
    ...limited,
    ...fixed,
    ...(saysReady ? ['/bin/sh', '-c', script, 'sh'] : []),
  ];
  const words = [launch.command, ...launch.args];
  const source = path.join(program.directory, 'source');
  if (sandbox) {
    const copy = WorkingCopy.of(source);
    const player = [
      ...after(copy ? `${MAKE_COPY} && ${SAY_READY}` : SAY_READY),
      ...moved(moved(words, program.directory, PLACES.build), launch.kit, PLACES.kit),
    ];
    const cell = {
      directory: program.directory,
      cwd: PLACES.work,
      player: { kit: launch.kit, copyBytes: copy?.bytes, usersFrom: USERS_FD, hasTester: launch.isTester },
      runtime: [...launch.runtime, ...limited.slice(0, 1), ...fixed.slice(0, 1)],
    };
    const filter = sandboxFilter(launch.isTester);
    const walls = sandboxed(cell, filter && FILTER_FD);
    const cgroup = debug ? undefined : openCgroup(dataBytes + (copy?.bytes ?? 0));
    return {
      argv: [...(cgroup?.entrance ?? []), ...walls, ...player],
      cwd: '/',
      env: { ...SANDBOX_ENV, LANG: 'C.UTF-8', ...launch.env },
      wrappers: SANDBOX_PROCESSES,
      saysReady,
      inputs: [userList(account?.uid, account?.gid), ...(filter ? [filter] : [])],
      copy,
      cgroup,
    };
  }
  // Otherwise this would look like the player's own crash.
  if (account && !launch.command.startsWith(program.directory) && !canRun(account, launch.command))
    throw new Error(`The account that players run as may not run ${launch.command}.`);
  // The account may not write in the cache.
  const copy = account && saysReady ? WorkingCopy.of(program.directory) : undefined;
  const lent = account && copy && lendFolder(account);
  const player = lent
    ? [
        ...after(`${MAKE_LENT_COPY} && ${SAY_READY}`),
        program.directory,
        lent.folder,
        ...moved(words, program.directory, lent.folder),
      ]
    : [...after(SAY_READY), ...words];
  const setpriv = which('setpriv');
  return {
    argv: [...(setpriv ? [setpriv, '--pdeathsig', 'KILL', ...(account ? ['--no-new-privs'] : [])] : []), ...player],
    cwd: launch.inBuild || account ? source : program.root,
    env: { ...plainEnvironment(), ...launch.env },
    wrappers: 0,
    saysReady,
    copy,
    lent,
  };
}
