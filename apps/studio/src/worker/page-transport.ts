// A player that runs in the referee's own worker, so that a call to a service is answered at once.
import { Printout, Traffic } from '@ludus/runner/portable';
import type { Ending, Limits, Listener, Runtime, Transport, Usage } from '@ludus/runner/portable';

/** A kit's end of a transport. */
export interface Link {
  /** Lines of the protocol. */
  write(text: string): void;
  /** The referee's latest message. */
  read(): string;
  print(text: string): void;
  /** How long the player has run, as its limits count it. */
  cpuMs(): number;
  /** Whether the request has run out of time. A kit asks this often, which also shows that it is not stuck. */
  isLate(): boolean;
}

export interface RunningKit {
  /** Serves the request that `read` gives. */
  answer(): void;
  memoryMb(): number;
  close(): void;
}

export interface KitSettings {
  readonly runtime: Runtime;
  readonly limits: Limits;
  /** How many times as long the same work takes here as in grading. */
  readonly slowness: number;
  open(link: Link): RunningKit;
  onAlive(): void;
}

/** So that the referee, with its own reading of the clock, agrees that the time is up. */
const MARGIN_MS = 5;

export class PageTransport implements Transport {
  readonly runtime: Runtime;
  listener: Listener | undefined;
  ending: Ending | undefined;
  private readonly printout = new Printout();
  private readonly traffic = new Traffic({
    onMessage: (message) => {
      if (message.id !== undefined) this.pause();
      return this.listener?.onMessage(message) ?? false;
    },
    onPrint: (text) => this.printout.add(text),
    onExcess: (cap) => this.end({ how: 'overflowed', cap }),
  });
  private readonly kit: RunningKit;
  private message = '';
  private spentMs = 0;
  private since: number | undefined;
  private dueMs = Infinity;

  constructor(private readonly settings: KitSettings) {
    this.runtime = settings.runtime;
    this.kit = settings.open({
      write: (text) => this.traffic.receive(text),
      read: () => this.message,
      print: (text) => this.traffic.print(text),
      cpuMs: () => this.cpuMs,
      isLate: () => (settings.onAlive(), !this.alive || this.cpuMs > this.dueMs),
    });
  }

  get alive(): boolean {
    return this.ending === undefined;
  }

  get tail(): string {
    return this.printout.tail;
  }

  private get cpuMs(): number {
    return this.spentMs + (this.since === undefined ? 0 : (performance.now() - this.since) / this.settings.slowness);
  }

  send(message: { id?: number; type?: string }): void {
    const text = JSON.stringify(message);
    if (!this.traffic.maySend(text.length, 0)) return;
    this.message = text;
    if (message.id === undefined) return;
    const { startMs, moveMs } = this.settings.limits;
    const isStart = message.type === 'load' || message.type === 'init';
    this.dueMs = (isStart ? startMs : this.spentMs + moveMs) + MARGIN_MS;
    this.settings.onAlive();
    this.since = performance.now();
    this.kit.answer();
  }

  usage(): Usage {
    return { cpuMs: this.cpuMs, memoryMb: this.kit.memoryMb(), pids: [], threads: 1, active: true, starvedMs: 0 };
  }

  hostBusyMs(): number {
    return 0;
  }

  /** The kit is still running when its reply is read, and has to return before the referee goes on. */
  afterOutput(callback: () => void): void {
    queueMicrotask(callback);
  }

  takeOutput(): string {
    return this.printout.take();
  }

  /** A kit here stops the player by itself. */
  interrupt(): boolean {
    return false;
  }

  kill(): void {
    this.end({ how: 'exited', code: null, signal: 'SIGKILL' });
  }

  end(ending: Ending): void {
    if (this.ending) return;
    this.ending = ending;
    this.pause();
    this.listener?.onEnd(ending);
    queueMicrotask(() => this.kit.close());
  }

  private pause(): void {
    [this.spentMs, this.since] = [this.cpuMs, undefined];
  }
}
