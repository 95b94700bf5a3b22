// The engine's workers. One that stops showing signs of life is ended, and replaced.
import { createBirpc, type BirpcReturn } from '#birpc';
import type { Place } from '../project.js';
import type { TableEvent } from '../wire.js';
import { MS_BETWEEN_SIGNS_OF_LIFE, type Lane, type LaneEvents, type LaneStart } from './lane.js';

/** How long a stopped job may take to end by itself, which saves starting its worker again. */
const LAST_MS = 1000;

class Silence extends Error {}

export class LaneWorker {
  readonly lane: BirpcReturn<Lane, LaneEvents>;
  readonly ready: Promise<string>;
  isEnded = false;
  lastLine: Place | null = null;
  onTable: ((event: TableEvent) => void) | undefined;
  private readonly worker = new Worker(location.href);
  private silentMs = 0;

  constructor(start: LaneStart) {
    const { port1, port2 } = new MessageChannel();
    const events: LaneEvents = {
      onAlive: () => void (this.silentMs = 0),
      onLine: (place) => void ([this.lastLine, this.silentMs] = [place, 0]),
      onTable: (event) => this.onTable?.(event),
    };
    this.lane = createBirpc<Lane, LaneEvents>(events, {
      post: (message) => port1.postMessage(message),
      on: (listener) => (port1.onmessage = ({ data }) => listener(data)),
      timeout: -1,
    });
    this.worker.onerror = (event) => (event.preventDefault(), this.end(new Error(`A worker failed: ${event.message}`)));
    this.worker.postMessage({ role: 'lane', ...start }, [port2]);
    this.ready = this.lane.ready();
    this.ready.catch(() => undefined);
  }

  /** Silence is counted in ticks, so that a laptop that has slept is not taken for a player that is stuck. */
  async run<Result>(work: Work<Result>, patienceMs: number): Promise<Result> {
    await this.ready;
    this.silentMs = 0;
    const timer = setInterval(() => {
      if ((this.silentMs += MS_BETWEEN_SIGNS_OF_LIFE) > patienceMs) this.end(new Silence());
    }, MS_BETWEEN_SIGNS_OF_LIFE);
    return work(this).finally(() => clearInterval(timer));
  }

  end(reason: Error): void {
    this.isEnded = true;
    this.worker.terminate();
    this.lane.$close(reason);
  }
}

type Work<Result> = (worker: LaneWorker) => Promise<Result>;

export class Lanes {
  private readonly idle: LaneWorker[] = [];
  private readonly busy = new Map<LaneWorker, object>();
  private readonly waiting: (() => void)[] = [];
  private finding: Promise<Place | null> | undefined;

  /** `patienceMs` is how long a player may work without a sign of life. */
  constructor(
    private readonly start: Omit<LaneStart, 'announces'>,
    readonly capacity: number,
    private readonly patienceMs: number,
  ) {}

  /** The first starts alone, so that it is ready sooner. */
  async open(): Promise<string> {
    const runtime = await this.run(({ ready }) => ready);
    while (this.idle.length + this.busy.size < this.capacity) this.idle.unshift(this.spawn());
    return runtime;
  }

  async run<Result>(work: Work<Result>): Promise<Result> {
    while (this.busy.size >= this.capacity) await new Promise<void>((resolve) => this.waiting.push(resolve));
    const worker = this.idle.pop() ?? this.spawn();
    this.busy.set(worker, {});
    try {
      return await this.watched(worker, work);
    } finally {
      this.busy.delete(worker);
      if (!worker.isEnded) this.idle.push(worker);
      this.waiting.shift()?.();
    }
  }

  /** For work that may wait for a person, and so must not hold up the rest. */
  async runApart<Result>(work: Work<Result>): Promise<Result> {
    const worker = this.idle.pop() ?? this.spawn();
    try {
      return await this.watched(worker, work);
    } finally {
      if (this.idle.length + this.busy.size >= this.capacity) worker.end(new Error('It is not needed.'));
      if (!worker.isEnded) this.idle.push(worker);
    }
  }

  /** Ends the workers whose present jobs go on for long. */
  stop(): void {
    const jobs = [...this.busy];
    setTimeout(() => {
      for (const [worker, job] of jobs) if (this.busy.get(worker) === job) worker.end(new Error('It was stopped.'));
    }, LAST_MS);
  }

  private spawn(announces = false): LaneWorker {
    return new LaneWorker({ ...this.start, announces });
  }

  private async watched<Result>(worker: LaneWorker, work: Work<Result>): Promise<Result> {
    try {
      return await worker.run(work, this.patienceMs);
    } catch (error) {
      if (!(error instanceof Silence)) throw error;
      this.finding ??= this.findStuckLine(work).finally(() => (this.finding = undefined));
      const place = await this.finding;
      const message =
        'Your code was stopped: one of its steps did not end, inside a built-in function. Look for a huge range or ' +
        'number, a sequence that has no end, or a regular expression that tries too much.';
      throw Object.assign(new Error(message), place && { place });
    }
  }

  private async findStuckLine(work: Work<unknown>): Promise<Place | null> {
    const worker = this.spawn(true);
    const timer = setTimeout(() => worker.end(new Error('It did not get stuck again.')), 4 * this.patienceMs);
    const isStuck = await worker.run(work, this.patienceMs / 2).then(
      () => false,
      (error: unknown) => error instanceof Silence,
    );
    clearTimeout(timer);
    worker.end(new Error('It is not needed.'));
    return isStuck ? worker.lastLine : null;
  }
}
