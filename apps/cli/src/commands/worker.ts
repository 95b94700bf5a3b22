import { InputError } from '@ludus/core';
import { findGames, sandboxProblem } from '@ludus/runner';
import { clusterSettings, loadCluster } from '../pool.js';
import { sayJson } from '../terminal.js';
import { chooseGame, type RunOptions } from '../workspace.js';

/** Returns once the worker is ready. Its connections keep the process alive. */
export async function run(options: RunOptions & { readonly redis: string }): Promise<number> {
  const { startWorker } = await loadCluster();
  const sandbox = options.sandbox !== false;
  const problem = sandbox ? sandboxProblem() : undefined;
  if (problem !== undefined)
    throw new InputError(
      `${problem}\nIf you trust everyone who can reach this Redis with your files, add --no-sandbox instead.`,
    );
  const installed = findGames('.');
  const games = options.game === undefined && installed.length > 0 ? installed : [chooseGame(installed, options.game)];
  const { card } = await startWorker({ ...clusterSettings(options.redis), games, sandbox, jobs: options.jobs });
  if (options.json) sayJson(card);
  return 0;
}
