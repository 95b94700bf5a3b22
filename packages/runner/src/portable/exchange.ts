import type { CallService, Fault, Reply } from '@ludus/core';
import { faultFromBreach, faultFromEnding, faultFromError, type Scene } from './faults.js';
import { languageNamed } from '../languages/index.js';
import type { Conditions } from './limits.js';
import { Meter, type Account, type Breach } from './meter.js';
import type { Ending, Listener, PlayerProcess } from '../process/player-process.js';
import type { Program } from '../build/program.js';
import { readKitError, type Message, type Request } from './protocol.js';

const POLL_MS = 25;
/** How long a player that has been stopped gets to say where it was. */
const LAST_WORDS_MS = 400;

export interface Answer extends Reply {
  readonly message?: Message;
}

interface Pending {
  readonly id: number;
  readonly running: string | undefined;
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

let nextId = 1;

/** Requests to one process for one match: each ends in an answer or a fault, and none can hang. */
export class Exchange implements Listener {
  readonly meter: Meter;
  callService: CallService | undefined;
  private readonly timer: NodeJS.Timeout;
  /** A failure of ours. It rejects every request from then on, and is never the player's fault. */
  private failure: Error | undefined;
  private pending: Pending | undefined;
  private breach: Breach | undefined;
  private lastWords: NodeJS.Timeout | undefined;

  constructor(
    private readonly process: PlayerProcess,
    private readonly program: Program,
    private readonly conditions: Conditions,
    warm: boolean,
  ) {
    this.meter = new Meter(process, conditions, warm);
    this.timer = setInterval(() => this.guard(() => this.poll()), POLL_MS);
    process.listener = this;
  }

  get busy(): boolean {
    return this.pending !== undefined;
  }

  /** `running` is the student's function that the request calls. */
  request(request: Request, account: Account, running: string | undefined): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      const id = nextId++;
      this.pending = { id, running, resolve, reject };
      this.meter.begin(account);
      if (this.breach) this.finish(undefined);
      else if (this.process.ending) this.onEnd(this.process.ending);
      else this.process.send({ id, ...request });
    });
  }

  close(): void {
    clearInterval(this.timer);
    clearTimeout(this.lastWords);
    this.meter.handOver();
    this.process.listener = undefined;
  }

  onMessage(message: Message): boolean {
    if (!this.pending) return false;
    if (typeof message.call === 'string' && this.callService) {
      this.meter.noteCall();
      const [service = '', name = ''] = message.call.split('.');
      try {
        const answer = this.callService(service, name, Array.isArray(message.args) ? message.args : []);
        this.process.send(answer.ok ? { value: answer.value } : { error: answer.message });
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
      this.pending?.reject(new Error(`Could not start ${this.program.name}: ${ending.error.message}`));
    else this.finish(undefined, ending);
  }

  /** Timers and pipes call us, and an error thrown at them would take the whole thread down. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.failure ??= error as Error;
      this.process.kill();
      this.pending?.reject(this.failure);
    }
  }

  private poll(): void {
    if (this.breach || !this.process.alive) return;
    this.breach = this.meter.poll();
    if (!this.breach) return;
    if (this.pending && 'limitMs' in this.breach && this.process.interrupt()) {
      this.lastWords = setTimeout(() => this.finish(undefined), LAST_WORDS_MS);
      return;
    }
    this.process.kill();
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
    // Printing comes down another pipe. Whatever was written before the answer has been read by the end of this turn.
    setImmediate(() => {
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
  ): Answer {
    const printed = this.process.tail;
    const output = this.process.takeOutput();
    const error = message?.error === undefined || message.error === null ? undefined : readKitError(message.error);
    if (!this.breach && !error && !ending) return { message, value: message?.value, ms, output };

    const { program, conditions } = this;
    const running = error?.update === undefined ? pending.running : 'update';
    const scene: Scene = {
      program,
      language: languageNamed(program.language),
      limits: conditions.limits,
      running,
      printed,
    };
    let fault: Fault | undefined;
    if (this.breach) fault = faultFromBreach(scene, this.breach, error?.trace ?? []);
    else if (error) fault = faultFromError(scene, error);
    else if (ending) fault = faultFromEnding(scene, ending);
    if (this.breach) this.process.kill();
    // A player that waits uses no processor time, yet it has held a core for as long as one that loops.
    const charged =
      this.breach && 'limitMs' in this.breach && this.breach.limit !== 'match' ? Math.max(ms, this.breach.limitMs) : ms;
    return { fault, faultyUpdate: error?.update, ms: charged, output: withoutLastWords(output) };
  }
}

/** What a runtime prints as it is stopped is not the student's own printing. */
function withoutLastWords(output: string): string {
  return output.replace(/(KEYBOARD_INTERRUPT: Script execution|\s*<--- Last few GCs --->)[^]*$/, '');
}
