import type { Conditions } from './limits.js';
import type { Transport, Usage } from './transport.js';

/** A request that is answered this fast is charged its time on the wall, which saves reading the CPU clock. */
const QUICK_MS = 2;
/** The clock is read again once quick requests add up to this. */
const UNREAD_MS = 10;
const MAX_THREADS = 128;

/** Where the last match left each process's clock, so that one that follows at once need not read it again. */
const handedOver = new WeakMap<Transport, { at: number; readingMs: number; unreadMs: number }>();

/** Which limit a request's time counts towards. */
export type TimeBudget = 'start' | 'move';

export type Breach =
  | { readonly limit: TimeBudget | 'match' | 'asleep' | 'wall'; readonly limitMs: number }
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
  private began = 0;
  private asleepMs = 0;
  /** The part of that which the last poll added. */
  private lastSleepMs = 0;
  private polled = { at: 0, cpuMs: 0 };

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
      this.readingMs = warm ? (transport.usage()?.cpuMs ?? 0) : 0;
    }
  }

  /** The match is over, and the process may serve another. */
  handOver(): void {
    handedOver.set(this.transport, { at: performance.now(), readingMs: this.readingMs, unreadMs: this.unreadMs });
  }

  get totalMs(): number {
    return this.spent.start + this.spent.move;
  }

  /** Whether it was last seen with so much memory that the next match in this process would start at a disadvantage. */
  get bloated(): boolean {
    return this.memoryMb > this.transport.runtime.overhead.memoryMb + this.conditions.limits.memoryMb / 4;
  }

  begin(budget: TimeBudget): void {
    if (this.unreadMs > UNREAD_MS && !this.pondered) this.settle(this.transport.usage());
    this.budget = budget;
    this.running = true;
    this.began = performance.now();
    this.asleepMs = this.lastSleepMs = 0;
    this.polled = { at: this.began, cpuMs: this.readingMs };
  }

  /** Ends a request, and charges it. */
  stop(): { ms: number; breach: Breach | undefined } {
    const wallMs = performance.now() - this.began;
    const usage = wallMs < QUICK_MS && !this.pondered ? undefined : this.transport.usage();
    this.pondered = false;
    const ms = this.elapsed(usage, wallMs);
    const breach = this.overSize(usage) ?? this.overTime(ms);
    this.running = false;
    this.spent[this.budget] += ms;
    this.unreadMs += ms;
    this.settle(usage);
    return { ms, breach };
  }

  /** Called every few milliseconds, during requests and between them. */
  poll(): Breach | undefined {
    const now = performance.now();
    if (this.running && now - this.began < QUICK_MS) return undefined;
    const usage = this.transport.usage(this.running);
    if (!this.running) {
      this.pondered = this.elapsed(usage, 0) > UNREAD_MS;
      return this.overSize(usage);
    }
    if (usage) {
      const gap = now - this.polled.at;
      // A long gap means that we were held up ourselves, and the player may have been waiting for us.
      const idleMs = Math.max(0, Math.min(gap, 100) - Math.max(0, usage.cpuMs - this.polled.cpuMs));
      this.lastSleepMs = usage.active ? 0 : idleMs;
      this.asleepMs += this.lastSleepMs;
      this.polled = { at: now, cpuMs: usage.cpuMs };
    }
    return (
      this.overSize(usage) ?? this.overTime(this.elapsed(usage, now - this.began)) ?? this.overWall(now - this.began)
    );
  }

  /** The player has called a service. If the last poll found it asleep, it may have been waiting for our answer. */
  noteCall(): void {
    this.asleepMs -= this.lastSleepMs;
    this.lastSleepMs = 0;
  }

  private elapsed(usage: Usage | undefined, wallMs: number): number {
    if (!usage) return wallMs;
    // A process that has exited takes its clock with it, and the last poll is all that is known.
    return Math.max(0, (usage.cpuMs || this.polled.cpuMs) - this.readingMs - this.unreadMs);
  }

  /** Replaces what was charged since the last reading by what was really used. */
  private settle(usage: Usage | undefined): void {
    if (!usage || usage.cpuMs < this.readingMs) return;
    this.spent[this.budget] = Math.max(0, this.spent[this.budget] + usage.cpuMs - this.readingMs - this.unreadMs);
    [this.readingMs, this.unreadMs] = [usage.cpuMs, 0];
  }

  private overTime(ms: number): Breach | undefined {
    if (this.conditions.debug) return undefined;
    const { startMs, moveMs, matchMs } = this.conditions.limits;
    const total = this.spent[this.budget] + ms;
    if (this.budget === 'start') return this.over('start', total, startMs);
    return this.over('move', ms, moveMs) ?? this.over('match', total, matchMs);
  }

  private over(limit: TimeBudget | 'match', ms: number, limitMs: number): Breach | undefined {
    this.strain = Math.max(this.strain, ms / limitMs);
    return ms > limitMs ? { limit, limitMs } : undefined;
  }

  private overWall(wallMs: number): Breach | undefined {
    if (this.conditions.debug) return undefined;
    const limitMs = this.budget === 'start' ? this.conditions.limits.startMs : this.conditions.limits.moveMs;
    if (this.asleepMs > limitMs + 1000) return { limit: 'asleep', limitMs };
    return wallMs > 30 * limitMs + 30_000 ? { limit: 'wall', limitMs } : undefined;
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
