import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { AnyContestant, MatchOutcome, MatchPool, QuestionOutcome } from '../portable/jobs.js';
import type { Report, Task } from './pool-worker.js';
import { limitGarbage } from '../system/garbage.js';
import { killTree, noteProcess, type ProcessNote } from '../system/reaper.js';

export interface LocalPoolSettings {
  /** Matches at once. The default is one for each core. */
  readonly jobs?: number;
  /** Idle players' processes that each job keeps for later matches. */
  readonly warmProcesses?: number;
}

interface Order {
  readonly task: Task;
  /** The builds that it runs. */
  readonly programs: readonly string[];
  /** How many later jobs have gone first while it was at the head of the queue. */
  overtaken: number;
  resolve(outcome: unknown): void;
  reject(error: Error): void;
}

interface Lane {
  readonly worker: Worker;
  readonly pids: Set<number>;
  order?: Order;
  /** Its thread has thrown, and is about to exit. */
  broken?: boolean;
  /** The builds of its last few jobs, which it probably has warm. */
  recent: readonly string[];
}

/** How far down the queue a lane looks for a job whose players it has warm, and how often a job may be overtaken. */
const LOOK_AHEAD = 8;
const RECENT = 4;

/** A match pool on this machine: one thread for each job, so that reference bots use every core too. */
export function createLocalPool({
  jobs = availableParallelism(),
  warmProcesses = 8,
}: LocalPoolSettings = {}): MatchPool {
  if (!(jobs >= 1)) throw new RangeError(`A match pool needs at least one job, not ${jobs}.`);
  const lanes = new Set<Lane>();
  const queue: Order[] = [];
  let closed = false;

  function openLane(): Lane {
    const worker = new Worker(new URL('../../dist/joined/pool-worker.js', import.meta.url), {
      workerData: warmProcesses,
      execArgv: [],
      // A small young generation saves each thread over 20 MB, and costs the bots little.
      resourceLimits: { stackSizeMb: 4, maxYoungGenerationSizeMb: 12 },
    });
    const lane: Lane = { worker, pids: new Set(), recent: [] };
    worker.on('message', (message: Report | ProcessNote) => {
      if ('pid' in message) {
        lane.pids[message.alive ? 'add' : 'delete'](message.pid);
        return noteProcess(message);
      }
      limitGarbage();
      const { order } = lane;
      lane.order = undefined;
      dispatch();
      if ('outcome' in message) order?.resolve(message.outcome);
      else order?.reject(Object.assign(new Error(), message.error));
    });
    // An outcome that cannot be read would otherwise leave its job waiting for ever.
    worker.on('messageerror', (error) => {
      lane.broken = true;
      lane.order?.reject(error);
      void worker.terminate();
    });
    worker.on('error', (error) => {
      lane.broken = true;
      lane.order?.reject(error);
    });
    worker.on('exit', () => {
      lanes.delete(lane);
      for (const pid of lane.pids) {
        killTree(pid);
        noteProcess({ pid, alive: false });
      }
      lane.order?.reject(new Error('The match pool stopped before this match was over.'));
      dispatch();
    });
    lanes.add(lane);
    return lane;
  }

  function dispatch(): void {
    while (queue.length > 0 && !closed) {
      const idle = [...lanes].filter((lane) => !lane.order && !lane.broken);
      const head = queue[0] as Order;
      const isWarm = (lane: Lane, order: Order): boolean =>
        order.programs.some((program) => lane.recent.includes(program));
      const index = Math.max(
        0,
        queue
          .slice(0, head.overtaken < LOOK_AHEAD ? LOOK_AHEAD : 1)
          .findIndex((order) => idle.some((lane) => isWarm(lane, order))),
      );
      const order = queue[index] as Order;
      const lane =
        idle.find((candidate) => isWarm(candidate, order)) ?? idle[0] ?? (lanes.size < jobs ? openLane() : undefined);
      if (!lane) return;
      queue.splice(index, 1);
      head.overtaken++;
      try {
        lane.worker.postMessage(order.task);
        lane.order = order;
        lane.recent = [...new Set([...order.programs, ...lane.recent])].slice(0, RECENT);
      } catch (error) {
        order.reject(error as Error);
      }
    }
  }

  function submit(task: Task, players: readonly AnyContestant[]): Promise<unknown> {
    const programs = players.flatMap((player) =>
      typeof player !== 'string' && 'directory' in player ? [player.directory] : [],
    );
    return new Promise((resolve, reject) => {
      if (closed) throw new Error('The match pool is closed.');
      queue.push({ task, programs, overtaken: 0, resolve, reject });
      dispatch();
    });
  }

  return {
    capacity: jobs,
    play: (job) => submit({ play: job }, job.players) as Promise<MatchOutcome>,
    ask: (job) => submit({ ask: job }, [job.player]) as Promise<QuestionOutcome>,
    async close() {
      closed = true;
      for (const order of queue.splice(0)) order.reject(new Error('The match pool was closed.'));
      await Promise.all(
        [...lanes].map(({ worker, order }) => {
          const exited = new Promise((resolve) => worker.once('exit', resolve));
          // An idle lane ends its players itself and collects them, which leaves no zombies in a long-lived host.
          if (order) void worker.terminate();
          else worker.postMessage('close');
          return exited;
        }),
      );
    },
  };
}
