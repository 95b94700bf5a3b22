import type * as Cluster from '@ludus/cluster';
import { InputError, quote } from '@ludus/core';
import { createLocalPool, type MatchPool } from '@ludus/runner';
import { loadOptional } from './optional.js';
import { VERSION } from './version.js';
import type { RunOptions } from './workspace.js';

/** Where a command's matches are played. */
export async function openPool({ jobs, redis }: RunOptions): Promise<MatchPool> {
  if (redis === undefined) return createLocalPool({ jobs });
  const { openClusterPool } = await loadCluster();
  const settings = clusterSettings(redis);
  if (jobs !== undefined) settings.notify('With --redis, --jobs does nothing here. Give it to each worker.');
  return openClusterPool({ ...settings, waitSeconds: waitSeconds() });
}

export function loadCluster(): Promise<typeof Cluster> {
  return loadOptional('@ludus/cluster', 'Playing through Redis', () => import('@ludus/cluster'));
}

export function clusterSettings(url: string): Cluster.ClusterSettings {
  return {
    url,
    password: process.env.LUDUS_REDIS_PASSWORD,
    ludusVersion: VERSION,
    // On a terminal, a progress bar may be in the way.
    notify: (message) => void process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${message}\n`),
  };
}

function waitSeconds(): number | undefined {
  const text = process.env.LUDUS_REDIS_WAIT;
  if (!text) return undefined;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InputError(`LUDUS_REDIS_WAIT has to be a whole number of seconds, 1 or more, and is ${quote(text)}.`);
}
