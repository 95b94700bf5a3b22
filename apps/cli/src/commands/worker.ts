import { InputError } from '@ludus/core';
import { findGames, loadOptional, sandboxProblem } from '@ludus/runner';
import { note, sayJson } from '../terminal.js';
import { VERSION } from '../version.js';
import { chooseGame, type RunOptions } from '../workspace.js';

/** Returns once the worker is ready. Its connections keep the process alive. */
export async function run(options: RunOptions & { readonly redis: string }): Promise<number> {
  const { startWorker } = await loadOptional('@ludus/cluster', 'Playing through Redis', () => import('@ludus/cluster'));
  const sandbox = options.sandbox !== false;
  const problem = sandbox ? sandboxProblem() : undefined;
  if (problem !== undefined)
    throw new InputError(
      `${problem}\nIf you trust everyone who can reach this Redis with your files, add --no-sandbox instead.`,
    );
  const installed = findGames('.');
  const games = options.game === undefined && installed.length > 0 ? installed : [chooseGame(installed, options.game)];
  const { card } = await startWorker({
    url: options.redis,
    password: process.env.LUDUS_REDIS_PASSWORD,
    ludusVersion: VERSION,
    notify: note,
    games,
    sandbox,
    jobs: options.jobs,
  });
  if (options.json) sayJson(card);
  return 0;
}
