import { mkdirSync, rmSync } from 'node:fs';
import { isIPv6, type AddressInfo } from 'node:net';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { openPool } from '@ludus/runner';
import type { FastifyInstance } from 'fastify';
import type { Arena } from '../arena.js';
import type { Route } from '../route.js';
import { databaseFile, lockFolder, openDatabase } from './database.js';
import { keepValue } from './values.js';
import { VERSION } from './version.js';
import { createServer, serveRoutes, type ServerSettings } from './server.js';

/** How long the requests that are under way get to finish, at a shutdown. */
const GRACE_MS = 10_000;

export interface ArenaSettings extends ServerSettings {
  readonly jobs?: number;
  readonly redis?: string;
  /** Where the data is kept. */
  readonly folder: string;
  readonly host: string;
  readonly port: number;
  readonly origin?: string;
  readonly routes: readonly Route[];
  /** Whether to keep builds in the scratch folder, where they can be erased. It holds for the whole process. */
  readonly ownsCache?: boolean;
  /** Starts the work that no request asks for, and gives the way to wait for its end. */
  readonly background?: (arena: Arena) => () => Promise<void>;
}

export interface OpenArena {
  readonly arena: Arena;
  /** Where it listens. Behind a proxy, that is not its origin. */
  readonly url: string;
  close(): Promise<void>;
}

export async function openArena(settings: ArenaSettings): Promise<OpenArena> {
  const { folder, host, port } = settings;
  const stopping = new AbortController();
  const endings: (() => unknown)[] = [lockFolder(folder)];
  async function close(): Promise<void> {
    stopping.abort();
    while (endings.length > 0) await endings.pop()?.();
  }

  try {
    const db = openDatabase(databaseFile(folder));
    endings.push(db.close);
    const scratch = path.join(folder, 'scratch');
    const clear = (): void => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    clear();
    mkdirSync(scratch);
    endings.push(clear);
    const cache = settings.ownsCache ? (process.env.LUDUS_CACHE = path.join(scratch, 'cache')) : undefined;
    const app = createServer(settings);
    const pool = await openPool({
      ...settings,
      ludusVersion: VERSION,
      notify: (message) => app.log.info({}, message),
      importCluster: () => import('@ludus/cluster'),
    });
    endings.push(() => pool.close());

    const arena = { db, pool, log: app.log, scratch, cache, stopping: stopping.signal, origin: settings.origin ?? '' };
    await serveRoutes(app, arena, settings.routes);
    await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'EADDRINUSE' || error.code === 'EACCES')
        throw new InputError(`Port ${port} is taken, or not yours to use. Give another with --port.`);
      if (error.syscall === undefined) throw error;
      throw new InputError(`Cannot listen on ${host}: it is not an address of this machine.`);
    });
    const name = host === '0.0.0.0' || host === '::' ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
    const url = `http://${name}:${(app.server.address() as AddressInfo).port}`;
    arena.origin ||= url;
    keepValue(db, 'origin', arena.origin);

    let stopWork: (() => Promise<void>) | undefined = undefined;
    endings.push(() => Promise.all([drain(app), stopWork?.()]));
    stopWork = settings.background?.(arena);
    return { arena, url, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function drain(app: FastifyInstance): Promise<void> {
  // A connection that was busy at first is kept alive after its answer, and would be waited for.
  const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
  const cutOff = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  await app.close();
  clearInterval(sweep);
  clearTimeout(cutOff);
}
