import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { TestContext } from 'vitest';

const found = new Map<string, boolean>();

/** Skips the test, naming the program, if this machine lacks it. In CI a missing program is a failure. */
export function needs(context: TestContext, ...programs: string[]): void {
  for (const program of programs) {
    if (!found.has(program)) found.set(program, !spawnSync(program, ['--version'], { stdio: 'ignore' }).error);
    if (found.get(program)) continue;
    if (process.env.CI) throw new Error(`${program} is not installed, and CI skips nothing.`);
    process.stderr.write(`Skipped "${context.task.name}": ${program} is not installed.\n`);
    context.skip(`${program} is not installed`);
  }
}

/**
 * The path of a file of answers from outside implementations, or undefined where LUDUS_VECTORS names no folder.
 * Those files are not ours to publish, so tests that use them are defined only when it is set.
 */
export function vectorFile(name: string): string | undefined {
  if (!process.env.LUDUS_VECTORS) return undefined;
  const file = path.resolve(process.env.LUDUS_VECTORS, name);
  if (!existsSync(file)) throw new Error(`LUDUS_VECTORS is set, but ${file} does not exist.`);
  return file;
}
