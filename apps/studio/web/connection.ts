// The page's line to its engine: a sandboxed frame in a studio file, and a socket under `ludus studio`.
import { FRAME_PAGE } from '../src/frame.js';
import { connect, portChannel, type Peer } from '../src/rpc.js';
import type { LocalEngine, PageEvents } from '../src/wire.js';
import { unpack, type Packed } from '../src/worker/payload.js';

type Line = Peer<LocalEngine>;

const RETRY_MS = 1000;
const TICK_MS = 1000;
/** No student's code runs in the engine's own worker, so one that is silent for so many ticks has gone. */
const SILENT_TICKS = 20;

export interface Connection {
  /** Only under `ludus studio` does it have a store. */
  readonly engine: LocalEngine;
  /** Gives a function that ends the listening. */
  on<Name extends keyof ConnectionEvents>(name: Name, listener: ConnectionEvents[Name]): () => void;
}

export interface ConnectionEvents extends PageEvents {
  /** The line is lost, or there again. */
  onLine(isUp: boolean): void;
}

export function openConnection(isLocal: boolean): Connection {
  const listeners = new Map<string, Set<(...args: never[]) => void>>();
  const emitter =
    (name: string) =>
    (...args: unknown[]): void =>
      listeners.get(name)?.forEach((listener) => listener(...(args as never[])));
  const events = Object.fromEntries(
    ['onProgress', 'onTable', 'onFolder', 'onLine'].map((name) => [name, emitter(name)]),
  );
  const current = (isLocal ? overSocket : inFrame)(events as unknown as ConnectionEvents);
  const call =
    (name: keyof LocalEngine) =>
    async (...args: unknown[]): Promise<unknown> =>
      Reflect.apply((await current()).line[name], undefined, args);
  return {
    engine: new Proxy({} as LocalEngine, { get: (_, name: keyof LocalEngine) => call(name) }),
    on(name, listener) {
      listeners.set(name, (listeners.get(name) ?? new Set()).add(listener));
      return () => void listeners.get(name)?.delete(listener);
    },
  };
}

function overSocket(events: ConnectionEvents): () => Promise<{ line: Line }> {
  const lost = new Error(
    'Ludus has stopped. Start the studio again, and go on in the new tab that it opens. What you have typed since is in History there.',
  );
  let opened: Promise<{ line: Line }>;
  const open = (): Promise<{ line: Line }> =>
    new Promise((resolve, reject) => {
      const socket = new WebSocket(`${location.origin.replace('http', 'ws')}${location.pathname}`);
      const line = connect<LocalEngine>(events, {
        send: (text) => socket.send(text),
        onText: (listener) => (socket.onmessage = ({ data }) => listener(data as string)),
      });
      socket.onopen = () => (resolve({ line }), events.onLine(true));
      socket.onclose = () => {
        reject(lost);
        void line.$rejectPendingCalls(({ reject: fail }) => fail(lost));
        (opened = Promise.reject(lost)).catch(() => undefined);
        events.onLine(false);
        setTimeout(() => (opened = open()).catch(() => undefined), RETRY_MS);
      };
    });
  opened = open();
  return () => opened;
}

export async function packedPart(name: string): Promise<string | undefined> {
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  return document.querySelector(`[data-packed="${name}"]`)?.textContent ?? undefined;
}

function inFrame(events: ConnectionEvents): () => Promise<{ line: Line }> {
  async function open(): Promise<{ line: Line }> {
    const names = ['script', 'course', 'pythonScript', 'pythonWasm', 'pythonLibrary'];
    const parts = await Promise.all(names.map(async (name) => [name, await packedPart(name)]));
    if ((await packedPart('notices')) === undefined) throw new Error('This file is not whole. Download it again.');
    const packed = Object.fromEntries(parts) as Packed;
    const frame = Object.assign(document.createElement('iframe'), { hidden: true, title: 'Runs your code' });
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.srcdoc = FRAME_PAGE;
    const loaded = new Promise((resolve) => (frame.onload = resolve));
    document.body.append(frame);
    const [script] = await Promise.all([unpack(packed.script).text(), loaded]);
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage({ script, start: { role: 'engine', packed } }, '*', [port2]);
    const line = connect<LocalEngine>(events, portChannel(port1));

    let silence = 0;
    const timer = setInterval(() => {
      if (silence++ === 0)
        void line.ping().then(
          () => (silence = 0),
          () => undefined,
        );
      if (silence < SILENT_TICKS) return;
      clearInterval(timer);
      frame.remove();
      const gone = new Error(
        'The browser has ended your code, probably because it took too much memory. Look for a list that grows for ever.',
      );
      void line.$rejectPendingCalls(({ reject }) => reject(gone));
      opened = open();
    }, TICK_MS);
    return { line };
  }
  let opened = open();
  return () => opened;
}
