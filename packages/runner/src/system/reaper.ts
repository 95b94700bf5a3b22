import { spawnSync } from 'node:child_process';
import { HAS_CPU_CLOCK, readUsage } from './usage.js';

/** A player's process has started or ended. */
export interface ProcessNote {
  readonly pid: number;
  readonly alive: boolean;
}

const living = new Set<number>();
let watching = false;
let listener: ((note: ProcessNote) => void) | undefined;

/** For a thread that can be stopped without notice: another thread then has to end its players. */
export function onProcessNote(listen: (note: ProcessNote) => void): void {
  listener = listen;
}

/** Keeps the list of players' processes, so that none outlives this one. */
export function noteProcess(note: ProcessNote): void {
  listener?.(note);
  if (note.alive) living.add(note.pid);
  else living.delete(note.pid);
  if (watching) return;
  watching = true;
  process.on('exit', () => living.forEach(killTree));
}

/** Ends a process that leads its own group, with every descendant that can be found. */
export function killTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { stdio: 'ignore', windowsHide: true });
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
