import type { BaseSetup, BaseUpdate, CallService, Reply, Seat } from '@ludus/core';
import { Exchange, type Answer } from './exchange.js';
import { missingFunction } from './faults.js';
import { languageNamed } from '../languages/index.js';
import type { Language } from '../languages/language.js';
import type { Conditions } from './limits.js';
import { PlayerProcess } from '../process/player-process.js';
import type { BrokenProgram, Program } from '../build/program.js';
import { PROTOCOL_VERSION } from './protocol.js';
import type { WarmProcesses } from '../process/warm-processes.js';

/** Faults that leave a process as sound as it was. */
const HARMLESS = ['exception', 'not-written'];

/** A seat that has to be given back, and that says what it cost. */
export interface HostedSeat extends Seat {
  /** Loads a fresh player without calling `init`, and makes sure that it has these functions. */
  load(seed: number, needed: readonly string[]): Promise<Reply>;
  release(): Promise<{ cpuMs: number; strain: number }>;
}

export function seatProgram(
  program: Program | BrokenProgram,
  game: string,
  conditions: Conditions,
  warm: WarmProcesses,
): HostedSeat {
  if (!('fault' in program)) return new ProcessSeat(program, game, conditions, warm);
  const refuse = async (): Promise<Reply> => ({ fault: program.fault });
  return {
    load: refuse,
    init: refuse,
    move: refuse,
    ask: refuse,
    end: refuse,
    answers: () => false,
    release: async () => ({ cpuMs: 0, strain: 0 }),
  };
}

/** One fresh player, in a process that may have served the same program before. */
class ProcessSeat implements HostedSeat {
  private readonly language: Language;
  private process: PlayerProcess;
  private exchange: Exchange;
  private reused: boolean;
  private functions: string[] = [];
  private reusable: boolean | undefined;
  private faulted = false;
  private chargedMs = 0;

  constructor(
    private readonly program: Program,
    private readonly game: string,
    private readonly conditions: Conditions,
    private readonly warm: WarmProcesses,
  ) {
    const taken = warm.take(program, conditions);
    this.language = languageNamed(program.language);
    this.process = taken.process;
    this.reused = taken.warm;
    this.exchange = this.connect();
  }

  private connect(): Exchange {
    try {
      return new Exchange(this.process, this.program, this.conditions, this.reused);
    } catch (error) {
      this.process.kill();
      throw error;
    }
  }

  async load(seed: number, needed: readonly string[]): Promise<Reply> {
    const request = { type: 'load', protocol: PROTOCOL_VERSION, game: this.game, seed } as const;
    let answer = await this.exchange.request(request, 'start', undefined);
    // A warm process may have died while it was idle, or be the worse for an earlier match. Only a new one can tell.
    if (this.reused && answer.fault && answer.fault.code !== 'start-time' && !HARMLESS.includes(answer.fault.code)) {
      this.exchange.close();
      this.process.kill();
      [this.process, this.reused] = [new PlayerProcess(this.program, this.conditions), false];
      this.exchange = this.connect();
      answer = await this.exchange.request(request, 'start', undefined);
    }
    this.note(answer);
    if (answer.fault) return answer;
    const { functions } = answer.message ?? {};
    this.functions = Array.isArray(functions)
      ? functions.filter((name) => typeof name === 'string').slice(0, 500)
      : ['init', 'move', 'update'];
    const missing = needed.find((name) => !this.answers(name));
    if (missing === undefined) return answer;
    const candidates = this.functions.filter(
      (name) => !needed.includes(name) && !['init', 'move', 'update'].includes(name),
    );
    return { ...answer, fault: missingFunction(this.language, missing, candidates) };
  }

  async init(setup: BaseSetup, callService: CallService): Promise<Reply> {
    const loaded = await this.load(setup.seed, ['init', 'move', 'update']);
    if (loaded.fault) return loaded;
    this.exchange.callService = callService;
    const answer = this.note(await this.exchange.request({ type: 'init', setup }, 'start', 'init'));
    return { ...answer, ms: (loaded.ms ?? 0) + (answer.ms ?? 0), output: `${loaded.output}${answer.output}` };
  }

  async move(updates: readonly BaseUpdate[]): Promise<Reply> {
    return this.note(await this.exchange.request({ type: 'move', updates }, 'move', 'move'));
  }

  answers(question: string): boolean {
    return this.functions.includes(this.language.spell(question));
  }

  async ask(name: string, args: readonly unknown[], updates: readonly BaseUpdate[]): Promise<Reply> {
    return this.note(await this.exchange.request({ type: 'ask', name, args, updates }, 'move', name));
  }

  async end(updates: readonly BaseUpdate[]): Promise<Reply> {
    const answer = this.note(await this.exchange.request({ type: 'end', updates }, 'move', 'update'));
    this.reusable = answer.message?.reusable === true;
    return answer;
  }

  async release(): Promise<{ cpuMs: number; strain: number }> {
    const { meter } = this.exchange;
    // A match that was cut short leaves the question open whether the process is fit for another.
    if (this.reusable === undefined && !this.faulted && !this.exchange.busy) await this.end([]).catch(() => undefined);
    this.exchange.close();
    if (this.reusable && !this.faulted && !meter.bloated)
      this.warm.giveBack(this.process, this.program, this.conditions);
    else this.process.kill();
    return { cpuMs: this.faulted ? Math.max(meter.totalMs, this.chargedMs) : meter.totalMs, strain: meter.strain };
  }

  private note(answer: Answer): Answer {
    this.faulted ||= answer.fault !== undefined && !HARMLESS.includes(answer.fault.code);
    this.chargedMs += answer.ms ?? 0;
    return answer;
  }
}
