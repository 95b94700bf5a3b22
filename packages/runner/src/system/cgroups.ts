// Where this machine lets Ludus make cgroups, which is only ever beneath its own, and their removal.
import { spawnSync } from 'node:child_process';
import { readFileSync, readlinkSync, rmdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { threadId } from 'node:worker_threads';
import { Cgroup, type Branch, type Branches } from './cgroup.js';
import { list, read, statFields, unlessGone } from './kernel-files.js';

/** The maker's namespace, process and starting time, which together never repeat; then its thread and a count. */
const NAME = /^ludus-(\d+)-(\d+)-(\d+)-\d+-\d+$/;
const DAY_MS = 86_400_000;
const PROBE_BYTES = 2 ** 26;

let usable: Branches | undefined;
let made = 0;

/** What cgroups can count here. `LUDUS_CGROUPS=off` makes that nothing. */
export function usableBranches(): Branches {
  if (process.platform !== 'linux' || process.env.LUDUS_CGROUPS === 'off') return {};
  if (!usable) {
    const whole = (file: string): string => unlessGone(() => readFileSync(file, 'utf8')) ?? '';
    const own = ownBranches(whole('/proc/self/cgroup'), whole('/proc/self/mountinfo'));
    usable = { cpu: own.cpu.find((cpu) => works({ cpu })), memory: own.memory.find((memory) => works({ memory })) };
    for (const branch of [usable.cpu, usable.memory]) if (branch) removeStale(branch.folder);
  }
  return usable;
}

/** A new cgroup for one sandbox, if this machine has any to give. */
export function openCgroup(memoryBytes: number): Cgroup | undefined {
  const cgroup = new Cgroup(usableBranches(), newName());
  if (cgroup.folders.length === 0) return undefined;
  try {
    cgroup.create(memoryBytes);
    return cgroup;
  } catch (error) {
    cgroup.folders.forEach(removeCgroup);
    throw error;
  }
}

/** False while it still holds a process. */
export function removeCgroup(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'EBUSY';
  }
}

/** The cgroups that a process is in, best first, from its `cgroup` and `mountinfo` files. */
export function ownBranches(memberships: string, mountinfo: string): { cpu: Branch[]; memory: Branch[] } {
  const find = (version: 1 | 2, controller: string): Branch[] => {
    const own = [...memberships.matchAll(/^\d+:([^:\n]*):(\/.*)$/gm)].find(([, names = '']) =>
      names.split(',').includes(controller),
    )?.[2];
    if (own === undefined || own.split('/').includes('..')) return [];
    const mounts = mountinfo.matchAll(/^\S+ \S+ \S+ (\S+) (\S+) .* - (cgroup2?) \S+ (\S+)$/gm);
    return [...mounts].flatMap(([, root = '', point = '', type, options = '']) => {
      const fits = version === 2 ? type === 'cgroup2' : type === 'cgroup' && options.split(',').includes(controller);
      const within = path.posix.relative(root, own);
      return fits && !within.startsWith('..') ? [{ version, folder: path.posix.join(point, within) }] : [];
    });
  };
  const unified = find(2, '');
  // Version 2 always counts time. It counts memory only if our cgroup hands that down, which is not ours to change.
  const handsDown = ({ folder }: Branch): boolean => /\bmemory\b/.test(read(`${folder}/cgroup.subtree_control`));
  return { cpu: [...find(1, 'cpuacct'), ...unified], memory: [...find(1, 'memory'), ...unified.filter(handsDown)] };
}

/** Removes what a Ludus that was killed has left. The kernel refuses to remove one that is in use. */
export function removeStale(parent: string): void {
  for (const name of list(parent)) {
    const [, namespace, pid = '', started] = NAME.exec(name) ?? [];
    if (namespace === undefined) continue;
    const folder = path.join(parent, name);
    // Whether a process of another container lives cannot be seen from here.
    const isStale =
      namespace === ownNamespace()
        ? startOf(pid) !== started
        : Date.now() - (unlessGone(() => statSync(folder).mtimeMs) ?? 0) > DAY_MS;
    if (isStale) removeCgroup(folder);
  }
}

function works(parents: Branches): boolean {
  const cgroup = new Cgroup(parents, newName());
  const enters = (): boolean => {
    cgroup.create(PROBE_BYTES);
    const [command = '', ...args] = cgroup.entrance;
    const { status, error } = spawnSync(command, [...args, '/bin/sh', '-c', ':'], { stdio: 'ignore', env: {} });
    if (error) throw error;
    // Some container runtimes only imitate the folders.
    const counts = parents.cpu ? cgroup.cpuMs() !== 0 : read(`${cgroup.folders[0]}/memory.stat`).includes('shmem');
    return status === 0 && counts;
  };
  try {
    return unlessGone(enters) ?? false;
  } finally {
    cgroup.folders.forEach(removeCgroup);
  }
}

function newName(): string {
  return ['ludus', ownNamespace(), process.pid, startOf('self'), threadId, made++].join('-');
}

function ownNamespace(): string {
  return unlessGone(() => readlinkSync('/proc/self/ns/pid').replace(/\D/g, '')) ?? '0';
}

function startOf(pid: string): string | undefined {
  return statFields(`/proc/${pid}/stat`)[19];
}
