import type { Socket } from 'node:net';
import { StringDecoder } from 'node:string_decoder';

/** Output that a peer may leave unread, beyond what the operating system holds for it. */
const MAX_UNREAD_BYTES = 256 * 1024;
/** How long a peer has to read our last words. */
const LINGER_MS = 2000;

/** Cuts a stream into lines, wherever its chunks happen to end. */
export class LineSplitter {
  private readonly decoder = new StringDecoder('utf8');
  private rest = '';
  /** Once a line has been too long, nothing more is read. */
  overflowed = false;

  constructor(private readonly maxLength: number) {}

  push(chunk: Buffer): string[] {
    if (this.overflowed) return [];
    const lines = (this.rest + this.decoder.write(chunk)).split('\n');
    const long = lines.findIndex((line) => line.length - Number(line.endsWith('\r')) > this.maxLength);
    this.overflowed = long >= 0;
    this.rest = this.overflowed ? '' : (lines.pop() ?? '');
    return (this.overflowed ? lines.slice(0, long) : lines).map((line) => line.replace(/\r$/, ''));
  }
}

export type Loss = 'disconnected' | 'line-too-long' | 'not-reading';

/** A socket that speaks in lines. It never throws, and holds only so much in either direction. */
export class Line {
  onLine: (text: string) => void = () => undefined;
  /** Called at most once, and not after `close`. The listener may still `close` with last words. */
  onLoss: (loss: Loss) => void = () => undefined;
  private open = true;
  private closed = false;

  constructor(
    private readonly socket: Socket,
    maxLength: number,
  ) {
    const splitter = new LineSplitter(maxLength);
    socket.setNoDelay(true);
    socket.on('data', (chunk: Buffer) => {
      if (!this.open) return;
      for (const text of splitter.push(chunk)) if (this.open) this.onLine(text);
      if (splitter.overflowed) this.lose('line-too-long');
    });
    for (const event of ['error', 'end', 'close']) socket.on(event, () => this.lose('disconnected'));
  }

  send(...lines: string[]): void {
    if (!this.open || lines.length === 0) return;
    this.socket.write(`${lines.join('\n')}\n`);
    if (this.socket.writableLength > MAX_UNREAD_BYTES) this.lose('not-reading');
  }

  close(...lastWords: string[]): void {
    if (this.closed) return;
    [this.open, this.closed] = [false, true];
    if (this.socket.destroyed) return;
    this.socket.end(lastWords.map((line) => `${line}\n`).join(''));
    const linger = setTimeout(() => this.socket.destroy(), LINGER_MS).unref();
    this.socket.once('close', () => clearTimeout(linger));
  }

  private lose(loss: Loss): void {
    if (!this.open) return;
    this.open = false;
    this.onLoss(loss);
    this.close();
  }
}
