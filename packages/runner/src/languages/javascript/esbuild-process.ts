// One esbuild process, which serves one build at a time and is held to limits.
import childProcess, { type ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import type * as Esbuild from 'esbuild';
import { hardLimits } from '../../system/compiler.js';
import { killTree } from '../../system/reaper.js';
import { watch } from '../../system/watch.js';

const LIMITS = { cpuSeconds: 20, memoryMb: 1024 };
/** All that it sends in one build, which Ludus has to hold several times over. */
const MAX_SENT_BYTES = 48_000_000;
const MAX_PRINTED = 2000;

/** The process ended during a build. */
export class CompilerDeath extends Error {
  /** `lack` is what it ran out of, if there is evidence that the code took it. */
  constructor(
    readonly lack: 'time' | 'memory' | undefined,
    readonly lastWords = '',
  ) {
    const cause = lastWords === '' ? 'Is this machine short of memory?' : `It said: ${lastWords}`;
    super(`The JavaScript compiler, esbuild, stopped before it had finished. ${cause}`);
  }
}

export class EsbuildProcess {
  private readonly library = loadLibrary((command, args) => this.spawn(command, args));
  private child: ChildProcess | undefined;
  private closed: Promise<void> | undefined;
  private printed = '';
  private sentBytes = 0;

  /** Throws a BuildFailure, or a CompilerDeath, after which this process is of no more use. */
  async build(options: Esbuild.BuildOptions): Promise<Esbuild.BuildResult> {
    this.sentBytes = 0;
    const building = Promise.allSettled([this.library.build(options)]);
    const pid = this.child?.pid;
    if (pid === undefined) throw new CompilerDeath(undefined);
    const endWatch = watch(pid, LIMITS);
    const [result] = (await Promise.race([building, this.closed])) ?? [];
    const failure = result?.status === 'rejected' ? (result.reason as Partial<Esbuild.BuildFailure>) : undefined;
    const hasStopped = !result || (failure && (!failure.errors?.length || this.child?.stdout?.readableEnded));
    if (hasStopped) {
      this.child?.kill('SIGKILL');
      await this.closed;
    }
    const excess = endWatch();
    if (result?.status === 'fulfilled') return result.value;
    if (!hasStopped && !excess) throw failure;
    if (excess === 'time' || excess === 'memory') throw new CompilerDeath(excess);
    const isTooBig = this.sentBytes > MAX_SENT_BYTES || /stack overflow|stack exceeds/.test(this.printed);
    throw isTooBig ? new CompilerDeath('memory') : new CompilerDeath(undefined, this.printed.trim().split('\n')[0]);
  }

  private spawn(command: string, args: readonly string[]): ChildProcess {
    const [program = '', ...rest] = [...hardLimits(LIMITS), command, ...args];
    const env = { ...process.env, GOMEMLIMIT: `${LIMITS.memoryMb / 2}MiB` };
    const child = childProcess.spawn(program, rest, { cwd: path.dirname(process.execPath), env, windowsHide: true });
    this.child = child;
    this.closed = new Promise((resolve) => child.once('close', () => resolve()));
    child.stderr.on('data', (text: Buffer) => (this.printed = `${this.printed}${text}`.slice(0, MAX_PRINTED)));
    (child.stderr as Socket).unref();
    child.stdout.on('data', ({ length }: Buffer) => {
      if ((this.sentBytes += length) <= MAX_SENT_BYTES) return;
      child.stdout.destroy();
      killTree(child.pid as number);
    });
    return child;
  }
}

/**
 * esbuild's library keeps one process for all its users, which prints to our terminal and cannot be limited or replaced.
 * So each process has a copy of the library, whose `spawn` is ours.
 */
function loadLibrary(spawn: (command: string, args: readonly string[]) => ChildProcess): typeof Esbuild {
  const file = createRequire(import.meta.url).resolve('esbuild');
  const real = createRequire(file);
  const own = (name: string): unknown => (name === 'child_process' ? { ...childProcess, spawn } : real(name));
  const module = { exports: {} };
  const scope = { module, require: Object.assign(own, real), __filename: file, __dirname: path.dirname(file) };
  compileFunction(readFileSync(file, 'utf8'), Object.keys(scope), { filename: file })(...Object.values(scope));
  return module.exports as typeof Esbuild;
}
