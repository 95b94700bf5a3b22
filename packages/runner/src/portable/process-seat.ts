import type { BaseSetup, BaseUpdate, CallService, Reply, Seat } from '@ludus/core';
import { Exchange, type KitReply } from './exchange.js';
import { A_LINE, missingFunction } from './faults.js';
import type { Conditions } from './limits.js';
import type { TimeBudget } from './meter.js';
import { PROTOCOL_VERSION, type Line, type Request } from './protocol.js';
import { RECORDING_CAPS } from './recording.js';
import type { Transport, Transports } from './transport.js';
import type { BrokenProgram, PlayerCode } from './types.js';

/** Faults that leave a process as sound as it was. */
const HARMLESS = ['exception', 'not-written'];
const MOST_FUNCTIONS = 500;
const LONGEST_NAME = 100;

export interface SeatCost {
  readonly cpuMs: number;
  readonly strain: number;
  readonly starved?: boolean;
}

/** A seat that has to be given back, and that says what it cost. */
export interface HostedSeat extends Seat {
  /** Loads a fresh player without calling `init`, and makes sure that it has these functions. */
  load(seed: number, needed: readonly string[]): Promise<Reply>;
  ask(name: string, args: readonly unknown[], updates: readonly BaseUpdate[]): Promise<KitReply>;
  /** Delivers updates, and asks for nothing. Only Ludus's own kits know this request. */
  hear(updates: readonly BaseUpdate[]): Promise<Reply>;
  /** Only in an inspected run. The value is a text of JSON for `readValues`, whose last is what the line gave. */
  tryLine(line: Line): Promise<Reply>;
  /** While this is set in an inspected run, it is given the recording of each request after `load`. */
  onRecording?: (recording: string) => void;
  /** The functions whose calls a recording passes over. */
  leaveOut?: readonly string[];
  release(): Promise<SeatCost>;
}

export function seatProgram<Code extends PlayerCode>(
  program: Code | BrokenProgram,
  game: string,
  conditions: Conditions,
  transports: Transports<Code>,
): HostedSeat {
  if (!('fault' in program)) return new ProcessSeat(program, game, conditions, transports);
  const refuse = async (): Promise<Reply> => ({ fault: program.fault });
  return {
    load: refuse,
    init: refuse,
    move: refuse,
    ask: refuse,
    hear: refuse,
    tryLine: refuse,
    end: refuse,
    answers: () => false,
    release: async () => ({ cpuMs: 0, strain: 0 }),
  };
}

/** One fresh player, in a process that may have served the same program before. */
class ProcessSeat<Code extends PlayerCode> implements HostedSeat {
  onRecording?: (recording: string) => void;
  leaveOut?: readonly string[];
  private transport: Transport;
  private exchange: Exchange;
  private reused: boolean;
  private functions: string[] = [];
  private reusable: boolean | undefined;
  private faulted = false;
  private chargedMs = 0;

  constructor(
    private readonly program: Code,
    private readonly game: string,
    private readonly conditions: Conditions,
    private readonly transports: Transports<Code>,
  ) {
    const warm = conditions.fresh ? undefined : transports.reuse(program, conditions);
    this.transport = warm ?? transports.start(program, conditions);
    this.reused = warm !== undefined;
    this.exchange = this.connect();
  }

  private connect(): Exchange {
    try {
      return new Exchange(this.transport, this.program.name, this.conditions, this.reused);
    } catch (error) {
      this.transport.kill();
      throw error;
    }
  }

