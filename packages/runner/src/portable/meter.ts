import type { Conditions } from './limits.js';
import { RequestClock } from './request-clock.js';
import type { Transport, Usage } from './transport.js';

/** A request that is answered this fast is charged its time on the wall, which saves reading the CPU clock. */
const QUICK_MS = 2;
/** The clock is read again once quick requests add up to this. */
const UNREAD_MS = 10;
const MAX_THREADS = 128;
/** What a player that is over its memory may still take while it says where it is. */
const LAST_WORDS_MB = 256;
/** A player that is awake for so many times as long as it runs is starved of the processor. */
const STARVED = 5;
/** The same work can then take up to so many times the processor time: caches are cold, and Java's threads spin. */
const INFLATION = 3;

/** Where the last match left each process's clock, so that one that follows at once need not read it again. */
const handedOver = new WeakMap<Transport, { at: number; readingMs: number; unreadMs: number }>();

/** Which limit a request's time counts towards. */
export type TimeBudget = 'start' | 'move';

export type Breach =
  | { readonly limit: TimeBudget | 'match' | 'asleep'; readonly limitMs: number }
  | { readonly limit: 'memory' | 'processes' | 'threads'; readonly most: number };

/**
 * Holds one player to the limits for one match. Where the system tells, time is CPU time, so that a busy machine
 * changes no result; a player that uses none is caught by the time that it spends asleep.
 */
export class Meter {
  /** The highest share of any time limit that has been used. */
  strain = 0;
  private readonly spent = { start: 0, move: 0 };
  private budget: TimeBudget = 'start';
  private running = false;
  private readingMs: number;
  /** Charged for quick requests since that reading. */
  private unreadMs = 0;
  /** Whether it has worked between requests, so that the next one is not to be taken for quick. */
  private pondered = false;
  private memoryMb = 0;
  /** Of the requests that have ended. */
  private awakeMs = 0;
  private clock = new RequestClock(0);
  /** The CPU clock at the last poll. */
  private polledMs = 0;

  constructor(
    private readonly transport: Transport,
    private readonly conditions: Conditions,
    warm: boolean,
  ) {
    const last = handedOver.get(transport);
    if (last && performance.now() - last.at < UNREAD_MS) {
      this.readingMs = last.readingMs;
      this.unreadMs = last.unreadMs;
    } else {
      this.readingMs = warm ? (this.readClock() ?? 0) : 0;
    }
  }

  /** The match is over, and the process may serve another. */
  handOver(): void {
    handedOver.set(this.transport, { at: performance.now(), readingMs: this.readingMs, unreadMs: this.unreadMs });
  }

  get totalMs(): number {
    return this.spent.start + this.spent.move;
  }

  /** Whether the machine has been so busy that the processor time of this match may be too high. */
  get starved(): boolean {
    return this.isStarved(0);
  }

  /** Whether it was last seen with so much memory that the next match in this process would start at a disadvantage. */
  get bloated(): boolean {
    return this.memoryMb > this.transport.runtime.overhead.memoryMb + this.conditions.limits.memoryMb / 4;
  }

  /** Whether it has taken so much more than its memory that it cannot be left running, even to say where it is. */
  isFarOverMemory(): boolean {
    const allowedMb = this.conditions.limits.memoryMb + this.transport.runtime.overhead.memoryMb;
    return (this.transport.usage()?.memoryMb ?? 0) > allowedMb + LAST_WORDS_MB;
  }

  begin(budget: TimeBudget): void {
    if (this.unreadMs > UNREAD_MS && !this.pondered) this.settle(this.readClock());
    this.budget = budget;
    this.running = true;
    this.clock = new RequestClock(performance.now());
    this.polledMs = this.readingMs;
  }

  /** Ends a request, and charges it. */
  stop(): { ms: number; breach: Breach | undefined } {
    const now = performance.now();
    const usage = now - this.clock.began < QUICK_MS && !this.pondered ? undefined : this.transport.usage();
    this.clock.advance(now);
    this.pondered = false;
    const ms = this.elapsed(usage);
    const breach = this.overSize(usage) ?? this.overTime(ms, usage && 'ended');
    this.running = false;
    this.awakeMs += this.clock.awakeMs;
    this.spent[this.budget] += ms;
    this.unreadMs += ms;
    this.settle(usage?.cpuMs);
    return { ms, breach };
  }

