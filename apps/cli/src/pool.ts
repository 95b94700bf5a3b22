import { createLocalPool, type MatchPool } from '@ludus/runner';
import type { RunOptions } from './workspace.js';

/** Where a command's matches are played. */
export async function openPool({ jobs }: RunOptions): Promise<MatchPool> {
  return createLocalPool({ jobs });
}
