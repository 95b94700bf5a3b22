import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { MatchPool } from '../portable/jobs.js';
import { createLocalPool, type LocalPoolSettings } from './local-pool.js';
import { RefereeHost } from './referee-host.js';

/** Enough for a table of one build. Those of earlier edits are of no more use. */
const WARM_PROCESSES = 4;
/** Questions that are all answered within this time are done before a second process would have started. */
const ALONE_MS = 500;

/** Python starts quickly, and then takes as long for each case, so a second process is worth it at once. */
const firstWidth = ({ language }: { readonly language?: string }, jobs: number): number =>
  language === 'python' ? Math.min(jobs, 2) : 1;

/**
 * A pool for checking one player while its author waits. Questions are put from the calling thread, which has the game
 * loaded already. Matches get threads of their own, since their bots would hold up other players' answers.
 */
export function createCheckPool({ jobs = availableParallelism() }: Pick<LocalPoolSettings, 'jobs'> = {}): MatchPool {
  const threads = createLocalPool({ jobs, warmProcesses: WARM_PROCESSES });
  const here = new RefereeHost(Math.max(jobs, 2));
  const inTurn = pLimit(1);
  let [isClosed, build] = [false, ''];
  let timer: NodeJS.Timeout | undefined;
  const unlessClosed = (): void => {
    if (!isClosed) return;
    here.endAll();
    throw new Error('The match pool was closed.');
  };
  return {
    capacity: jobs,
    play: (job) => threads.play(job),
    expectQuestions: (player, conditions) => here.startAhead(player, conditions, firstWidth(player, jobs)),
    ask(job) {
      if (job.player.hash !== build) {
        [build, inTurn.concurrency] = [job.player.hash, firstWidth(job.player, jobs)];
        clearTimeout(timer);
        timer = setTimeout(() => (inTurn.concurrency = jobs), ALONE_MS).unref();
      }
      return inTurn(async () => {
        unlessClosed();
        const outcome = await here.ask(job);
        // Closing ends the player, which would pass for a crash of its own.
        unlessClosed();
        return outcome;
      });
    },
    close() {
      isClosed = true;
      clearTimeout(timer);
      here.endAll();
      return threads.close();
    },
  };
}
