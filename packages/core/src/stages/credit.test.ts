import { expect, test } from 'vitest';
import { casesNeeded, chanceOfPassing, isSettled, stageCredit } from './credit.js';

const strategy = { cases: 100, fullCredit: 0.9, noCredit: 0.6 };
const results = (won: number, lost: number): number[] => [...Array(won).fill(1), ...Array(lost).fill(0)];

test('rounding never asks for one case too many', () => {
  for (let share = 1; share <= 100; share++) expect(casesNeeded({ ...strategy, fullCredit: share / 100 })).toBe(share);
});

test.each([
  [0, 0],
  [60, 0],
  [61, 1 / 30],
  [75, 0.5],
  [89, 29 / 30],
  [90, 1],
  [100, 1],
])('%d wins earn %d of the points', (won, credit) => {
  expect(stageCredit(strategy, results(won, 100 - won))).toBeCloseTo(credit, 9);
});

test('part credit counts for the best cases only', () => {
  expect(stageCredit({ cases: 5, fullCredit: 0.8, noCredit: 0 }, [0.25, 1, 0.5, 1, 0.5])).toBe(0.75);
});

test.each([
  [90, 0, true],
  [89, 0, false],
  [0, 40, true],
  [0, 39, false],
  [70, 29, false],
  [70, 30, true],
])('after %d wins and %d losses, settled is %s', (won, lost, settled) => {
  expect(isSettled(strategy, results(won, lost))).toBe(settled);
});

test('a player known to win 90% of games passes 58% of the time', () => {
  expect(chanceOfPassing(strategy, 900_000, 1_000_000)).toBeCloseTo(0.5832, 3);
});

test('the chance of passing rises with wins, and allows for a small sample', () => {
  const chances = [50, 85, 90, 95, 100].map((won) => chanceOfPassing(strategy, won, 100));
  expect(chances).toEqual(chances.toSorted((a, b) => a - b));
  expect(chances[0]).toBeLessThan(1e-6);
  expect(chances[4]).toBeGreaterThan(0.999);
  expect(chanceOfPassing(strategy, 3, 3)).toBeLessThan(0.7);
});
