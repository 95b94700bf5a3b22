// What goes wrong on a machine. Each trouble touches only the run that it is given, and the folders made for that.
import { spawn, spawnSync } from 'node:child_process';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statfsSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const DISK_MB = 256;

/** For what may have gone by the time that it is looked at. */
function attempt(step, otherwise) {
  try {
    return step();
  } catch {
    return otherwise;
  }
}

/** The process and all below it. */
export function familyOf(pid) {
  const tasks = attempt(() => readdirSync(`/proc/${pid}/task`), []);
  const children = tasks.flatMap(
    (task) => attempt(() => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8'), '').match(/\d+/g) ?? [],
  );
  return [pid, ...children.flatMap((child) => familyOf(Number(child)))];
}

const signal = (pid, name) => attempt(() => process.kill(pid, name));

/** A small disk of its own, so that filling it harms nothing else. It gives the way to remove it. */
export function mountSmallDisk(folder) {
  mkdirSync(folder);
  const { status, stderr } = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_MB}m`, 'tmpfs', folder], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`This benchmark needs Linux and root, to mount a small disk. ${stderr}`);
  return () => spawnSync('umount', ['--lazy', folder]);
}

/** Processes that only use the processor, and that end with this one. It gives the way to end them sooner. */
export function startLoad(count) {
  const loop = 'while kill -0 $PPID 2>/dev/null; do :; done';
  const loops = Array.from({ length: count }, () => spawn('sh', ['-c', loop], { stdio: 'ignore' }));
  return () => loops.forEach((one) => one.kill('SIGKILL'));
}

async function stopFor(pids, ms) {
  for (const pid of pids) signal(pid, 'SIGSTOP');
  await sleep(ms);
  for (const pid of pids) signal(pid, 'SIGCONT');
}

function damage(file, random) {
  const content = readFileSync(file);
  const way = random.pick(['cut', 'empty', 'remove', 'change']);
  if (way === 'remove') return rmSync(file);
  if (way !== 'change' || content.length === 0) return truncateSync(file, way === 'cut' ? content.length >> 1 : 0);
  content[random.int(content.length)] ^= 1;
  return writeFileSync(file, content);
}

/** The files under a folder. Those written last come last, and are the likeliest to be in use. */
function filesIn(folder) {
  return attempt(() => readdirSync(folder, { recursive: true, withFileTypes: true }), [])
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .map((file) => ({ file, at: attempt(() => statSync(file).mtimeMs, 0) }))
    .sort((a, b) => a.at - b.at)
    .map(({ file }) => file);
}

/** By name: its weight among the troubles, and what it does to a run that is `{ pid, disk, cache, out }`. */
export const TROUBLES = {
  'a player or compiler killed': [
    8,
    ({ pid }, random) => {
      const below = familyOf(pid).slice(1);
      if (below.length > 0) signal(random.pick(below), random.pick(['SIGKILL', 'SIGKILL', 'SIGTERM', 'SIGINT']));
    },
  ],
  'Ludus killed': [1, ({ pid }) => signal(pid, 'SIGKILL')],
  'Ludus stopped': [1, ({ pid }, random) => stopFor([pid], 1000 + random.int(5000))],
  'everything stopped': [1, ({ pid }, random) => stopFor(familyOf(pid), 1000 + random.int(5000))],
  'the disk filled': [
    2,
    async ({ disk }, random) => {
      const { bavail, bsize } = statfsSync(disk);
      const filler = path.join(disk, 'filler');
      attempt(() => writeFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - random.int(100_000)))));
      await sleep(500 + random.int(3000));
      rmSync(filler, { force: true });
    },
  ],
  'builds damaged': [
    4,
    ({ cache }, random) => {
      const files = filesIn(cache);
      for (const some of [files, files.slice(-30), files.slice(-30)])
        if (some.length > 0) attempt(() => damage(random.pick(some), random));
    },
  ],
  'a finished grade damaged': [
    2,
    ({ out }, random) => {
      const files = filesIn(path.join(out, 'graded'));
      if (files.length > 0) attempt(() => damage(random.pick(files), random));
    },
  ],
};
