import type { Arena } from './arena.js';
import { Grading, practiceChecks } from './assignments/index.js';
import { LadderMatches, uploadChecks } from './contests/index.js';
import { erasure } from './erasure.js';
import { startDeliveries } from './lms/index.js';
import { startWorker } from './platform/worker.js';
import { startTournaments } from './tournaments/index.js';

/** Starts all the work that no request asks for. Gives a function that stops it. */
export function startBackground(arena: Arena): () => Promise<void> {
  const stops = [
    startWorker(arena, [
      practiceChecks,
      (bench) => new Grading(bench),
      erasure,
      uploadChecks,
      (bench) => new LadderMatches(bench),
    ]),
    startTournaments(arena),
    startDeliveries(arena),
  ];
  return async () => void (await Promise.all(stops.map((stop) => stop())));
}
