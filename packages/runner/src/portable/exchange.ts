import type { CallService, Fault, Reply } from '@ludus/core';
import { CALLS_PER_MS } from './caps.js';
import { faultFromBreach, faultFromEnding, faultFromError, type FaultContext } from './faults.js';
import type { Conditions } from './limits.js';
import { Meter, type Breach, type TimeBudget } from './meter.js';
import { readBusiest, readKitError, type Message, type Request } from './protocol.js';
import { withSource } from './trace.js';
import type { Ending, Listener, Transport } from './transport.js';
import type { BusiestLine } from './types.js';

const POLL_MS = 25;
/** How long a player that has been stopped gets to say where it was. */
const LAST_WORDS_MS = 400;

export interface KitReply extends Reply {
  readonly message?: Message;
  readonly busiest?: BusiestLine;
  /** For `readRecording`. */
  readonly recording?: string;
}

interface Pending {
  readonly id: number;
  readonly budget: TimeBudget;
  readonly running: string | undefined;
  resolve(answer: KitReply): void;
  reject(error: Error): void;
}

/** Ids of one length take the same memory in a player, whose addresses may decide the order of its sets. */
let nextId = 100_000_000;

/** Requests to one process for one match: each ends in an answer or a fault, and none can hang. */
export class Exchange implements Listener {
  readonly meter: Meter;
  callService: CallService | undefined;
  private readonly timer: ReturnType<typeof setInterval>;
  /** A failure of ours. It rejects every request from then on, and is never the player's fault. */
  private failure: Error | undefined;
  private pending: Pending | undefined;
  private breach: Breach | undefined;
  private callsLeft = 0;
  private spent = false;
  private seal: string | undefined;
  private lastWords: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly transport: Transport,
    private readonly playerName: string,
    private readonly conditions: Conditions,
    warm: boolean,
  ) {
    this.meter = new Meter(transport, conditions, warm);
    this.timer = setInterval(() => this.guard(() => this.poll()), POLL_MS);
    transport.listener = this;
  }

  get busy(): boolean {
    return this.pending !== undefined;
  }

  /** `running` is the student's function that the request calls. */
  request(request: Request, budget: TimeBudget, running: string | undefined): Promise<KitReply> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      const id = nextId++;
      this.pending = { id, budget, running, resolve, reject };
      const { limits, debug } = this.conditions;
      this.callsLeft = debug ? Infinity : CALLS_PER_MS * (budget === 'start' ? limits.startMs : limits.moveMs);
      this.meter.begin(budget);
      if (this.breach) this.finish(undefined);
      else if (this.transport.ending) this.onEnd(this.transport.ending);
      else this.transport.send({ id, ...request });
    });
  }

  /** Whether this reply to `end` offers the process for another match, and nothing said earlier forbids that. */
  allowsReuse(message: Message | undefined): boolean {
    return message?.reusable === true && !this.spent && (this.seal === undefined || message.seal === this.seal);
  }

  close(): void {
    clearInterval(this.timer);
    clearTimeout(this.lastWords);
    this.meter.handOver();
    this.transport.listener = undefined;
  }

  onMessage(message: Message): boolean {
    if (message.id === undefined && (message.reusable === false || typeof message.seal === 'string')) {
      this.spent ||= message.reusable === false;
      if (typeof message.seal === 'string') this.seal ??= message.seal;
      return true;
    }
    if (!this.pending) return false;
    if (typeof message.call === 'string' && this.callService) {
      if (this.callsLeft-- <= 0) {
        this.finish(undefined, { how: 'overflowed', cap: 'calls' });
        this.transport.kill();
        return true;
      }
      const [service = '', name = ''] = message.call.split('.', 2);
      try {
        const answer = this.callService(service, name, Array.isArray(message.args) ? message.args : []);
        this.transport.send(answer.ok ? { value: answer.value } : { error: answer.message });
      } catch (error) {
        this.pending.reject(error as Error);
      }
      return true;
    }
    if (message.id !== this.pending.id) return false;
    this.finish(message);
    return true;
  }

  onEnd(ending: Ending): void {
    if (ending.how === 'unspawned')
      this.pending?.reject(new Error(`Could not start ${this.playerName}: ${ending.error.message}`));
    else this.finish(undefined, ending);
  }

  /** Timers and pipes call us, and an error thrown at them would take the whole thread down. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.failure ??= error as Error;
      this.transport.kill();
      this.pending?.reject(this.failure);
    }
  }

  private poll(): void {
    if (!this.transport.alive) return;
    if (this.breach) {
      if (this.breach.limit !== 'memory' || !this.meter.isFarOverMemory()) return;
    } else {
      this.breach = this.meter.poll();
      if (!this.breach) return;
      const hasPlace = 'limitMs' in this.breach || (this.breach.limit === 'memory' && !this.meter.isFarOverMemory());
      if (this.pending && hasPlace && this.transport.interrupt()) {
        this.lastWords = setTimeout(() => this.finish(undefined), LAST_WORDS_MS);
        return;
      }
    }
    this.transport.kill();
    this.finish(undefined);
  }

  private finish(message: Message | undefined, ending?: Exclude<Ending, { how: 'unspawned' }>): void {
    const { pending } = this;
    if (pending && !this.failure) this.guard(() => this.settle(pending, message, ending));
  }

  private settle(pending: Pending, message?: Message, ending?: Exclude<Ending, { how: 'unspawned' }>): void {
    const { ms, breach } = this.meter.stop();
    this.pending = undefined;
    clearTimeout(this.lastWords);
    this.breach ??= breach;
    this.transport.afterOutput(() => {
      try {
        pending.resolve(this.answer(pending, ms, message, ending));
      } catch (error) {
        pending.reject(error as Error);
      }
    });
  }

  private answer(
    pending: Pending,
    ms: number,
    message?: Message,
    ending?: Exclude<Ending, { how: 'unspawned' }>,
  ): KitReply {
    const printed = this.transport.tail;
    const output = this.transport.takeOutput();
    const { limits, inspect = false } = this.conditions;
    const error =
      message?.error === undefined || message.error === null ? undefined : readKitError(message.error, inspect);
    const busiest = inspect ? this.busiestIn(message) : undefined;
    const recording = inspect && typeof message?.recording === 'string' ? message.recording : undefined;
    if (!this.breach && !error && !ending) return { message, value: message?.value, ms, output, busiest, recording };
    if (inspect && error?.kind === 'stopped')
      this.breach ??= { limit: pending.budget, limitMs: pending.budget === 'start' ? limits.startMs : limits.moveMs };

    if (error?.kind === 'kit' && pending.running === undefined)
      throw new Error(`Ludus could not prepare to run ${this.playerName}: ${error.message}`);

    const running = error?.update === undefined ? pending.running : 'update';
    const context: FaultContext = { runtime: this.transport.runtime, limits, running, printed };
    let fault: Fault | undefined;
    if (this.breach) fault = faultFromBreach(context, this.breach, error?.trace ?? []);
    else if (error) fault = faultFromError(context, error);
    else if (ending) fault = faultFromEnding(context, ending);
    if (this.breach) this.transport.kill();
    // Exactly the limit, however soon it was noticed. A player that waits has held a core as long as one that loops.
    const charged = this.breach && 'limitMs' in this.breach && this.breach.limit !== 'match' ? this.breach.limitMs : ms;
    return { fault, faultyUpdate: error?.update, ms: charged, output: withoutLastWords(output), busiest, recording };
  }

  private busiestIn(message: Message | undefined): BusiestLine | undefined {
    const { runtime } = this.transport;
    const said = readBusiest(message?.busiest);
    const frame = said && runtime.locate([said.frame], '').frames[0];
    if (!frame) return undefined;
    const { file, line, source } = withSource(runtime, frame);
    return { file, line, source, count: said.count };
  }
}

/** What a runtime prints as it is stopped is not the student's own printing. */
function withoutLastWords(output: string): string {
  return output.replace(/(KEYBOARD_INTERRUPT: Script execution|\s*<--- Last few GCs --->)[^]*$/, '');
}
