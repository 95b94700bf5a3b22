// Estimates with 95% confidence intervals, for people who are independent of each other.
import { mean } from '@ludus/core';
import jStat from '#jstat';

export interface Estimate {
  readonly value: number;
  /** Null where there are too few to say. */
  readonly low: number | null;
  readonly high: number | null;
}

const UPPER = 0.975;
const Z = 1.959964;

/** The variance of the mean. */
function errorOf(values: readonly number[]): number {
  const centre = mean(values);
  return values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - 1) / values.length;
}

function around(value: number, error: number, freedom: number): Estimate {
  if (Number.isNaN(error)) return { value, low: null, high: null };
  const margin = error === 0 ? 0 : jStat.studentt.inv(UPPER, freedom) * Math.sqrt(error);
  return { value, low: value - margin, high: value + margin };
}

/** Student's t. */
export function meanOf(values: readonly number[]): Estimate | null {
  return values.length === 0 ? null : around(mean(values), errorOf(values), values.length - 1);
}

/** The first mean less the second, by Welch's t. */
export function differenceOfMeans(a: readonly number[], b: readonly number[]): Estimate | null {
  if (a.length === 0 || b.length === 0) return null;
  const [first, second] = [errorOf(a), errorOf(b)];
  const freedom = (first + second) ** 2 / (first ** 2 / (a.length - 1) + second ** 2 / (b.length - 1));
  return around(mean(a) - mean(b), first + second, freedom);
}

/** Wilson's score interval, for at least one person. */
export function shareOf(count: number, total: number): Estimate & Record<'low' | 'high', number> {
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const margin = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  return { value: count / total, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** The first share less the second, by Newcombe's method. */
export function differenceOfShares(a: ReturnType<typeof shareOf>, b: ReturnType<typeof shareOf>): Estimate {
  const value = a.value - b.value;
  return {
    value,
    low: value - Math.hypot(a.value - a.low, b.high - b.value),
    high: value + Math.hypot(a.high - a.value, b.value - b.low),
  };
}
