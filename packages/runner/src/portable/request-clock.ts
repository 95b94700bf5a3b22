import type { Usage } from './transport.js';

/** The meter looks more often than this. If it has not, Ludus itself was stopped or held up. */
const LONGEST_GAP_MS = 100;

/**
 * Tells apart where one request's time on the wall went. Only sleep of the player's own is its to answer for. Time in
 * which Ludus was stopped, or in which either of them had no core, is nobody's.
 */
export class RequestClock {
  /** Time on the wall in which Ludus was running. */
  watchedMs = 0;
  private lookedAt: number;
  /** The watched time at the end of which the player was found asleep. */
  private seenAsleepMs = 0;
  /** Of the watched time since the first look: what the player's and the referee's threads account for. */
  private busyMs = 0;
  private last: { readonly playerMs: number; readonly hostMs: number } | undefined;

  constructor(readonly began: number) {
    this.lookedAt = began;
  }

  /** Moves on to `now`, and gives the time that has been watched since the last call. */
  advance(now: number): number {
    const gap = Math.min(now - this.lookedAt, LONGEST_GAP_MS);
    this.lookedAt = now;
    this.watchedMs += gap;
    return gap;
  }

  look(now: number, { cpuMs, starvedMs, active }: Usage, hostMs: number): void {
    const gap = this.advance(now);
    const playerMs = cpuMs + starvedMs;
    if (!active) this.seenAsleepMs += gap;
    // A thread that ends takes its times with it.
    if (this.last) this.busyMs += Math.max(0, playerMs - this.last.playerMs) + (hostMs - this.last.hostMs);
    this.last = { playerMs, hostMs };
  }

  /** The watched time in which no thread of either was running, or ready to. */
  get unexplainedMs(): number {
    return this.watchedMs - this.busyMs;
  }

  /**
   * Each of two measures can be too high, so the lower counts. A player that is found asleep may be waiting for the
   * referee's answer, and time that nothing explains may have gone to processes that have since ended.
   */
  get asleepMs(): number {
    return Math.max(0, Math.min(this.seenAsleepMs, this.unexplainedMs));
  }

  get awakeMs(): number {
    return this.watchedMs - this.asleepMs;
  }
}
