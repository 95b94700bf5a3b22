import { createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { InputError, type Refusal } from '@ludus/core';
import { Line } from './lines.js';
import { MAX_LINE, PROTOCOL_VERSION, readHello, type Hello } from './protocol.js';
import { LOSSES, RemoteClient } from './remote-client.js';

const HELLO_MS = 60_000;
const MAX_CLIENTS = 1000;

export interface DoorSettings {
  readonly host: string;
  readonly port: number;
  /** Why this client may not come in, if it may not. */
  vet?(hello: Hello): Refusal | undefined;
  onClient(client: RemoteClient): void;
  say?(text: string): void;
}

export interface Door {
  readonly address: string;
  readonly port: number;
  /** Stops listening, and hangs up on whoever is still there. */
  close(): void;
}

export function formatAddress(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Gives the port, which the system chooses if it is 0. */
export function listen(server: Server, host: string, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    // This stays on, so that a failure to accept one client does not end the process.
    server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === 'EADDRINUSE' ? 'another program is using that port. Choose another one' : message;
      reject(new InputError(`Cannot listen on ${formatAddress(host, port)}: ${cause}.`));
    });
    server.listen(port, host, () => resolve((server.address() as AddressInfo).port));
  });
}

/** Listens for clients, and hands on each that says a proper `hello`. */
export async function openDoor(settings: DoorSettings): Promise<Door> {
  const lines = new Set<Line>();

  function greet(socket: Socket): void {
    const line = new Line(socket, MAX_LINE);
    const from = formatAddress(socket.remoteAddress ?? 'unknown', socket.remotePort ?? 0);
    const turnAway = (code: string, message: string): void => {
      clearTimeout(timer);
      line.close(`error ${code} ${message}`);
      settings.say?.(`Turned away ${from}. ${message}`);
    };
    const timer = setTimeout(() => turnAway('bad-hello', 'No hello came within a minute.'), HELLO_MS).unref();
    lines.add(line);
    socket.on('close', () => {
      clearTimeout(timer);
      lines.delete(line);
    });
    if (lines.size > MAX_CLIENTS) return turnAway('full', `The server already has ${MAX_CLIENTS} clients.`);
    line.onLoss = (loss) => loss !== 'disconnected' && turnAway(loss, LOSSES[loss]);
    line.onLine = (text) => {
      if (text.trim() === '') return;
      const hello = readHello(text);
      if (!hello.ok) return turnAway(hello.code, hello.message);
      const refusal = settings.vet?.(hello.value);
      if (refusal) return turnAway(refusal.code, refusal.message);
      clearTimeout(timer);
      line.send(`welcome ${PROTOCOL_VERSION}`);
      settings.onClient(new RemoteClient(line, hello.value));
    };
  }

  const server = createServer(greet);
  const port = await listen(server, settings.host, settings.port);
  return {
    address: formatAddress(settings.host, port),
    port,
    close() {
      server.close();
      for (const line of lines) line.close('error stopping The server is being stopped.');
    },
  };
}
