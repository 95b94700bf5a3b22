// Isolation with bubblewrap: no network, no files but the player's own and the bare runtime, and no survivors.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { which } from './which.js';

const SCRATCH_MB = 16;
/** bubblewrap itself, and the first process of the new namespace. */
export const SANDBOX_PROCESSES = 2;
export const SANDBOX_ENV = {
  PATH: '/usr/local/bin:/usr/bin:/bin',
  HOME: '/tmp',
  TMPDIR: '/tmp',
  LUDUS_SCRATCH: '/tmp',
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
}

let support: { readonly flags: readonly string[] } | { readonly problem: string } | undefined;

/** Why players cannot be isolated on this machine, and how to mend that. Undefined if they can. */
export function sandboxProblem(): string | undefined {
  support ??= probe();
  return 'problem' in support ? support.problem : undefined;
}

/** The words that run a command in the sandbox. */
export function sandboxed(cell: Cell): string[] {
  support ??= probe();
  if ('problem' in support) throw new InputError(support.problem);
  return [...support.flags, ...mounts(cell), '--'];
}

function probe(): NonNullable<typeof support> {
  if (process.platform === 'win32')
    return {
      problem:
        'The sandbox needs Linux. On Windows, run Ludus inside WSL2 (wsl --install), with bubblewrap installed there.',
    };
  if (process.platform !== 'linux')
    return {
      problem: 'The sandbox needs Linux. Run Ludus in a Linux virtual machine, with bubblewrap installed there.',
    };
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
    const { status, stderr } = spawnSync(bwrap, [...flags.slice(1), ...cell, '--', 'true'], {
      encoding: 'utf8',
      env: SANDBOX_ENV,
      timeout: 30_000,
    });
    if (status === 0) return { flags };
    complaint = stderr?.trim() ?? '';
  }
  const cure =
    "It needs version 0.7 or later, and user namespaces, which containers and Ubuntu's AppArmor profile may forbid.";
  return { problem: `bubblewrap is installed, but cannot make a sandbox here (${complaint}). ${cure}` };
}

let systemMounts: string[] | undefined;

function mounts({ directory, cwd, runtime, building }: Cell): string[] {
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
    ...[
      '--proc',
      '/proc',
      '--dev',
      '/dev',
      '--size',
      String((building ? 256 : SCRATCH_MB) * 2 ** 20),
      '--tmpfs',
      '/tmp',
    ],
    ...extra.flatMap((file) => ['--ro-bind', file, file]),
    ...hidden.flatMap((folder) => ['--tmpfs', folder, '--remount-ro', folder]),
    ...[building ? '--bind' : '--ro-bind', directory, directory],
    ...['--chdir', cwd, '--remount-ro', '/dev', '--remount-ro', '/'],
  ];
}
