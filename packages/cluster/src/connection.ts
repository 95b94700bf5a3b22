import { isIP } from 'node:net';
import { InputError } from '@ludus/core';
import { Redis, type RedisOptions } from 'ioredis';

const CONNECT_SECONDS = 10;

export interface ClusterSettings {
  /** `redis://[user:password@]host[:port][/database]`, or `rediss://` for TLS. */
  readonly url: string;
  /** For a URL that has none. */
  readonly password?: string;
  readonly ludusVersion: string;
  /** Tells the user what is going on. */
  notify(message: string): void;
}

export interface Connection {
  readonly redis: Redis;
  /** The address without user and password: the only form that may be shown. */
  readonly place: string;
}

/** Fails if Redis is not there now. Once connected, it reconnects for ever, and commands wait for that. */
export async function connect(settings: ClusterSettings): Promise<Connection> {
  const { options, place } = readAddress(settings);
  let connected = false;
  const redis = new Redis({
    ...options,
    maxRetriesPerRequest: null,
    keepAlive: 10_000,
    disconnectTimeout: 100,
    retryStrategy: (times) => (connected ? Math.min(times * 100, 1000) : null),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      redis.once('ready', resolve).on('error', reject);
      redis.once('end', () => reject(new Error('it closed the connection')));
      timer = setTimeout(() => reject(new Error(`no answer within ${CONNECT_SECONDS} s`)), CONNECT_SECONDS * 1000);
    });
  } catch (error) {
    redis.disconnect();
    throw new InputError(explain(error as NodeJS.ErrnoException, place, options.password));
  } finally {
    clearTimeout(timer);
  }
  connected = true;
  return { redis, place };
}

function explain({ code, message }: NodeJS.ErrnoException, place: string, password?: string): string {
  if (/NOAUTH|WRONGPASS/.test(message)) {
    const cause = password ? 'did not accept the user name or password' : 'needs a password';
    return `Redis at ${place} ${cause}. Give it in LUDUS_REDIS_PASSWORD, or as redis://:PASSWORD@HOST.`;
  }
  // A server that does not know a command quotes its arguments.
  const cause =
    code === 'ECONNREFUSED' ? 'nothing is listening there' : (code ?? message.split(/,? with args/)[0] ?? '');
  const shown = password ? cause.replaceAll(password, '***') : cause;
  return `Cannot reach Redis at ${place}: ${shown}. Check the address, and that redis-server is running.`;
}

function readAddress({ url, password }: ClusterSettings): { options: RedisOptions; place: string } {
  try {
    const parsed = new URL(url);
    const { protocol, hostname, port, pathname, search, hash } = parsed;
    if (/^rediss?:$/.test(protocol) && hostname && /^(\/\d*)?$/.test(pathname) && !search && !hash) {
      const host = hostname.replace(/^\[|\]$/g, '');
      const options = {
        host,
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(parsed.username) || undefined,
        password: decodeURIComponent(parsed.password) || password || undefined,
        // Hosted servers share an address and are told apart by name. TLS allows no address in its place.
        ...(protocol === 'rediss:' && { tls: isIP(host) ? {} : { servername: host } }),
      };
      return { options, place: `${protocol}//${hostname}:${options.port}${options.db ? pathname : ''}` };
    }
  } catch {
    // Node's own error would quote the URL, password and all.
  }
  throw new InputError(
    'The address after --redis has to look like redis://HOST:6379 or redis://:PASSWORD@HOST:6379/0. ' +
      'A password with signs such as / # ? or % in it can go in LUDUS_REDIS_PASSWORD.',
  );
}
