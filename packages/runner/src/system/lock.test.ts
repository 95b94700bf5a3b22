import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { lockFolder, type FolderLock, type LockSettings } from './lock.js';

const BUSY = 'Another Ludus is at work here.';
const OTHER_PID = 4_000_000;
let folder: string;

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'ludus-lock-'));
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

async function lock(settings?: Partial<LockSettings>): Promise<FolderLock> {
  const taken = await lockFolder(folder, { busy: BUSY, ...settings });
  onTestFinished(taken.release);
  return taken;
}

/** What has come of an attempt to take the lock, so far. */
function start(): { outcome: string } {
  const attempt = { outcome: 'waiting' };
  lock().then(
    () => (attempt.outcome = 'holding'),
    (error: Error) => (attempt.outcome = `${error.name}: ${error.message}`),
  );
  return attempt;
}

/** The lock of another process, which then stands still. `tick` is what its timer does if it goes on. */
async function lockAndStop(settings?: Partial<LockSettings>): Promise<FolderLock & { tick(): void }> {
  const pid = vi.spyOn(process, 'pid', 'get').mockReturnValue(OTHER_PID);
  const timer = vi.spyOn(globalThis, 'setInterval');
  const taken = await lock(settings);
  const tick = () => timer.mock.calls[0]![0]();
  pid.mockRestore();
  vi.clearAllTimers();
  return { ...taken, tick };
}

/** Stands in for the system's answer to whether the other process exists. */
function otherProcessIs(state: 'alive' | 'dead', meanwhile?: () => void): void {
  vi.spyOn(process, 'kill').mockImplementation((pid) => {
    meanwhile?.();
    if (pid === OTHER_PID && state === 'dead') throw Object.assign(new Error('kill ESRCH'), { code: 'ESRCH' });
    return true;
  });
}

test('of two starters that both find a dead holder, one gets the lock', async () => {
  await lockAndStop();
  const attempts: { outcome: string }[] = [];
  let interrupted = false;
  otherProcessIs('dead', () => {
    if (interrupted) return;
    interrupted = true;
    attempts.push(start());
  });
  attempts.push(start());
  await vi.advanceTimersByTimeAsync(3000);
  expect(attempts.map(({ outcome }) => outcome).sort()).toEqual([expect.stringContaining(BUSY), 'holding']);
});

test('a lock counts from the moment that its file exists, with nothing in it', async () => {
  await lock();
  for (const name of readdirSync(folder)) writeFileSync(path.join(folder, name), '');
  const second = start();
  await vi.advanceTimersByTimeAsync(2000);
  expect(second.outcome).toContain(BUSY);
});

test('a second starter is told who holds the lock, and the holder keeps it', async () => {
  const first = await lock();
  await vi.advanceTimersByTimeAsync(60_000);
  const second = start();
  await vi.advanceTimersByTimeAsync(2000);
  expect(second.outcome).toBe(`InputError: ${BUSY} Wait for it, or stop it: it is process ${process.pid}.`);
  expect(first.assertHeld).not.toThrow();
});

test('a released lock leaves nothing behind, and releasing it again frees no other', async () => {
  const first = await lock();
  first.release();
  expect(readdirSync(folder)).toEqual([]);
  const second = await lock();
  first.release();
  expect(first.assertHeld).toThrow('no longer has the lock');
  expect(second.assertHeld).not.toThrow();
});

test('the lock of a killed process is taken over at once', async () => {
  await lockAndStop();
  otherProcessIs('dead');
  const next = start();
  await vi.advanceTimersByTimeAsync(0);
  expect(next.outcome).toBe('holding');
  expect(readdirSync(folder)).toHaveLength(1);
});

test('a process that stands still for ten seconds loses the lock, and learns that when it goes on', async () => {
  const onLost = vi.fn();
  const stopped = await lockAndStop({ onLost });
  otherProcessIs('alive');
  const next = start();
  await vi.advanceTimersByTimeAsync(9000);
  expect(next.outcome).toBe('waiting');
  await vi.advanceTimersByTimeAsync(3000);
  expect(next.outcome).toBe('holding');

  expect(stopped.assertHeld).toThrow(`no longer has the lock on ${folder}`);
  stopped.tick();
  expect(onLost).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ name: 'InputError' }));
  stopped.release();
  expect(readdirSync(folder)).toHaveLength(1);
});

test('a process that stands still keeps a lock that nobody else wants', async () => {
  const stopped = await lockAndStop();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(stopped.assertHeld).not.toThrow();
});

test('the process id of another machine proves nothing, so its lock is waited out', async () => {
  writeFileSync(path.join(folder, `.lock-00000000-${OTHER_PID}-00000000`), '');
  otherProcessIs('dead');
  const next = start();
  await vi.advanceTimersByTimeAsync(9000);
  expect(next.outcome).toBe('waiting');
  await vi.advanceTimersByTimeAsync(3000);
  expect(next.outcome).toBe('holding');
});

test.each([
  ['.lock', String(process.ppid)],
  ['.lock', ''],
  ['lock', ''],
])('a file %s that Ludus 0.1.0 left neither blocks nor is touched (%#)', async (name, text) => {
  writeFileSync(path.join(folder, name), text);
  (await lock()).release();
  expect(readFileSync(path.join(folder, name), 'utf8')).toBe(text);
});
