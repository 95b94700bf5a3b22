// Runs a player's own build command, and decides whose fault it is if that fails.
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { StartFailure } from '../portable/types.js';
import { lend } from '../system/account.js';
import { machineFailure, reserveRoom, runCompiler, type CompilerRun } from '../system/compiler.js';
import { writeFiles } from '../system/player-files.js';
import { SANDBOX_ENV, sandboxed } from '../system/sandbox.js';
import { canStart } from '../system/which.js';
import type { BuildContext } from './language.js';

const LIMITS = { cpuSeconds: 120, memoryMb: 2048, asleepSeconds: 60 };
const SHOWN_OUTPUT = 4000;
/** What shells, compilers and the sandbox say when the machine has let them down. */
const MACHINE_WORDS =
  /No space left on device|quota exceeded|Input\/output error|Too many open files in system|Resource temporarily unavailable|Cannot allocate memory|\b(Killed|Terminated)( signal terminated .*)?$|\bSIG(KILL|TERM)\b|^bwrap: /m;
const ENDED_FROM_OUTSIDE = { SIGHUP: 129, SIGINT: 130, SIGKILL: 137, SIGTERM: 143 };

/** `directory` is the build, and `argv` begins with a full path. A failure is charged only if it repeats on fresh files. */
export async function runBuild(argv: readonly string[], directory: string, context: BuildContext): Promise<void> {
  const { source, sandbox, account } = context;
  const copy = path.join(directory, 'source');
  const cwd = path.join(copy, path.dirname(source.entry));
  const [program = ''] = argv;
  if (!canStart(program))
    throw failure(`cannot start ${program.startsWith(cwd) ? path.relative(cwd, program) : program}.`);
  const attempt = async (): Promise<CompilerRun> => {
    const cell = sandbox ? sandboxed({ directory: cwd, cwd, runtime: [], building: true }) : [];
    const env = sandbox || account ? SANDBOX_ENV : process.env;
    const run = await lend(cwd, account, () => runCompiler({ argv, cwd, cell, env, account, limits: LIMITS }));
    // A script may carry on after a write has failed, and end as if all were well.
    const release = await reserveRoom(directory);
    await release();
    return run;
  };
  const isDone = ({ status, excess, wasDiskFull, printed }: CompilerRun): boolean =>
    status === 0 && !excess && !wasDiskFull && !/No space left on device/.test(printed);

  const first = await attempt();
  if (isDone(first)) return;
  if (first.excess === 'stuck') throw machineFailure('The build command', first);
  await rm(copy, { recursive: true });
  writeFiles(copy, source.files, 0o755);
  const second = await attempt();
  if (isDone(second)) return;
  const excused = [second, first].find(isMachines);
  if (excused) throw machineFailure('The build command', excused);
  throw failure(`${causeOf(second)}\n${second.printed.slice(0, SHOWN_OUTPUT)}`);
}

function isMachines({ status, signal, printed, excess, wasDiskFull }: CompilerRun): boolean {
  if (excess) return excess === 'stuck';
  const wasEnded = Object.entries(ENDED_FROM_OUTSIDE).some(([name, code]) => name === signal || code === status);
  return wasEnded || wasDiskFull || MACHINE_WORDS.test(printed);
}

function causeOf({ excess }: CompilerRun): string {
  if (excess === 'time') return `did not finish within ${LIMITS.cpuSeconds} s of processor time.`;
  if (excess === 'memory') return `needs more than ${LIMITS.memoryMb} MB of memory.`;
  if (excess === 'sleep') return `did nothing for ${LIMITS.asleepSeconds} s. Is it waiting for something?`;
  return 'failed:';
}

function failure(cause: string): StartFailure {
  return new StartFailure({ code: 'compile-error', message: `The build command ${cause}`.trim() });
}
