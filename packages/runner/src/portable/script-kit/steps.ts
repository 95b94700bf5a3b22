// What a rewritten player reports to: it counts the steps, knows the calls that are under way, and stops the player.
import { MAX_FRAMES, type Inspection as Limits } from '../protocol.js';

/** Taken before the player can replace it. */
const clock = performance.now.bind(performance);

/** For each millisecond of the time limit. So many take well under that, so the count is reached first. */
const STEPS_PER_MS = 5000;
/** About as deep as Node's usual stack allows. An inspected player gets a larger one. */
const MAX_DEPTH = 10_000;
const STEPS_BETWEEN_LOOKS = 125;
const MS_BETWEEN_READINGS = 2;
/** The share of a limit at which the kit stops the player. Once the referee or Node does, no variable can be read. */
const NEARLY = 0.8;

export interface Frame {
  readonly caller: Frame | undefined;
  readonly depth: number;
  /** Its latest step. */
  site: number;
  /** Evaluates a name where that step is. */
  read: ((name: string) => unknown) | undefined;
  /** What it is returning. */
  value: unknown;
}

/** Hears of all that a player does. */
export interface Listener {
  step(frame: Frame): void;
  threw(frame: Frame): void;
  leave(frame: Frame): void;
}

export interface StepsHost {
  readonly limits: Limits;
  /** How deep calls may go, where the stack is smaller than Node's. */
  readonly maxDepth?: number;
  cpuMs(): number;
  memoryMb(): number;
  stop(kind: StopKind): never;
}

export type StopKind = 'stopped' | 'recursion' | 'memory';

export class Steps {
  top: Frame | undefined;
  listener: Listener | undefined;
  /** By site, in this request. */
  readonly counts: Float64Array;
  private untilLook = STEPS_BETWEEN_LOOKS;
  private left = Infinity;
  private lastCpuMs = Infinity;
  private readAt = 0;
  private held = false;
  private stopped: StopKind | undefined;
  private thrown: { readonly error: unknown; readonly frames: Frame[] } | undefined;

  constructor(
    sites: number,
    private readonly host: StepsHost,
  ) {
    this.counts = new Float64Array(sites);
  }

  /** A request begins. Loading and `init` share one limit with the start of the process. */
  begin(isStart: boolean): void {
    const limitMs = isStart ? this.host.limits.startMs : this.host.limits.moveMs;
    this.counts.fill(0);
    this.top = this.thrown = undefined;
    this.untilLook = STEPS_BETWEEN_LOOKS;
    this.left = limitMs * STEPS_PER_MS;
    this.lastCpuMs = (isStart ? 0 : this.host.cpuMs()) + NEARLY * limitMs;
  }

  enter(): Frame {
    if (this.held) throw new Error("The player's code may not run now.");
    const depth = (this.top?.depth ?? 0) + 1;
    if (depth > (this.host.maxDepth ?? MAX_DEPTH)) this.stop('recursion');
    return (this.top = { caller: this.top, depth, site: -1, read: undefined, value: undefined });
  }

  step(frame: Frame, site: number, read: Frame['read']): void {
    // A generator or an async function goes on without being entered again.
    this.top = frame;
    frame.site = site;
    frame.read = read;
    (this.counts[site] as number)++;
    if (--this.untilLook === 0) this.look();
    this.listener?.step(frame);
  }

  threw(frame: Frame, error: unknown): void {
    this.listener?.threw(frame);
    if (!this.held && (!this.thrown || this.thrown.error !== error)) this.thrown = { error, frames: framesFrom(frame) };
  }

  /** Innermost first: the calls that were under way when this was thrown, or else those that are now. */
  frames(error?: Error): Frame[] {
    return error && this.thrown?.error === error ? this.thrown.frames : framesFrom(this.top);
  }

  /** Does some work, during which any function of the player's throws as soon as it is called. */
  hold<Result>(work: () => Result): Result {
    this.held = true;
    try {
      return work();
    } finally {
      this.held = false;
    }
  }

  /** Where stopping is done by throwing, every later step throws too, so that no `catch` can keep the player going. */
  stop(kind: StopKind): never {
    [this.stopped, this.untilLook, this.listener] = [kind, 1, undefined];
    return this.host.stop(kind);
  }

  private look(): void {
    if (this.stopped) this.stop(this.stopped);
    this.untilLook = STEPS_BETWEEN_LOOKS;
    this.left -= STEPS_BETWEEN_LOOKS;
    if (this.left <= 0) this.stop('stopped');
    const now = clock();
    if (now - this.readAt < MS_BETWEEN_READINGS) return;
    this.readAt = now;
    if (this.host.memoryMb() > NEARLY * this.host.limits.memoryMb) this.stop('memory');
    if (this.host.cpuMs() > this.lastCpuMs) this.stop('stopped');
  }
}

function framesFrom(innermost: Frame | undefined): Frame[] {
  const frames: Frame[] = [];
  for (let frame = innermost; frame && frames.length < MAX_FRAMES; frame = frame.caller) frames.push({ ...frame });
  return frames;
}
