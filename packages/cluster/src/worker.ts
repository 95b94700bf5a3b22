import { randomUUID } from 'node:crypto';
import { availableParallelism, hostname } from 'node:os';
import { InputError, isInputError, listOf } from '@ludus/core';
import { createLocalPool, type GamePackage } from '@ludus/runner';
import { Worker, type Job } from 'bullmq';
import { connect, type ClusterSettings } from './connection.js';
import { describeVersionSet, describeLack, versionSetOf, queueOf, type VersionSet } from './version-set.js';
import { announce, LIFE_MS, present, startHeartbeat, type Presence } from './presence.js';
import { KEEP_SECONDS, KEYS, QUEUE_PREFIX, type Answer, type Envelope, type Reply } from './wire.js';
import { WorkerBuilds } from './worker-builds.js';

/** A match that has lost this many workers is probably what ends them. */
const MOST_LOSSES = 5;

export interface WorkerSettings extends ClusterSettings {
  readonly games: readonly GamePackage[];
  /** No host can change this. */
  readonly sandbox: boolean;
  /** Matches at once. The default is one for each core. */
  readonly jobs?: number;
}

export interface RunningWorker {
  readonly card: Presence;
  /** Stops at once. Matches in progress go to other workers. */
  close(): Promise<void>;
}

/** Plays the matches of any host that has the same versions of Ludus and of a game. */
export async function startWorker(settings: WorkerSettings): Promise<RunningWorker> {
  const { sandbox, notify, jobs = availableParallelism() } = settings;
  const games = await loadVersionSets(settings);
  const { redis, place } = await connect(settings);
  const editions = [...games.keys()];
  const presence = { id: randomUUID(), name: `${hostname()}:${process.pid}`, editions, jobs, sandbox };
  const pool = createLocalPool({ jobs });
  const builds = new WorkerBuilds(pool, sandbox, (hash) => redis.get(KEYS.content(hash)));
  let closed = false;

  async function serve({ data, stalledCounter }: Job<Envelope>, game: GamePackage): Promise<void> {
    // Nobody waits for this. A host that was only silent sends it again.
    if (!(await redis.exists(KEYS.presence('host', data.host)))) return;
    let answer: Answer;
    try {
      if (stalledCounter >= MOST_LOSSES)
        throw new Error(`${MOST_LOSSES} workers have stopped while playing this match.`);
      answer = await builds.carryOut(data.order, game);
    } catch (error) {
      if (closed) return;
      answer = { error: (error as Error).message, isInput: isInputError(error) };
      notify(`A job has failed. ${answer.error}`);
    }
    const reply: Reply = { ...answer, ticket: data.ticket, worker: presence.name };
    const key = KEYS.replies(data.host);
    await Promise.all([redis.rpush(key, JSON.stringify(reply)), redis.expire(key, KEEP_SECONDS)]);
  }

  let met = new Set<string>();
  async function beat(): Promise<void> {
    await announce(redis, 'worker', presence);
    const meeting = new Set<string>();
    for (const host of await present(redis, 'host')) {
      for (const wanted of host.editions) {
        const key = `${host.id} ${queueOf(wanted)}`;
        meeting.add(key);
        if (met.has(key)) continue;
        notify(
          editions.some((versions) => queueOf(versions) === queueOf(wanted))
            ? `Playing ${wanted.game} for ${host.name}.`
            : `Refusing the work of ${host.name}: it needs ${describeVersionSet(wanted)}, and this worker ${describeLack(wanted, editions)}.`,
        );
      }
    }
    met = meeting;
  }

  try {
    await announce(redis, 'worker', presence);
  } catch (error) {
    redis.disconnect();
    throw new InputError(`Cannot use Redis at ${place}: ${(error as Error).message}`);
  }
  const consumers = [...games].map(([versions, game]) =>
    new Worker<Envelope>(queueOf(versions), (job) => serve(job, game), {
      connection: redis,
      prefix: QUEUE_PREFIX,
      concurrency: jobs,
      lockDuration: LIFE_MS,
      stalledInterval: LIFE_MS / 4,
      maxStalledCount: MOST_LOSSES,
      runRetryDelay: 1000,
      // The heartbeat reports an outage, once, and the host sends again whatever is lost.
    }).on('error', () => undefined),
  );
  const heartbeat = startHeartbeat(place, notify, beat);
  notify(
    `Worker ${presence.name} is ready at ${place}, for ${listOf(editions.map(({ game }) => game))}: ` +
      `${jobs} at once, ${sandbox ? 'in the sandbox' : 'with no sandbox'}. Ctrl-C stops it.`,
  );
  return {
    card: presence,
    async close() {
      closed = true;
      heartbeat.stop();
      await Promise.all([...consumers.map((consumer) => consumer.close(true)), pool.close()]);
      if (redis.status === 'ready') await redis.del(KEYS.presence('worker', presence.id));
      redis.disconnect();
    },
  };
}

async function loadVersionSets({ games, ludusVersion, notify }: WorkerSettings): Promise<Map<VersionSet, GamePackage>> {
  const loaded = new Map<VersionSet, GamePackage>();
  for (const game of games) {
    try {
      loaded.set(await versionSetOf(game, ludusVersion), game);
    } catch (error) {
      notify(`Leaving out ${game.name}. ${(error as Error).message}`);
    }
  }
  if (loaded.size === 0) throw new InputError('This worker has no game that it can play.');
  return loaded;
}
