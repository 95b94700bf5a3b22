// What a host has to provide for a player to be refereed: a process here, and a worker in a browser.
import type { Cap } from './caps.js';
import type { Dialect } from './dialects/dialect.js';
import type { Conditions } from './limits.js';
import type { Message } from './protocol.js';
import type { RawFrame } from './types.js';

/** What a process and all its descendants use. */
export interface Usage {
  readonly cpuMs: number;
  readonly memoryMb: number;
  readonly pids: readonly number[];
  readonly threads: number;
  /** Whether any thread is running or waiting for a core or the disk, as opposed to sleeping. */
  readonly active: boolean;
  /** How long its threads have been ready to run, and have had no core. */
  readonly starvedMs: number;
}

export type Ending =
  | { readonly how: 'exited'; readonly code: number | null; readonly signal: string | null }
  /** It went over a cap: by default, that on the length of a line. */
  | { readonly how: 'overflowed'; readonly cap?: Cap }
  /** Our failure, not the player's. */
  | { readonly how: 'unspawned'; readonly error: Error };

export interface Listener {
  /** False if the message was not expected, and so counts as printing. */
  onMessage(message: Message): boolean;
  onEnd(ending: Ending): void;
}

/** The part of a stack that is the student's own code. */
export interface OwnTrace {
  /** Innermost first. */
  readonly frames: readonly RawFrame[];
  /** Whether it reaches down to the function that the kit called. */
  readonly isWhole: boolean;
}

/** What can be said of a running player's code, for the words of a fault. */
export interface Runtime {
  readonly dialect: Dialect;
  /** Where the main file does not have the usual name. */
  readonly unusualEntry?: { readonly file: string; readonly usual: string };
  /** What its time is measured by. With `wall`, it has no `usage`. */
  readonly clock: 'cpu' | 'wall';
  /** What the language and the kit take for themselves, which is added to the player's limits. */
  readonly overhead: { readonly memoryMb: number; readonly processes: number };
  /** From the kit's frames, or else from what was printed. */
  locate(frames: readonly RawFrame[], printed: string): OwnTrace;
  /** A line of the player's own source. The player names the file, so no other may be read. */
  sourceLine(file: string, line: number): string | undefined;
}

/** One running player: its messages, its printing and its life. It knows nothing of matches or limits. */
export interface Transport {
  readonly runtime: Runtime;
  listener: Listener | undefined;
  readonly ending: Ending | undefined;
  readonly alive: boolean;
  /** The end of what it printed during this request, where a dying runtime says why. */
  readonly tail: string;
  send(message: object): void;
  /** Undefined where the system cannot tell. With `thorough`, `active` covers every thread. */
  usage(thorough?: boolean): Usage | undefined;
  /** The `cpuMs` of its `usage`, where that alone is quicker to find. */
  countedMs?(): number | undefined;
  /** How long the referee's own thread has worked or waited for a core, in which a player may have waited for it. */
  hostBusyMs(): number;
  /** Calls back once all that it printed before its last message has arrived. */
  afterOutput(callback: () => void): void;
  /** What it has printed since this was last called. */
  takeOutput(): string;
  /** Asks the kit where the player is. False where there is no way to ask. */
  interrupt(): boolean;
  kill(): void;
}

/** Starts players' code, and keeps what can serve the same code again. */
export interface Transports<Code> {
  start(code: Code, conditions: Conditions): Transport;
  /** One that was given back, if there is one. */
  reuse(code: Code, conditions: Conditions): Transport | undefined;
  giveBack(transport: Transport, code: Code, conditions: Conditions): void;
}
