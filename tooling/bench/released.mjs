// A built checkout of the last release, for benchmarks that compare with it.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { THIS_CHECKOUT } from '../checkout.mjs';

const COMMIT = '0c05a7949547f6fa083948e4391e6dbff4bdea1d';

/** Gives its folder. It is cloned and built in .tools the first time, unless LUDUS_RELEASED names one that is built. */
export function releasedCheckout() {
  const named = process.env.LUDUS_RELEASED;
  if (named) return path.resolve(process.env.INIT_CWD ?? '.', named);
  const folder = path.join(THIS_CHECKOUT, '.tools', 'released');
  const run = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 2, 2] });
  if (!existsSync(folder)) run('git', 'init', '--quiet', folder);
  run('git', '-C', folder, 'fetch', '--quiet', '--depth=1', THIS_CHECKOUT, COMMIT);
  run('git', '-C', folder, 'checkout', '--quiet', '--force', '--detach', COMMIT);
  run(process.execPath, path.join(folder, 'tooling', 'run.mjs'), 'build');
  return folder;
}
