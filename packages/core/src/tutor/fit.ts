import type { Mistake } from './tutor.js';

const SIGHTINGS_NEEDED = 2;

/** A mistake that predicts all that a player did. */
export interface Fit {
  readonly mistake: Mistake;
  /** Why the student should believe it, in a sentence. */
  readonly evidence: string;
}

export function isShownEnough({ needs = SIGHTINGS_NEEDED }: Mistake, sightings: number): boolean {
  return sightings >= needs;
}

/** The one cause among those that fit. Where the evidence cannot tell two apart, it names neither. */
export function soleFit(fits: readonly Fit[]): Fit | undefined {
  const exact = fits.filter(({ mistake }) => !mistake.isLoose);
  const [first, ...others] = exact.length > 0 ? exact : fits;
  return others.every(({ mistake }) => mistake.cause === first?.mistake.cause) ? first : undefined;
}
