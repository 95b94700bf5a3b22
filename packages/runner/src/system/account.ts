// Where there is no sandbox but Ludus is root, other people's code runs under an account that has no rights.
import { spawnSync } from 'node:child_process';
import { lchownSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Account } from '../portable/types.js';
import { signal } from './reaper.js';

/** Lets the account write to a folder for one job. None of its processes outlives the job. */
export async function lend<T>(folder: string, account: Account | undefined, job: () => Promise<T>): Promise<T> {
  if (!account) return job();
  const { uid, gid } = lstatSync(folder);
  handOver(folder, account);
  try {
    return await job();
  } finally {
    endProcessesOf(account);
    handOver(folder, { uid, gid });
  }
}

export function canRun(account: Account, program: string): boolean {
  return spawnSync('test', ['-x', program], { ...account }).status === 0;
}

function handOver(file: string, owner: Account): void {
  lchownSync(file, owner.uid, owner.gid);
  if (lstatSync(file).isDirectory()) for (const name of readdirSync(file)) handOver(path.join(file, name), owner);
}

function endProcessesOf({ uid, gid }: Account): void {
  const ids = new RegExp(`^Uid:\\t${uid}\\t.*\\nGid:\\t${gid}\\t`, 'm');
  const ended = new Set<string>();
  // One may have started another just before its end.
  for (let before = -1; before < ended.size;) {
    before = ended.size;
    for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name) && ids.test(statusOf(name)))) {
      signal(Number(pid), 'SIGKILL');
      ended.add(pid);
    }
  }
}

function statusOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/status`, 'latin1');
  } catch {
    // It has ended already.
    return '';
  }
}
