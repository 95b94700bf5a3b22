import { InputError } from '@ludus/core';
import { createLocalPool, type MatchPool } from '@ludus/runner';
import type { Log } from '../arena.js';
import { VERSION } from './version.js';

export interface PoolSettings {
  readonly jobs?: number;
  readonly redis?: string;
}

export async function openPool({ jobs, redis }: PoolSettings, log: Log): Promise<MatchPool> {
  if (redis === undefined) return createLocalPool({ jobs });
  const { openClusterPool } = await import('@ludus/cluster').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND' || !error.message.includes("'@ludus/cluster'")) throw error;
    throw new InputError('--redis needs the package @ludus/cluster. Install it: npm install @ludus/cluster');
  });
  const notify = (message: string): void => log.info({}, message);
  if (jobs !== undefined) notify('With --redis, --jobs does nothing here. Give it to each worker.');
  return openClusterPool({ url: redis, password: process.env.LUDUS_REDIS_PASSWORD, ludusVersion: VERSION, notify });
}
