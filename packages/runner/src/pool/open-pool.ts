import { InputError, quote } from '@ludus/core';
import type { MatchPool } from '../portable/jobs.js';
import { loadOptional } from '../system/optional.js';
import { createLocalPool } from './local-pool.js';

export interface PoolSettings {
  readonly jobs?: number;
  /** The address of a Redis. With it, matches are played by workers. */
  readonly redis?: string;
  readonly ludusVersion: string;
  notify(message: string): void;
  /** Imports `@ludus/cluster`, which only an app can find. It is called only with `redis`. */
  importCluster(): Promise<{
    openClusterPool(
      settings: Pick<PoolSettings, 'ludusVersion' | 'notify'> & {
        url: string;
        password?: string;
        waitSeconds?: number;
      },
    ): Promise<MatchPool>;
  }>;
}

/** Where an app's matches are played: on this machine's cores, or on a cluster. */
export async function openPool({ jobs, redis, ludusVersion, notify, importCluster }: PoolSettings): Promise<MatchPool> {
  if (redis === undefined) return createLocalPool({ jobs });
  const { openClusterPool } = await loadOptional('@ludus/cluster', 'Playing through Redis', importCluster);
  if (jobs !== undefined) notify('With --redis, --jobs does nothing here. Give it to each worker.');
  const password = process.env.LUDUS_REDIS_PASSWORD;
  return openClusterPool({ url: redis, password, ludusVersion, notify, waitSeconds: waitSeconds() });
}

function waitSeconds(): number | undefined {
  const text = process.env.LUDUS_REDIS_WAIT;
  if (!text) return undefined;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InputError(`LUDUS_REDIS_WAIT has to be a whole number of seconds, 1 or more, and is ${quote(text)}.`);
}
