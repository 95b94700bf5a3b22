// One run of a student's client against a scripted server.
import { spawn } from 'node:child_process';
import { createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, quote, shorten, type Checked, type TestSubject } from '@ludus/core';
import { ArrivalClock, type Arrival } from './arrivals.js';
import { listen } from './door.js';
import { LineSplitter } from './lines.js';
import { MAX_LINE } from './protocol.js';

const HOST = '127.0.0.1';
const KEPT_OUTPUT = 20_000;
const LOOK_EVERY_MS = 50;
const FROM_OUTSIDE = ['SIGHUP', 'SIGINT', 'SIGKILL', 'SIGTERM'];

/** What the client did wrong, in a sentence for its author. */
export class Mistake extends Error {}

export class Trial {
  readonly transcript: string[] = [];
  /** The end of what the client has printed. */
  output = '';
  /** Lines that have come and not yet been looked at. */
  readonly inbox: { text: string; arrival: Arrival }[] = [];
  /** Whether the client was waited for in vain. */
  timedOut = false;
  private readonly clock = new ArrivalClock();
  private pid = 0;
  private isStarting = true;
  private socket: Socket | undefined;
  private exit: number | string | undefined;
  private overflowed = false;
  private wake = (): void => undefined;
  private readonly server = createServer((socket) => this.accept(socket));
  private kill = (): void => undefined;

  constructor(private readonly subject: TestSubject) {}

  /** The signal that ended the client, if anybody could have sent it. */
  get signal(): string | undefined {
    return FROM_OUTSIDE.find((name) => name === this.exit);
  }

  /** Without `listening`, the client is sent to a port that we opened and have closed again. */
  async start(listening: boolean): Promise<void> {
    const [program = '', ...args] = this.subject.command;
    const port = await listen(this.server, HOST, 0);
    if (!listening) await new Promise((resolve) => this.server.close(resolve));
    const grouped = process.platform !== 'win32';
    const child = spawn(program, [...args, HOST, String(port)], {
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: grouped,
    });
    this.pid = child.pid ?? 0;
    const kill = (): void => {
      process.off('exit', kill);
      try {
        // The whole group, since the command may be a script that starts the real client.
        if (grouped && child.pid) process.kill(-child.pid, 'SIGKILL');
        else child.kill('SIGKILL');
      } catch {
        // It has already gone.
      }
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
    };
    process.once('exit', (this.kill = kill));
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text: string) => (this.output = (this.output + text).slice(-KEPT_OUTPUT)));
    child.on('close', (status, signal) => {
      this.exit = status ?? signal ?? 'unknown';
      this.wake();
    });
    await new Promise((resolve, reject) => {
      child.on('spawn', resolve).on('error', ({ code, message }: NodeJS.ErrnoException) => {
        const cause = code === 'ENOENT' ? 'there is no such program' : message;
        reject(
          new InputError(
            `Cannot start ${quote(program)}: ${cause}. After "--", give the command that starts your client.`,
          ),
        );
      });
    });
  }

  stop(): void {
    this.kill();
    this.clock.stop();
    this.socket?.destroy();
    this.server.close();
  }

  send(...lines: string[]): void {
    for (const line of lines) this.note('server', line);
    this.socket?.write(lines.map((line) => `${line}\n`).join(''));
  }

  /** Cuts every line in two, with a pause between the parts. */
  async trickle(...lines: string[]): Promise<void> {
    for (const line of lines) {
      this.note('server, in bits', line);
      const cut = 1 + (this.transcript.length % line.length);
      this.socket?.write(line.slice(0, cut));
      await sleep(8);
      this.socket?.write(`${line.slice(cut)}\n`);
    }
  }

  hangUp(lastBytes = ''): void {
    this.note('server', `${lastBytes}[hangs up]`);
    this.socket?.end(lastBytes);
  }

  async expect<T>(what: string, read: (line: string) => Checked<T>): Promise<{ value: T; arrival: Arrival }> {
    await this.until(() => this.inbox.length > 0 || this.overflowed || this.exit !== undefined);
    const line = this.inbox.shift();
    if (line) {
      const found = read(line.text);
      if (found.ok) return { value: found.value, arrival: line.arrival };
      throw new Mistake(found.message);
    }
    if (this.overflowed)
      throw new Mistake(`Your client sent more than ${MAX_LINE} characters without ending the line.`);
    if (this.exit !== undefined)
      throw new Mistake(`Your client ended with status ${this.exit} before it sent ${what}.`);
    if (!this.socket)
      throw new Mistake('Your client did not connect. Its last two arguments are the host and the port.');
    throw new Mistake(`Your client did not send ${what}. End each line with "\\n", and flush the output after it.`);
  }

  async expectExit(status: number, when: string): Promise<void> {
    await this.until(() => this.exit !== undefined);
    if (this.exit === status) return;
    const did = this.exit === undefined ? 'kept running' : `ended with status ${this.exit}`;
    throw new Mistake(`${when}, your client has to exit with status ${status}, but it ${did}.`);
  }

  private async until(done: () => boolean): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const { startMs, stepMs } = this.subject;
    const [read, isStarting] = [this.subject.stopwatch(this.pid), this.isStarting];
    const isOverdue = (): boolean => {
      const { workedMs, sleptMs } = read();
      return isStarting ? workedMs > startMs || sleptMs > stepMs : workedMs + sleptMs > stepMs;
    };
    await new Promise<void>((resolve) => {
      // Timers come before sockets, so what has arrived meanwhile is read first.
      timer = setInterval(() => isOverdue() && setImmediate(resolve), LOOK_EVERY_MS);
      this.wake = () => done() && resolve();
      this.wake();
    });
    clearInterval(timer);
    this.isStarting = false;
    this.timedOut = !done();
  }

  private note(who: string, line: string): void {
    if (this.transcript.length < 1000) this.transcript.push(`${who}: ${shorten(line, 70)}`);
  }

  private accept(socket: Socket): void {
    socket.setNoDelay(true).on('error', () => undefined);
    if (this.socket) return void socket.destroy();
    this.socket = socket;
    const splitter = new LineSplitter(MAX_LINE);
    socket.on('data', (chunk: Buffer) => {
      const arrival = this.clock.now();
      for (const text of splitter.push(chunk)) {
        if (text.trim() === '' || this.inbox.length >= 1000) continue;
        this.note('client', text);
        this.inbox.push({ text, arrival });
      }
      this.overflowed = splitter.overflowed;
      this.wake();
    });
  }
}
