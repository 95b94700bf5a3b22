import type { Program } from '../portable/types.js';
import { isIntact } from './program.js';

const ATTEMPTS = 3;

export interface IntactJob<Outcome> {
  /** The builds that `play` is about to use. */
  programs(): readonly Program[];
  /** Replaces a damaged one among `programs`. */
  rebuild(program: Program): Promise<void>;
  play(): Promise<Outcome>;
  hasFault(outcome: Outcome): boolean;
}

/** Plays a job on whole builds. One that turns out to have been damaged is made again, and the job is played again. */
export async function whileIntact<Outcome>(job: IntactJob<Outcome>): Promise<Outcome> {
  for (let attempt = 1; ; attempt++) {
    for (const program of job.programs()) if (!isIntact(program)) await job.rebuild(program);
    const used = job.programs();
    const [result] = await Promise.allSettled([job.play()]);
    const damaged = used.find((program) => !isIntact(program));
    if (damaged && attempt < ATTEMPTS) continue;
    if (result.status === 'rejected') throw result.reason;
    // Without the sandbox, a player may itself change one of its files in every match.
    if (!damaged || (damaged.seals?.every(({ writable }) => writable) && !job.hasFault(result.value)))
      return result.value;
    throw new Error(
      `The build of ${damaged.name}, in ${damaged.directory}, was changed or deleted each time that it played. If something else is using that folder, set LUDUS_CACHE to another.`,
    );
  }
}
