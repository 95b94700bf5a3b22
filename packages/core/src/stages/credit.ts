import type { StageSettings } from './stage.js';

type Thresholds = Pick<StageSettings, 'cases' | 'fullCredit' | 'noCredit'>;

/** How many cases have to pass for the stage to. */
export function casesNeeded({ cases, fullCredit }: Thresholds): number {
  // The margin keeps 0.55 × 100, which is a hair over 55 in floating point, from needing 56.
  return Math.max(1, Math.ceil(fullCredit * cases - 1e-9));
}

/** The share of a stage's points, from each case's credit. Only the best `casesNeeded` count. */
export function stageCredit(thresholds: Thresholds, credits: readonly number[]): number {
  const needed = casesNeeded(thresholds);
  const earned = credits
    .toSorted((a, b) => b - a)
    .slice(0, needed)
    .reduce((sum, credit) => sum + credit, 0);
  const floor = thresholds.noCredit * thresholds.cases;
  if (earned >= needed) return 1;
  return earned <= floor + 1e-9 ? 0 : (earned - floor) / (needed - floor);
}

/** Whether the cases still to come can no longer change the points. */
export function isSettled(thresholds: Thresholds, credits: readonly number[]): boolean {
  const rest = new Array<number>(Math.max(0, thresholds.cases - credits.length)).fill(1);
  return stageCredit(thresholds, credits) === stageCredit(thresholds, [...credits, ...rest]);
}

/**
 * The chance of passing on seeds not yet seen, after `passed` of `tried` cases: beta-binomial, from Jeffreys' prior.
 * Stopping early does not bias it.
 */
export function chanceOfPassing(thresholds: Thresholds, passed: number, tried: number): number {
  const [a, b, n] = [passed + 0.5, tried - passed + 0.5, thresholds.cases];
  const needed = casesNeeded(thresholds);
  let logChance = 0;
  for (let i = 0; i < n; i++) logChance += Math.log((b + i) / (a + b + i));
  let total = 0;
  for (let k = 1; k <= n; k++) {
    logChance += Math.log(((n - k + 1) / k) * ((a + k - 1) / (b + n - k)));
    if (k >= needed) total += Math.exp(logChance);
  }
  return Math.min(1, total);
}