  /** Called every few milliseconds, during requests and between them. What it throws is a failure of ours. */
  poll(): Breach | undefined {
    const now = performance.now();
    if (this.running && now - this.clock.began < QUICK_MS) return undefined;
    const usage = this.transport.usage(this.running);
    if (!this.running) {
      this.pondered = this.elapsed(usage) > UNREAD_MS;
      return this.overSize(usage);
    }
    if (usage) {
      this.clock.look(now, usage, this.transport.hostBusyMs());
      this.polledMs = usage.cpuMs;
    } else this.clock.advance(now);
    return this.overSize(usage) ?? this.overTime(this.elapsed(usage), usage && 'running') ?? this.overSleep();
  }

  private elapsed(usage: Usage | undefined): number {
    if (!usage) return this.running ? this.clock.watchedMs : 0;
    // A process that has exited takes its clock with it, and the last poll is all that is known.
    return Math.max(0, (usage.cpuMs || this.polledMs) - this.readingMs - this.unreadMs);
  }

  /** Replaces what was charged since the last reading by what was really used. */
  private settle(cpuMs: number | undefined): void {
    if (cpuMs === undefined || cpuMs < this.readingMs) return;
    this.spent[this.budget] = Math.max(0, this.spent[this.budget] + cpuMs - this.readingMs - this.unreadMs);
    [this.readingMs, this.unreadMs] = [cpuMs, 0];
  }

  private readClock(): number | undefined {
    return this.transport.countedMs?.() ?? this.transport.usage()?.cpuMs;
  }

  private isStarved(ms: number): boolean {
    return this.awakeMs + (this.running ? this.clock.awakeMs : 0) > STARVED * (this.totalMs + ms);
  }

  /** `request` is undefined where time is not the processor's. */
  private overTime(ms: number, request?: 'running' | 'ended'): Breach | undefined {
    if (this.conditions.debug) return undefined;
    const breach = this.overLimits(ms, this.spent[this.budget] + ms);
    if (!breach || !request || !this.conditions.fresh || !this.isStarved(ms)) return breach;
    const certain = this.overLimits(ms / INFLATION, (this.spent[this.budget] + ms) / INFLATION);
    if (certain || request === 'running') return certain;
    throw new Error(
      'This machine is too busy to tell whether a player kept to its time limit. Try again when it is quieter.',
    );
  }

  private overLimits(ms: number, totalMs: number): Breach | undefined {
    const { startMs, moveMs, matchMs } = this.conditions.limits;
    if (this.budget === 'start') return this.over('start', totalMs, startMs);
    return this.over('move', ms, moveMs) ?? this.over('match', totalMs, matchMs);
  }

  private over(limit: TimeBudget | 'match', ms: number, limitMs: number): Breach | undefined {
    this.strain = Math.max(this.strain, ms / limitMs);
    return ms > limitMs ? { limit, limitMs } : undefined;
  }

  /** Throws for a request that makes no progress, if neither work, sleep nor a busy machine explains that. */
  private overSleep(): Breach | undefined {
    if (this.conditions.debug) return undefined;
    const limitMs = this.budget === 'start' ? this.conditions.limits.startMs : this.conditions.limits.moveMs;
    if (this.clock.asleepMs > limitMs + 1000) return { limit: 'asleep', limitMs };
    if (this.clock.unexplainedMs <= 30 * limitMs + 30_000) return undefined;
    throw new Error('A player made no progress, though it was neither working nor asleep. Is a disk stuck?');
  }

  private overSize(usage: Usage | undefined): Breach | undefined {
    if (!usage || this.conditions.debug) return undefined;
    this.memoryMb = usage.memoryMb;
    const { memoryMb, processes } = this.conditions.limits;
    const { overhead } = this.transport.runtime;
    if (usage.pids.length > processes + overhead.processes) return { limit: 'processes', most: processes };
    if (usage.threads > MAX_THREADS) return { limit: 'threads', most: MAX_THREADS };
    return usage.memoryMb > memoryMb + overhead.memoryMb ? { limit: 'memory', most: memoryMb } : undefined;
  }
}
