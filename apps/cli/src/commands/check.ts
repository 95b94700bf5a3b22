import { InputError, isBotChoice } from '@ludus/core';
import { createCheckPool } from '@ludus/runner';
import { checkPlayer } from '../check-player.js';
import type { CheckOptions } from '../check-report.js';

export async function run(location: string, options: CheckOptions & { readonly watch?: boolean }): Promise<number> {
  if (isBotChoice(location))
    throw new InputError(
      `${location} is a reference bot, and only a player's own code can be checked. For a folder of that name, write ./${location}`,
    );
  const pool = createCheckPool({ jobs: options.debug ? 1 : options.jobs });
  try {
    if (options.watch) return await (await import('../check-watch.js')).keepChecking(location, options, pool);
    return (await checkPlayer(location, options, { pool })).passed ? 0 : 1;
  } finally {
    await pool.close();
  }
}
