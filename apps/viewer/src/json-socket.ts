// WebSockets that carry JSON, for any HTTP server.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';

/** The most that a browser may send at once. */
export const MAX_MESSAGE_BYTES = 8192;
const MAX_UNSENT_BYTES = 64_000_000;

/** One browser window. */
export interface JsonSocket {
  send(message: unknown): void;
  /** Messages are JSON, but otherwise unchecked. */
  onMessage(listener: (message: unknown) => void): void;
  onClose(listener: () => void): void;
}

export interface JsonSocketServer {
  /** Completes an upgrade that the caller has already decided to allow. */
  accept(request: IncomingMessage, stream: Duplex, head: Buffer, connect: (socket: JsonSocket) => void): void;
  close(): void;
}

/** What is used of a `ws` WebSocket. */
export interface RawSocket {
  readonly bufferedAmount: number;
  send(text: string): void;
  terminate(): void;
  on(event: 'message' | 'close', listener: (data: unknown) => void): unknown;
}

/** For a server that completes its own upgrades. A window that has stopped reading is cut off. */
export function asJsonSocket(socket: RawSocket): JsonSocket {
  return {
    send: (message) =>
      socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : socket.send(JSON.stringify(message)),
    onMessage: (listener) => socket.on('message', (data) => listener(parse(String(data)))),
    onClose: (listener) => socket.on('close', listener),
  };
}

export function openJsonSockets(maxPayload = MAX_MESSAGE_BYTES): JsonSocketServer {
  const sockets = new WebSocketServer({ noServer: true, maxPayload });
  return {
    accept(request, stream, head, connect) {
      sockets.handleUpgrade(request, stream, head, (socket) => {
        socket.on('error', () => socket.terminate());
        connect(asJsonSocket(socket));
      });
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
