// Each build has an esbuild process to itself, so that a file which brings one down harms no other build.
import { availableParallelism } from 'node:os';
import type { BuildOptions, BuildResult } from 'esbuild';
import pLimit from 'p-limit';
import { fitBinary } from './esbuild-binary.js';
import { CompilerDeath, EsbuildProcess } from './esbuild-process.js';

const ATTEMPTS = 3;
const inTurn = pLimit(Math.min(4, Math.max(2, availableParallelism())));
const idle: EsbuildProcess[] = [];

/** A CompilerDeath from here has a `lack` only if that has repeated in a new process. */
export async function compile(options: BuildOptions): Promise<BuildResult> {
  await fitBinary();
  return inTurn(async () => {
    let hasLacked = false;
    let lastWords = '';
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const compiler = (attempt === 1 ? idle.pop() : undefined) ?? new EsbuildProcess();
      try {
        const result = await compiler.build(options);
        idle.push(compiler);
        return result;
      } catch (error) {
        if (!(error instanceof CompilerDeath)) {
          idle.push(compiler);
          throw error;
        }
        if (error.lack && hasLacked) throw error;
        hasLacked ||= error.lack !== undefined;
        lastWords = error.lastWords || lastWords;
      }
    }
    throw new CompilerDeath(undefined, lastWords);
  });
}
