// `npm test -- --all --sampled` leaves out slow tests that repeat another in a further game, language or place.
import { test } from 'vitest';

const IS_SAMPLED = process.env.LUDUS_SAMPLED !== undefined;

export function sampled<T>(all: readonly T[], isKept: (one: T, index: number) => boolean): T[] {
  return all.filter((one, index) => !IS_SAMPLED || isKept(one, index));
}

/** A test that such a run does not have. */
export const repeatingTest = (IS_SAMPLED ? () => undefined : test) as typeof test;
