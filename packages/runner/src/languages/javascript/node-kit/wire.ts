// The player's end of the protocol, on file descriptors 3 and 4. Reads block, so that a service call can return its
// answer. What is used here is taken before the student's code can replace it.
import { Buffer } from 'node:buffer';
import { readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

const { parse } = JSON;
const [read, write] = [readSync, writeSync];
const { wait } = Atomics;
const decoder = new StringDecoder('utf8');
const chunk = Buffer.alloc(65_536);
const pause = new Int32Array(new SharedArrayBuffer(4));
let buffered = '';

function retrying(attempt: () => number): number {
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EAGAIN' && code !== 'EINTR') return 0;
      wait(pause, 0, 0, 1);
    }
  }
}

/** Undefined once the referee has gone. */
export function receive(): unknown {
  for (let end = buffered.indexOf('\n'); ; end = buffered.indexOf('\n')) {
    if (end >= 0) {
      const line = buffered.slice(0, end);
      buffered = buffered.slice(end + 1);
      return parse(line);
    }
    const count = retrying(() => read(3, chunk, 0, chunk.length, null));
    if (count === 0) return undefined;
    buffered += decoder.write(chunk.subarray(0, count));
  }
}

export function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) {
    const count = retrying(() => write(descriptor, bytes, done));
    if (count === 0) return;
    done += count;
  }
}

export function send(json: string): void {
  writeAll(4, Buffer.from(`${json}\n`));
}

/** Tells the referee, for good, that this process must serve no other match. */
export function sendSpent(): void {
  retrying(() => write(4, '\n{"reusable":false}\n'));
}
