// Runs a compiler, or any other step of a build, within limits.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { statfsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Account } from '../portable/types.js';
import { watch, type CompilerLimits, type Excess } from './watch.js';
import { spawnProgram } from './spawn.js';
import { which } from './which.js';

const MAX_PRINTED = 200_000;
const SPARE_BYTES = 2 ** 20;
/** How long to wait for the last output of a command that has ended, and has left a child behind. */
const LINGER_MS = 2000;

export interface CompilerJob {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly limits: CompilerLimits;
  /** The words that put it in the sandbox. */
  readonly cell?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  readonly account?: Account;
  readonly input?: string;
}

export interface CompilerRun {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  /** The start of it. */
  readonly printed: string;
  readonly excess?: Excess;
  /** At some moment, the disk of its folder was all but full. */
  readonly wasDiskFull: boolean;
}

/** The words that have the kernel refuse memory, well after the watch should have given its verdict. */
export function hardLimits({ memoryMb }: CompilerLimits, ...others: string[]): string[] {
  const prlimit = which('prlimit');
  return prlimit ? [prlimit, `--data=${(2 * memoryMb + 1024) * 2 ** 20}`, '--core=0', ...others] : [];
}

export async function runCompiler(job: CompilerJob): Promise<CompilerRun> {
  const { cwd, env, account, limits, cell = [] } = job;
  const confined = cell.length > 0 || account ? [`--fsize=${2 ** 28}`, '--nproc=256'] : [];
  const [program = '', ...args] = [
    ...cell,
    ...hardLimits(limits, `--cpu=${2 * limits.cpuSeconds + 10}`, ...confined),
    ...job.argv,
  ];
  const child = spawnProgram(program, args, { cwd, env, ...account, windowsHide: true });
  await once(child, 'spawn');
  let printed = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text: string) => (printed += text.slice(0, MAX_PRINTED - printed.length)));
  // It need not read what it is given.
  child.stdin?.on('error', () => undefined).end(job.input);
  let wasDiskFull = false;
  const endWatch = watch(child.pid as number, limits, () => (wasDiskFull ||= isFull(cwd)));
  child.once('exit', () =>
    setTimeout(
      () => setImmediate(() => [child.stdout, child.stderr].map((pipe) => pipe?.destroy())),
      LINGER_MS,
    ).unref(),
  );
  const [status, signal] = (await once(child, 'close')) as [number | null, NodeJS.Signals | null];
  return { status, signal, printed, excess: endWatch(), wasDiskFull };
}

/** For a run that has failed, and is not the student's to answer for. */
export function machineFailure(what: string, { status, signal, printed, excess, wasDiskFull }: CompilerRun): Error {
  const ending = signal ? `was ended by ${signal}` : `ended with status ${status}`;
  const how = excess ? `did not finish` : wasDiskFull ? 'ran out of disk space' : ending;
  return new Error(
    `${what} ${how}, through no fault that Ludus can find in the code.\n${printed.slice(0, 1000)}`.trim(),
  );
}

/** Takes up a megabyte in the folder, or throws. The result gives it back. */
export async function reserveRoom(folder: string): Promise<() => Promise<void>> {
  const file = path.join(folder, `spare-${randomBytes(4).toString('hex')}`);
  // Random, since some disks store zeros in no space.
  await writeFile(file, randomBytes(SPARE_BYTES));
  return () => rm(file);
}

function isFull(folder: string): boolean {
  try {
    const { blocks, bavail, bsize } = statfsSync(folder);
    return blocks > 0 && bavail * bsize < SPARE_BYTES;
  } catch {
    return false;
  }
}
