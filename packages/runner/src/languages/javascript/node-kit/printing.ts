import { Buffer } from 'node:buffer';
import { Console } from 'node:console';
import process from 'node:process';
import { Writable } from 'node:stream';
import { format } from 'node:util';
import { writeAll } from './wire.js';

/** A little more than the referee keeps, so that it can tell that something was cut. */
const BYTES_PER_REQUEST = 33_000;

let left = BYTES_PER_REQUEST;

/**
 * Makes printing immediate, so that it is not lost in a crash, and nearly free past the cap, so that it cannot cost a
 * player its time limit.
 */
export function capPrinting(): void {
  const stream = new Writable({ write: (_chunk, _encoding, done) => done() });
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    print(chunk);
    const done = rest.at(-1);
    if (typeof done === 'function') queueMicrotask(done as () => void);
    return true;
  };
  for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: stream, configurable: true });
  const capped = new Console({ stdout: stream, stderr: stream, ignoreErrors: false, colorMode: false });
  for (const name of ['log', 'info', 'debug', 'warn', 'error'] as const) {
    capped[name] = (...values: unknown[]): void => {
      if (left > 0) print(`${format(...values)}\n`);
    };
  }
  globalThis.console = capped;
}

export function renewPrinting(): void {
  left = BYTES_PER_REQUEST;
}

function print(chunk: string | Uint8Array): void {
  if (left <= 0) return;
  const bytes = typeof chunk === 'string' ? Buffer.from(chunk.slice(0, left)) : chunk.subarray(0, left);
  left -= bytes.length;
  writeAll(2, bytes);
}
