import type { MatchPool } from '@ludus/runner/portable';

/** Lets the student stop waiting for all that has been started so far. */
export class Stopping {
  private controller = new AbortController();

  stop(): void {
    this.controller.abort(Object.assign(new Error('Stopped.'), { isStopped: true }));
    this.controller = new AbortController();
  }

  /** The work is given a pool that takes no more jobs once it has been stopped. */
  async run<Code, Package, Result>(
    pool: MatchPool<Code, Package>,
    work: (pool: MatchPool<Code, Package>, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const { signal } = this.controller;
    const own: MatchPool<Code, Package> = {
      capacity: pool.capacity,
      play: async (job) => (signal.throwIfAborted(), pool.play(job)),
      ask: async (job) => (signal.throwIfAborted(), pool.ask(job)),
      close: async () => undefined,
    };
    let onAbort = (): void => undefined;
    const stopped = new Promise<never>((_, reject) => (onAbort = () => reject(signal.reason as Error)));
    signal.addEventListener('abort', onAbort);
    return Promise.race([work(own, signal), stopped]).finally(() => signal.removeEventListener('abort', onAbort));
  }
}
