// Isolation with bubblewrap: no network, no files but the player's own and the bare runtime, and no survivors.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { callFilter } from './call-filter.js';
import { adviceForComplaint, adviceForSystem } from './sandbox-advice.js';
import { which } from './which.js';

const SCRATCH_MB = 16;
const USER = 'player';
/** bubblewrap itself, and the first process of the new namespace. */
export const SANDBOX_PROCESSES = 2;
export const SANDBOX_ENV = {
  PATH: '/usr/local/bin:/usr/bin:/bin',
  HOME: '/tmp',
  TMPDIR: '/tmp',
  USER,
  LOGNAME: USER,
  LUDUS_SCRATCH: '/tmp',
};

/** Where a player finds things, wherever the cache is. So no path of this machine's can reach it, or change a result. */
export const PLACES = {
  build: '/sandbox/player',
  work: '/sandbox/player/source',
  original: '/sandbox/original',
  kit: '/sandbox/kit',
  sharedMemory: '/dev/shm',
};

/** Not all of /usr: containers often keep the project itself in /usr/src. */
const SYSTEM = [
  ...['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'include', 'share'].flatMap((name) => [
    `/${name}`,
    `/usr/${name}`,
    `/usr/local/${name}`,
  ]),
  '/etc/alternatives',
  '/etc/ld.so.cache',
];

export interface Cell {
  /** The player's own folder. */
  readonly directory: string;
  readonly cwd: string;
  readonly runtime: readonly string[];
  /** For a build: its folder can be written, and it has more scratch space. */
  readonly building?: boolean;
  /** For a player: `directory` is its build, and is shown at PLACES. */
  readonly player?: {
    readonly kit?: string;
    /** Makes PLACES.work an empty folder with room for a copy of this size. Otherwise it is read-only. */
    readonly copyBytes?: number;
    /** The descriptor that gives `userList()`. */
    readonly usersFrom: number;
    /** Makes /proc read-only, so that the program under test cannot write to its tester's memory. */
    readonly hasTester?: boolean;
  };
}

/** The sandbox's /etc/passwd, which names nobody but the player. */
export function userList(uid = process.getuid?.(), gid = process.getgid?.()): Buffer {
  return Buffer.from(`${USER}:x:${uid}:${gid}::${SANDBOX_ENV.HOME}:/bin/sh\n`);
}

let support: { readonly flags: readonly string[]; readonly filter?: Buffer } | { readonly problem: string } | undefined;

/** Why players cannot be isolated on this machine, and how to mend that. Undefined if they can. */
export function sandboxProblem(): string | undefined {
  support ??= probe();
  return 'problem' in support ? support.problem : undefined;
}

/** The filter of system calls, if the sandbox can have one here. */
export function sandboxFilter(hasTester = false): Buffer | undefined {
  support ??= probe();
  return 'problem' in support ? undefined : support.filter && callFilter(hasTester);
}

/** The words that run a command in the sandbox. With `filterFrom`, that descriptor has to give `sandboxFilter()`. */
export function sandboxed(cell: Cell, filterFrom?: number): string[] {
  support ??= probe();
  if ('problem' in support) throw new InputError(support.problem);
  const filter = filterFrom === undefined ? [] : ['--seccomp', String(filterFrom)];
  return [...support.flags, ...filter, ...mounts(cell), '--'];
}

function probe(): NonNullable<typeof support> {
  if (process.platform !== 'linux') return { problem: adviceForSystem(process.platform) };
  const bwrap = which('bwrap');
  if (!bwrap)
    return {
      problem: 'The sandbox needs bubblewrap, which is not installed. On Debian or Ubuntu: sudo apt install bubblewrap',
    };
  const basic = [bwrap, '--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
  let complaint = '';
  // Versions before 0.8 cannot forbid further user namespaces.
  for (const flags of [[...basic, '--unshare-user', '--disable-userns'], basic]) {
    const cell = mounts({ directory: '/usr/bin', cwd: '/', runtime: [] });
    for (const filter of new Set([callFilter(), undefined])) {
      const args = [...flags.slice(1), ...(filter ? ['--seccomp', '0'] : []), ...cell, '--', 'true'];
      const { status, stderr } = spawnSync(bwrap, args, { input: filter, env: SANDBOX_ENV, timeout: 30_000 });
      if (status === 0) return { flags, filter };
      complaint = String(stderr ?? '').trim();
    }
  }
  return { problem: adviceForComplaint(bwrap, complaint) };
}

function scratchAt(folder: string, bytes: number): string[] {
  return ['--size', String(bytes), '--tmpfs', folder];
}

function playerMounts(build: string, { kit, copyBytes, usersFrom }: NonNullable<Cell['player']>): string[] {
  return [
    ...['--file', String(usersFrom), '/etc/passwd'],
    ...['--ro-bind', build, PLACES.build],
    ...(kit === undefined ? [] : ['--ro-bind', kit, PLACES.kit]),
    ...(copyBytes === undefined
      ? []
      : [
          ...['--ro-bind', path.join(build, 'source'), PLACES.original],
          ...scratchAt(PLACES.work, copyBytes + SCRATCH_MB * 2 ** 20),
        ]),
  ];
}

let systemMounts: string[] | undefined;

function mounts({ directory, cwd, runtime, building, player }: Cell): string[] {
  systemMounts ??= SYSTEM.filter(existsSync).flatMap((folder) =>
    lstatSync(folder).isSymbolicLink() ? ['--symlink', readlinkSync(folder), folder] : ['--ro-bind', folder, folder],
  );
  const within = (folder: string, file: string): boolean => `${file}/`.startsWith(`${folder}/`);
  const extra = runtime.filter(
    (file) =>
      existsSync(file) && !['/', '/usr', '/usr/local'].includes(file) && !SYSTEM.some((folder) => within(folder, file)),
  );
  // A Ludus that is installed for the whole machine has the reference bots in it.
  const hidden = [
    ...new Set(['/usr/lib', '/usr/local/lib', ...extra, ...extra.map((folder) => path.join(folder, 'lib'))]),
  ]
    .map((folder) => path.join(folder, 'node_modules'))
    .filter(existsSync);
  return [
    ...systemMounts,
    ...['--proc', '/proc', '--dev', '/dev'],
    ...scratchAt('/tmp', (building ? 256 : SCRATCH_MB) * 2 ** 20),
    ...scratchAt(PLACES.sharedMemory, SCRATCH_MB * 2 ** 20),
    ...extra.flatMap((file) => ['--ro-bind', file, file]),
    ...hidden.flatMap((folder) => ['--tmpfs', folder, '--remount-ro', folder]),
    ...(player ? playerMounts(directory, player) : [building ? '--bind' : '--ro-bind', directory, directory]),
    ...(player?.hasTester ? ['--remount-ro', '/proc'] : []),
    ...['--chdir', cwd, '--remount-ro', '/dev', '--remount-ro', '/'],
  ];
}
