import type { Track } from '../engine/hooks.js';

/** The command that repeats one case, in the folder that has the work. */
export function checkCommand(
  { stage, track }: { readonly stage: number; readonly track?: Track },
  number: number | string,
  seed: string,
): string {
  return `ludus check --stage ${stage} --case ${number} --seed ${seed}${track === 'engine' ? ' --track engine' : ''}`;
}
