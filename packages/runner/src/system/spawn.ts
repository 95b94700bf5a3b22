import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { createRequire } from 'node:module';

/** Like `spawn`, and it also starts Windows' .cmd and .bat files, which need cmd.exe and its own way of quoting. */
export function spawnProgram(command: string, args: readonly string[], options: SpawnOptions): ChildProcess {
  const isBatch = process.platform === 'win32' && !/\.(exe|com)$/i.test(command);
  const start = isBatch ? (createRequire(import.meta.url)('cross-spawn') as typeof spawn) : spawn;
  return start(command, args, options);
}