  async load(seed: number, needed: readonly string[]): Promise<Reply> {
    const { startMs, moveMs, memoryMb } = this.conditions.limits;
    const inspection = this.conditions.inspect ? { inspect: { startMs, moveMs, memoryMb } } : {};
    const request = { type: 'load', protocol: PROTOCOL_VERSION, game: this.game, seed, ...inspection } as const;
    let answer = await this.exchange.request(request, 'start', undefined);
    // A warm process may have died while it was idle, or be the worse for an earlier match. Only a new one can tell.
    if (this.reused && answer.fault && answer.fault.code !== 'start-time' && !HARMLESS.includes(answer.fault.code)) {
      this.exchange.close();
      this.transport.kill();
      [this.transport, this.reused] = [this.transports.start(this.program, this.conditions), false];
      this.exchange = this.connect();
      answer = await this.exchange.request(request, 'start', undefined);
    }
    this.note(answer);
    if (answer.fault) return answer;
    const { functions } = answer.message ?? {};
    this.functions = Array.isArray(functions)
      ? functions.filter((name) => typeof name === 'string' && name.length <= LONGEST_NAME).slice(0, MOST_FUNCTIONS)
      : ['init', 'move', 'update'];
    const missing = needed.find((name) => !this.answers(name));
    if (missing === undefined) return answer;
    // In Python, the missing name itself may be among them, in the spelling of the other languages.
    const others = [...needed, 'init', 'move', 'update'].filter((name) => name !== missing);
    const candidates = this.functions.filter((name) => !others.includes(name));
    return { ...answer, fault: missingFunction(this.transport.runtime, missing, candidates) };
  }

  async init(setup: BaseSetup, callService: CallService): Promise<Reply> {
    const loaded = await this.load(setup.seed, ['init', 'move', 'update']);
    if (loaded.fault) return loaded;
    this.exchange.callService = callService;
    const answer = await this.request({ type: 'init', setup }, 'start', 'init');
    return { ...answer, ms: (loaded.ms ?? 0) + (answer.ms ?? 0), output: `${loaded.output}${answer.output}` };
  }

  move(updates: readonly BaseUpdate[]): Promise<Reply> {
    return this.request({ type: 'move', updates }, 'move', 'move');
  }

  answers(question: string): boolean {
    return this.functions.includes(this.transport.runtime.dialect.spell(question));
  }

  ask(name: string, args: readonly unknown[], updates: readonly BaseUpdate[]): Promise<KitReply> {
    return this.request({ type: 'ask', name, args, updates }, 'move', name);
  }

  hear(updates: readonly BaseUpdate[]): Promise<Reply> {
    return this.request({ type: 'hear', updates }, 'move', 'update');
  }

  tryLine(line: Line): Promise<Reply> {
    return this.request({ type: 'line', ...line }, 'move', A_LINE);
  }

  async end(updates: readonly BaseUpdate[]): Promise<Reply> {
    const answer = await this.request({ type: 'end', updates }, 'move', 'update');
    this.reusable = this.exchange.allowsReuse(answer.message);
    return answer;
  }

  async release(): Promise<SeatCost> {
    const { meter } = this.exchange;
    // A match that was cut short leaves the question open whether the process is fit for another.
    if (this.reusable === undefined && !this.faulted && !this.exchange.busy) await this.end([]).catch(() => undefined);
    this.exchange.close();
    if (this.reusable && !this.faulted && !meter.bloated)
      this.transports.giveBack(this.transport, this.program, this.conditions);
    else this.transport.kill();
    return { cpuMs: this.faulted ? this.chargedMs : meter.totalMs, strain: meter.strain, starved: meter.starved };
  }

  private async request(request: Request, budget: TimeBudget, running: string): Promise<KitReply> {
    const { onRecording } = this;
    const sent = onRecording ? { ...request, record: { ...RECORDING_CAPS, leaveOut: this.leaveOut } } : request;
    const answer = this.note(await this.exchange.request(sent, budget, running));
    if (answer.recording !== undefined) onRecording?.(answer.recording);
    return answer;
  }

  private note(answer: KitReply): KitReply {
    this.faulted ||= answer.fault !== undefined && !HARMLESS.includes(answer.fault.code);
    this.chargedMs += answer.ms ?? 0;
    return answer;
  }
}
