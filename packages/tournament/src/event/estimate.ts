import { countMatches } from '../formats/index.js';
import { openTournament, type TournamentSettings } from './open-tournament.js';
import { planOf, writeSetup, type Setup } from './setup.js';

const SAMPLE_MS = 3000;
const SAMPLE_MATCHES = 8;

export interface Estimate {
  /** Without tie-breaks. */
  readonly matches: number;
  readonly sampled: number;
  /** Null if there were not two programs to try. */
  readonly estimateMs: number | null;
}

/** Plays the start of a tournament in a scratch folder, on another seed and without its clients, and times it. */
export async function estimateTournament(
  scratch: string,
  setup: Setup,
  settings: TournamentSettings,
): Promise<Estimate> {
  const matches = await countMatches(planOf(setup));
  const entrants = setup.entrants.filter(({ client }) => !client);
  if (entrants.length < 2) return { matches, sampled: 0, estimateMs: null };
  writeSetup(scratch, { ...setup, entrants, seed: `${setup.seed}-trial` });

  let [began, ms, sampled] = [0, 0, 0];
  let enough = (): void => undefined;
  const trial = await openTournament(scratch, {
    ...settings,
    async openPool() {
      const pool = await settings.openPool();
      began = performance.now();
      return pool;
    },
    onProgress(done) {
      [sampled, ms] = [done, performance.now() - began];
      if (ms >= SAMPLE_MS && done >= SAMPLE_MATCHES) enough();
    },
  });
  await Promise.race([trial.run(), new Promise<void>((resolve) => (enough = resolve))]).finally(() => trial.close());
  return { matches, sampled, estimateMs: Math.round((ms / sampled) * matches) };
}
