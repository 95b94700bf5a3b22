// A player that is only a script of replies, for testing the referee's end of the protocol with no process.
import { pythonDialect } from '../src/portable/dialects/python.js';
import type { Message } from '../src/portable/protocol.js';
import type { Ending, Listener, Runtime, Transport, Usage } from '../src/portable/transport.js';

export const runtime: Runtime = {
  dialect: pythonDialect,
  clock: 'cpu',
  overhead: { memoryMb: 40, processes: 1 },
  locate: (frames) => ({ frames, isWhole: true }),
  sourceLine: (file, line) => (file === 'player.py' ? `    line ${line}` : undefined),
};

// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Script = (request: any, transport: ScriptedTransport) => Message | undefined;

export class ScriptedTransport implements Transport {
  readonly runtime = runtime;
  readonly sent: Record<string, unknown>[] = [];
  listener: Listener | undefined;
  ending: Ending | undefined;
  alive = true;
  tail = '';
  interrupts = 0;
  canInterrupt = true;
  hostMs = 0;
  used: Usage = { cpuMs: 0, starvedMs: 0, memoryMb: 10, pids: [1], threads: 1, active: true };

  /** Without a script, the test answers for the player. */
  constructor(private readonly script?: Script) {}

  send(request: Record<string, unknown>): void {
    this.sent.push(request);
    const reply = this.script?.(request, this);
    if (reply) queueMicrotask(() => this.reply(reply));
  }

  reply(message: Message): boolean | undefined {
    return this.listener?.onMessage({ id: this.sent.findLast(({ id }) => id)?.id, ...message });
  }

  end(ending: Ending): void {
    this.ending = ending;
    this.alive = false;
    this.listener?.onEnd(ending);
  }

  use(usage: Partial<Usage>): void {
    this.used = { ...this.used, ...usage };
  }

  usage(): Usage {
    return this.used;
  }

  hostBusyMs(): number {
    return this.hostMs;
  }

  afterOutput(callback: () => void): void {
    queueMicrotask(callback);
  }

  takeOutput(): string {
    const output = this.tail;
    this.tail = '';
    return output;
  }

  interrupt(): boolean {
    this.interrupts++;
    return this.canInterrupt;
  }

  kill(): void {
    this.alive = false;
  }
}
