import { spawnSync } from 'node:child_process';
import { removeCgroup } from './cgroups.js';
import { removeLent, type LentFolder } from './lent-folder.js';
import { HAS_CPU_CLOCK, readUsage } from './usage.js';

/** A player's process has started or ended. */
export interface ProcessNote {
  readonly pid: number;
  readonly alive: boolean;
  /** The folders of its cgroup, which go when it has ended. */
  readonly cgroups?: readonly string[];
  /** Its working folder, which goes too. */
  readonly lent?: LentFolder;
}

const RETRY_MS = 10;
/** How long the end of Ludus waits for its cgroups to empty. The next run removes any that are left. */
const LAST_WAIT_MS = 2000;

const living = new Map<number, ProcessNote>();
/** Cgroups whose last processes are still dying. */
const emptying = new Set<string>();
let retry: NodeJS.Timeout | undefined;
let watching = false;
let listener: ((note: ProcessNote) => void) | undefined;

/** For a thread that can be stopped without notice: another thread then has to end its players. */
export function onProcessNote(listen: (note: ProcessNote) => void): void {
  listener = listen;
}

/** Keeps the list of players' processes, so that none outlives this one. */
export function noteProcess(note: ProcessNote): void {
  listener?.(note);
  if (note.alive) living.set(note.pid, note);
  else {
    forget(note.pid);
    removeSoon();
  }
  if (watching) return;
  watching = true;
  process.on('exit', endAll);
}

function forget(pid: number): void {
  const { cgroups = [], lent } = living.get(pid) ?? {};
  for (const folder of cgroups) emptying.add(folder);
  // A thread that has a listener leaves this to the one that listens.
  if (lent && !listener) removeLent(lent);
  living.delete(pid);
}

/** Whether none is left. */
function removeEmptied(): boolean {
  for (const folder of emptying) if (removeCgroup(folder)) emptying.delete(folder);
  return emptying.size === 0;
}

function removeSoon(): void {
  clearTimeout(retry);
  if (!removeEmptied()) retry = setTimeout(removeSoon, RETRY_MS).unref();
}

function endAll(): void {
  for (const pid of living.keys()) {
    killTree(pid);
    forget(pid);
  }
  for (let waited = 0; !removeEmptied() && waited < LAST_WAIT_MS; waited += RETRY_MS)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
}

/** Ends a process that leads its own group, with every descendant that can be found. */
export function killTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { stdio: 'ignore', windowsHide: true });
    // A lab's policy may forbid taskkill, and Wine's cannot end a tree.
    signal(pid, 'SIGKILL');
    return;
  }
  for (const target of [-pid, ...family(pid)]) signal(target, 'SIGKILL');
}

function family(pid: number): readonly number[] {
  try {
    return HAS_CPU_CLOCK ? readUsage(pid).pids : [];
  } catch {
    // We are out of descriptors, and ending the group will free some.
    return [];
  }
}

export function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended already.
  }
}
