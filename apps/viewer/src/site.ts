// The local server. It has no file system behind it: it answers only for what was published, each at a secret path.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIP, type AddressInfo } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { json } from 'node:stream/consumers';
import { InputError, isInputError } from '@ludus/core';
import { openJsonSockets, type JsonSocket } from './json-socket.js';

/** The same port each time, where it is free, lets pages that were left open find Ludus again. */
const USUAL_PORT = 7421;
const MAX_REQUEST_BYTES = 1_000_000;

export interface Publication {
  /** The HTML at a path below the link, which is empty for the link itself. */
  page(path: string): string | undefined | Promise<string | undefined>;
  connect?(socket: JsonSocket): void;
  /** For JSON that the page posts to its link, which is otherwise unchecked. The answer goes back as JSON. */
  answer?(request: unknown): unknown;
}

export interface Site {
  /** Gives the link. With the same `token` and port, a link outlives a restart. */
  publish(publication: Publication, token?: string): string;
  close(): Promise<void>;
}

export interface Address {
  /** The default is loopback. */
  readonly host?: string;
  readonly port?: number;
  /** For pages that send more at once than a move. */
  readonly maxMessageBytes?: number;
}

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

export async function openSite({ host = '127.0.0.1', port, maxMessageBytes }: Address = {}): Promise<Site> {
  const published = new Map<string, Publication>();
  const find = ({ url = '' }: IncomingMessage): [Publication | undefined, string] => {
    const [, token = '', path = ''] = /^\/([\w-]+)\/([^?]*)/.exec(url) ?? [];
    try {
      return [published.get(token), decodeURIComponent(path)];
    } catch {
      return [undefined, ''];
    }
  };

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = (status: number, text: string): void => {
      const type = `text/${status === 200 ? 'html' : 'plain'}; charset=utf-8`;
      response.writeHead(status, { ...HEADERS, 'content-type': type }).end(text);
    };
    if (!isOwnOrigin(request, host)) return reply(403, 'This server answers only its own pages.');
    const [publication, path] = find(request);
    if (request.method === 'POST' && publication?.answer) return answer(publication, request, response);
    if (request.method !== 'GET' && request.method !== 'HEAD') return reply(405, 'Pages here can only be read.');
    try {
      const text = await publication?.page(path);
      if (text === undefined) return reply(404, 'Nothing is shown here. Use the whole link that Ludus printed last.');
      reply(200, text);
    } catch (error) {
      reply(500, `This page cannot be shown: ${(error as Error).message}`);
    }
  }

  const server = createServer((request, response) => void respond(request, response));
  const sockets = openJsonSockets(maxMessageBytes);
  server.on('upgrade', (request, stream, head) => {
    const [publication] = find(request);
    stream.on('error', () => stream.destroy());
    if (!isOwnOrigin(request, host) || !publication?.connect) return void stream.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    sockets.accept(request, stream, head, (socket) => publication.connect?.(socket));
  });

  const listen = (number: number): Promise<unknown> => once(server.listen(number, host), 'listening');
  await listen(port ?? USUAL_PORT)
    .catch((error: unknown) => (port === undefined ? listen(0) : Promise.reject(error)))
    .catch(({ code }: NodeJS.ErrnoException) => {
      throw new InputError(
        code === 'EADDRINUSE' || code === 'EACCES'
          ? `Port ${port} is taken, or not yours to use. Give another with --port.`
          : `Cannot listen on ${host}: it is not an address of this machine. For every network, use --host 0.0.0.0.`,
      );
    });
  const origin = `http://${reachable(host)}:${(server.address() as AddressInfo).port}`;

  return {
    publish(publication, token = randomBytes(16).toString('base64url')) {
      published.set(token, publication);
      return `${origin}/${token}/`;
    },
    async close() {
      sockets.close();
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

async function answer(publication: Publication, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const reply = (status: number, value: unknown): void =>
    void response.writeHead(status, { ...HEADERS, 'content-type': 'application/json' }).end(JSON.stringify(value));
  if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES))
    return reply(413, { error: 'That is too much to save at once.' });
  try {
    reply(200, publication.answer?.(await json(request)));
  } catch (error) {
    reply(isInputError(error) || error instanceof SyntaxError ? 400 : 500, { error: (error as Error).message });
  }
}

/** Another site's name is refused even when it points here, as it does in DNS rebinding. */
function isOwnOrigin({ headers }: IncomingMessage, host: string): boolean {
  const name = (headers.host ?? '').replace(/:\d+$|[[\]]/g, '').toLowerCase();
  const own = ['localhost', host, hostname(), `${hostname()}.local`].map((text) => text.toLowerCase());
  return (isIP(name) !== 0 || own.includes(name)) && [undefined, `http://${headers.host}`].includes(headers.origin);
}

function reachable(host: string): string {
  if (host !== '0.0.0.0' && host !== '::') return isIP(host) === 6 ? `[${host}]` : host;
  const outward = Object.values(networkInterfaces())
    .flat()
    .find((entry) => entry?.family === 'IPv4' && !entry.internal);
  return outward?.address ?? '127.0.0.1';
}
