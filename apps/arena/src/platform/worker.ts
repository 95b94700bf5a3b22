// The work that goes on between requests, as much at once as the pool can take.
import type { MatchPool } from '@ludus/runner';
import type { Arena } from '../arena.js';

const TICK_MS = 500;
export const PAUSE_AFTER_FAILURE_MS = 5000;
/** Summing up takes time from checks and matches, so it gets one part in this many of the time at most. */
const SUMMING_SHARE = 10;

/** What the worker lends to its sources. */
export interface Bench {
  readonly arena: Arena;
  /** Its jobs are rejected when the arena stops. */
  readonly pool: MatchPool;
  readonly isStopping: boolean;
  /** How many tasks are under way. */
  readonly running: number;
}

export interface TaskSource {
  /** Begins a task, if it has one. With 'wait' it soon will, and the sources after it get no turn. */
  next(): Promise<void> | 'wait' | undefined;
  /** Work on the results so far, which takes no place in the pool. */
  sumUp?(): Promise<void>;
  /** There may be something new to do. */
  wake?(): void;
}

const workers = new WeakMap<Arena, Worker>();

/** The earlier sources go first. It gives what stops it. Work that is cut short is done again at the next start. */
export function startWorker(arena: Arena, sources: readonly ((bench: Bench) => TaskSource)[]): () => Promise<void> {
  const worker = new Worker(arena, sources);
  workers.set(arena, worker);
  worker.wake();
  return () => worker.stop();
}

/** Says that there may be something new to do. */
export function wake(arena: Arena): void {
  workers.get(arena)?.wake();
}

class Worker implements Bench {
  readonly pool: MatchPool;
  private readonly sources: readonly TaskSource[];
  private readonly tasks = new Set<Promise<void>>();
  private readonly sums = new Map<TaskSource, { readonly work?: Promise<void>; readonly notBefore: number }>();
  private readonly interruptions = new Set<(reason: Error) => void>();
  private readonly timer = setInterval(() => this.step(), TICK_MS).unref();
  private stopped = false;

  constructor(
    readonly arena: Arena,
    sources: readonly ((bench: Bench) => TaskSource)[],
  ) {
    const { pool } = arena;
    this.pool = {
      get capacity() {
        return Math.max(1, pool.capacity);
      },
      play: (job) => this.unlessStopped(() => pool.play(job)),
      ask: (job) => this.unlessStopped(() => pool.ask(job)),
      close: () => this.stop(),
    };
    this.sources = sources.map((make) => make(this));
  }

  get isStopping(): boolean {
    return this.stopped || this.arena.stopping.aborted;
  }

  get running(): number {
    return this.tasks.size;
  }

  wake(): void {
    for (const source of this.sources) source.wake?.();
    setImmediate(() => this.step());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    for (const interrupt of this.interruptions) interrupt(new Error('The arena is stopping.'));
    await Promise.all([...this.tasks, ...[...this.sums.values()].map(({ work }) => work)]);
  }

  private unlessStopped<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.isStopping) return reject(new Error('The arena is stopping.'));
      this.interruptions.add(reject);
      void work()
        .then(resolve, reject)
        .finally(() => this.interruptions.delete(reject));
    });
  }

  private step(): void {
    if (this.isStopping) return;
    try {
      for (const source of this.sources) this.sumUp(source);
      while (this.tasks.size < this.pool.capacity) {
        const work = this.nextTask();
        if (!work) break;
        const task: Promise<void> = work
          .catch((err: unknown) => this.arena.log.error({ err }, 'background work failed'))
          .finally(() => {
            this.tasks.delete(task);
            setImmediate(() => this.step());
          });
        this.tasks.add(task);
      }
    } catch (err) {
      this.arena.log.error({ err }, 'background work could not be planned');
    }
  }

  private nextTask(): Promise<void> | undefined {
    for (const source of this.sources) {
      const work = source.next();
      if (work) return work === 'wait' ? undefined : work;
    }
    return undefined;
  }

  private sumUp(source: TaskSource): void {
    const started = performance.now();
    if (!source.sumUp || started < (this.sums.get(source)?.notBefore ?? 0)) return;
    const work = source.sumUp().then(
      () => void this.sums.set(source, { notBefore: started + (performance.now() - started) * SUMMING_SHARE }),
      (err: unknown) => {
        if (!this.isStopping) this.arena.log.error({ err }, 'summing up failed');
        this.sums.set(source, { notBefore: performance.now() + PAUSE_AFTER_FAILURE_MS });
      },
    );
    this.sums.set(source, { work, notBefore: Infinity });
  }
}
