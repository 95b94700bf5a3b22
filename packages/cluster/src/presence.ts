// Hosts and workers each keep a record of their presence in Redis, which expires when they are gone.
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { versionSetSchema } from './version-set.js';
import { KEYS, parseJson } from './wire.js';

export const BEAT_MS = 500;
/** How long a silent host or worker counts as alive, and keeps its matches. */
export const LIFE_MS = 6000;

const presenceSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The sets of versions that a host needs, or a worker has. */
  editions: z.array(versionSetSchema),
  jobs: z.int().positive().optional(),
  sandbox: z.boolean().optional(),
});
export type Presence = z.infer<typeof presenceSchema>;
type Role = 'host' | 'worker';

export async function announce(redis: Redis, role: Role, presence: Presence): Promise<void> {
  await Promise.all([
    redis.set(KEYS.presence(role, presence.id), JSON.stringify(presence), 'PX', LIFE_MS),
    redis.sadd(KEYS.members(role), presence.id),
  ]);
}

export async function present(redis: Redis, role: Role): Promise<Presence[]> {
  const ids = (await redis.smembers(KEYS.members(role))).sort();
  if (ids.length === 0) return [];
  const texts = await redis.mget(ids.map((id) => KEYS.presence(role, id)));
  const gone = ids.filter((_, index) => texts[index] === null);
  if (gone.length > 0) await redis.srem(KEYS.members(role), gone);
  return texts.flatMap((text) => presenceSchema.safeParse(parseJson(text)).data ?? []);
}

export interface Heartbeat {
  /** Why Redis is out of use, if it is. */
  readonly trouble: string | undefined;
  stop(): void;
}

/** Runs `beat` regularly, never twice at once, and says when Redis goes and comes back. `tick` runs regardless. */
export function startHeartbeat(
  place: string,
  notify: (message: string) => void,
  beat: () => Promise<void>,
  tick?: () => void,
): Heartbeat {
  // Beats are counted in place of time, so that a process that was busy or suspended does not blame Redis.
  let missed = 0;
  let beating = false;
  let stopped = false;
  let cause = 'it does not answer';
  let trouble: string | undefined;
  const timer = setInterval(() => {
    if (++missed > 4 && trouble === undefined) {
      trouble = `Lost Redis at ${place}: ${cause}.`;
      notify(`${trouble} Waiting for it to come back.`);
    }
    tick?.();
    if (beating) return;
    beating = true;
    beat()
      .then(
        () => {
          if (trouble !== undefined && !stopped) notify(`Redis at ${place} is back.`);
          [missed, trouble, cause] = [0, undefined, 'it does not answer'];
        },
        (error: Error) => (cause = error.message.replace(/\.$/, '')),
      )
      .finally(() => (beating = false));
  }, BEAT_MS);
  return {
    get trouble() {
      return trouble;
    },
    stop() {
      stopped = true;
      clearInterval(timer);
    },
  };
}
