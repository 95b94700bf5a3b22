import type { Account } from './types.js';

export interface Limits {
  /** For one move, with the updates before it; and for one answer to a question. */
  readonly moveMs: number;
  /** For all of one player's moves in a match. */
  readonly matchMs: number;
  /** For loading and `init`, which count towards nothing else. */
  readonly startMs: number;
  /** On top of what the language's runtime needs for itself. */
  readonly memoryMb: number;
  /** The player's own process included. */
  readonly processes: number;
}

export const DEFAULT_LIMITS: Limits = { moveMs: 2000, matchMs: 30_000, startMs: 10_000, memoryMb: 256, processes: 8 };

/** How players' programs are run. */
export interface Conditions {
  readonly limits: Limits;
  readonly sandbox: boolean;
  /** In place of the sandbox: whom players run as. The cache of builds has to be open to it. */
  readonly account?: Account;
  /** Starts each player anew, though a process that has served it before is at hand. */
  readonly fresh?: boolean;
  /** Runs each player in a process that serves only jobs like this one, to compare with what the usual one did. */
  readonly apart?: boolean;
  /** Lifts the time limits, and waits for a debugger. */
  readonly debug?: boolean;
  /**
   * Adds `locals` to a fault, and `busiest` to a question's outcome. The player runs more slowly and is stopped
   * sooner, so nothing may be scored by such a run.
   */
  readonly inspect?: boolean;
}

/** Characters of printed output that are kept for one request. */
export const OUTPUT_PER_REQUEST = 8000;
