import { openPool as openAnyPool, type MatchPool } from '@ludus/runner';
import { note } from './terminal.js';
import { VERSION } from './version.js';
import type { RunOptions } from './workspace.js';

/** The pool that a command's `--jobs` and `--redis` ask for. */
export function openPool({ jobs, redis }: RunOptions): Promise<MatchPool> {
  return openAnyPool({
    jobs,
    redis,
    ludusVersion: VERSION,
    notify: note,
    importCluster: () => import('@ludus/cluster'),
  });
}
