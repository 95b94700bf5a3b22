// One writer for a folder. Each starter makes a claim, which is an empty file with a name that is never used again, and
// holds the lock if it then finds no other. Clearing away a dead claim can therefore never remove a newer one, as it
// can where all starters share one name.
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { existsSync, readdirSync, readlinkSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { InputError } from '@ludus/core';

const CLAIM = /^\.lock-(?<machine>[0-9a-f]{8})-(?<pid>\d+)-[0-9a-f]{8}$/;
/** How often the holder touches its claim, to show that it is running. */
const TOUCH_MS = 1000;
/** A claim that is watched for this long, and is not touched, has been abandoned. */
const ABANDONED_MS = 10_000;

export interface LockSettings {
  /** The first sentence of the refusal: "Another Ludus is grading into results." */
  readonly busy: string;
  /** For a holder that cannot call `assertHeld` before each write: called once, soon after the lock has been lost. */
  onLost?(error: InputError): void;
}

export interface FolderLock {
  /** Throws if the lock is gone. Call it before each write: a process that stands still, as after Ctrl-Z, can lose it. */
  assertHeld(): void;
  release(): void;
}

interface Claim {
  readonly file: string;
  readonly pid: number;
  /** Whether `pid` means anything on this machine. */
  readonly isLocal: boolean;
  readonly touchedAt: number;
}

/**
 * Makes the caller the only writer in a folder, which has to exist, and refuses if a running process is that already.
 * A holder that was killed on this machine is replaced at once, and any other after ten seconds of silence.
 */
export async function lockFolder(folder: string, settings: LockSettings): Promise<FolderLock> {
  const watched = new Map<string, { readonly touchedAt: number; readonly since: number }>();
  // Pauses are added up in place of reading a clock, which another machine may not share and which jumps after sleep.
  for (let waited = 0; ;) {
    for (const { file, pid, isLocal, touchedAt } of claimsIn(folder)) {
      const first = watched.get(file) ?? { touchedAt, since: waited };
      watched.set(file, first);
      if (touchedAt !== first.touchedAt)
        throw new InputError(
          `${settings.busy} Wait for it, or stop it: it is process ${pid}${isLocal ? '' : ' on another machine'}.`,
        );
      if ((isLocal && !isRunning(pid)) || waited - first.since >= ABANDONED_MS) rmSync(file, { force: true });
    }
    const own = claimAlone(folder);
    if (own !== undefined) return hold(folder, own, settings);
    // The pause varies, so that two starters who gave way to each other do not meet again.
    const pause = randomInt(50, 150);
    await new Promise((resolve) => setTimeout(resolve, pause));
    waited += pause;
  }
}

/** The file of a new claim, or undefined if there is another claim to give way to. */
function claimAlone(folder: string): string | undefined {
  const own = path.resolve(folder, `.lock-${machineId()}-${process.pid}-${randomBytes(4).toString('hex')}`);
  writeFileSync(own, '', { flag: 'wx' });
  if (claimsIn(folder).every(({ file }) => file === own)) return own;
  rmSync(own, { force: true });
  return undefined;
}

function hold(folder: string, file: string, { onLost }: LockSettings): FolderLock {
  const lost = (): InputError =>
    new InputError(
      `This Ludus no longer has the lock on ${folder}, so it has stopped writing there. Another may have taken over while this one was suspended.`,
    );
  const timer = setInterval(() => {
    if (touch(file)) return;
    release();
    onLost?.(lost());
  }, TOUCH_MS).unref();
  function release(): void {
    clearInterval(timer);
    process.off('exit', release);
    rmSync(file, { force: true });
  }
  process.once('exit', release);
  return {
    assertHeld() {
      if (!touch(file)) throw lost();
    },
    release,
  };
}

/** Says whether the claim is still there. A disk's passing failure does not end a lock. */
function touch(file: string): boolean {
  try {
    utimesSync(file, new Date(), new Date());
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT';
  }
}

function claimsIn(folder: string): Claim[] {
  return readdirSync(folder).flatMap((name) => {
    const { machine, pid } = CLAIM.exec(name)?.groups ?? {};
    const file = path.resolve(folder, name);
    const stats = pid === undefined ? undefined : statSync(file, { throwIfNoEntry: false });
    return stats ? { file, pid: Number(pid), isLocal: machine === machineId(), touchedAt: stats.mtimeMs } : [];
  });
}

/** Containers can share a host's name and its folders, but each numbers its own processes. */
function machineId(): string {
  const namespace = existsSync('/proc/self/ns/pid') ? readlinkSync('/proc/self/ns/pid') : '';
  return createHash('sha256').update(`${hostname()} ${namespace}`).digest('hex').slice(0, 8);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
