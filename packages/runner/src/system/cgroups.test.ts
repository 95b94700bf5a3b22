// Folders stand in for the kernel's here, so that both versions are tried on any machine.
import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { Cgroup } from './cgroup.js';
import { ownBranches, removeStale } from './cgroups.js';
import { statFields } from './kernel-files.js';

const MB = 2 ** 20;
const mount = (point: string, type: string, options: string, root = '/'): string =>
  `33 32 0:30 ${root} ${point} rw,relatime shared:9 - ${type} ${type} ${options}\n`;

function cgroupOf(version: 1 | 2, files: Record<string, string>): Cgroup {
  const branch = {
    version,
    folder: folder(Object.fromEntries(Object.entries(files).map(([name, text]) => [`it/${name}`, text]))),
  };
  return new Cgroup({ cpu: branch, memory: branch }, 'it');
}

it('finds its own cgroups on a hybrid machine, and in a container that is shown only its part', () => {
  const mounts =
    mount('/c/cpu', 'cgroup', 'rw,cpu,cpuacct') +
    mount('/c/memory', 'cgroup', 'rw,memory', '/box') +
    mount('/c/unified', 'cgroup2', 'rw');
  expect(ownBranches('4:memory:/box/job\n2:cpu,cpuacct:/a\n0::/b\n', mounts)).toEqual({
    cpu: [
      { version: 1, folder: '/c/cpu/a' },
      { version: 2, folder: '/c/unified/b' },
    ],
    memory: [{ version: 1, folder: '/c/memory/job' }],
  });
  expect(ownBranches('4:memory:/elsewhere\n0::/../b\n', mounts)).toEqual({ cpu: [], memory: [] });
});

it('counts memory with version 2 only where that is handed down', () => {
  const root = folder({ 'yes/cgroup.subtree_control': 'cpu memory\n', 'no/cgroup.subtree_control': '\n' });
  const memoryIn = (name: string) => ownBranches(`0::/${name}\n`, mount(root, 'cgroup2', 'rw')).memory;
  expect([memoryIn('yes'), memoryIn('no')]).toEqual([[{ version: 2, folder: `${root}/yes` }], []]);
});

it('reads time and memory in both versions, and leaves out cached files', () => {
  const one = cgroupOf(1, {
    'cpuacct.usage': '5000000\n',
    'memory.stat': `cache ${900 * MB}\nrss ${10 * MB}\nrss_huge ${MB}\nshmem ${20 * MB}\ntotal_rss ${10 * MB}\n`,
    'memory.kmem.usage_in_bytes': `${MB}\n`,
  });
  const two = cgroupOf(2, {
    'cpu.stat': 'usage_usec 5000\nuser_usec 4000\n',
    'memory.stat': `anon ${10 * MB}\nfile ${900 * MB}\nkernel ${4 * MB}\nshmem ${20 * MB}\nslab_reclaimable ${3 * MB}\n`,
  });
  expect([one.cpuMs(), one.memoryMb(), two.cpuMs(), two.memoryMb()]).toEqual([5, 31, 5, 31]);
});

it('does not take a machine that ran short of memory for a player that did', () => {
  const one = (most: number) =>
    cgroupOf(1, {
      'memory.oom_control': 'oom_kill 1\n',
      'memory.limit_in_bytes': '1000',
      'memory.max_usage_in_bytes': `${most}`,
    });
  const two = (own: number) => cgroupOf(2, { 'memory.events': `oom ${own}\noom_kill 1\n` });
  expect([one(1000), one(300), two(1), two(0)].map((it) => it.ranOutOfMemory())).toEqual([true, false, true, false]);
});

it('sets a cap in the folder that it makes, and nowhere else', () => {
  const branch = { version: 2, folder: folder() } as const;
  new Cgroup({ cpu: branch, memory: branch }, 'it').create(MB);
  expect(readdirSync(branch.folder, { recursive: true })).toEqual(['it', path.join('it', 'memory.max')]);
  expect(readFileSync(path.join(branch.folder, 'it/memory.max'), 'utf8')).toBe(String(MB));
});

it.runIf(existsSync('/proc/self/ns/pid'))('removes only what a Ludus that has ended made', () => {
  const namespace = readlinkSync('/proc/self/ns/pid').replace(/\D/g, '');
  const ours = `ludus-${namespace}-${process.pid}`;
  const kept = [`${ours}-${statFields('/proc/self/stat')[19]}-0-0`, 'ludus-1-2-3-0-0', 'ludus-arena.service'];
  const parent = folder();
  for (const name of [...kept, `${ours}-1-0-0`, 'ludus-1-2-3-0-1']) mkdirSync(path.join(parent, name));
  utimesSync(path.join(parent, 'ludus-1-2-3-0-1'), 1, 1);
  removeStale(parent);
  expect(readdirSync(parent).sort()).toEqual(kept.sort());
});
