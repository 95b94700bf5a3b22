// Runs before each file of the unit tier. Without a process there is no browser and no Redis either.
import processes from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';
import threads from 'node:worker_threads';
import { afterAll, afterEach } from 'vitest';

let refusal: Error | undefined;

function refuse(): never {
  refusal = new Error("A unit test may not start a process or a thread. Move it to its package's test/ folder.");
  throw refusal;
}

// Every asynchronous way to start a process ends in this method.
Object.assign(processes.ChildProcess.prototype, { spawn: refuse });
Object.assign(processes, { spawnSync: refuse, execSync: refuse, execFileSync: refuse });
// A thread has modules of its own, and so could start a process unseen.
Object.assign(threads, { Worker: refuse });
syncBuiltinESMExports();

/** The code under test may have caught the error, and taken it for a missing program. */
function failIfRefused(): void {
  const error = refusal;
  refusal = undefined;
  if (error) throw error;
}

afterEach(failIfRefused);
afterAll(failIfRefused);
