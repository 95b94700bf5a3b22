import { createRandom } from '@ludus/core';
import { expect, test } from 'vitest';
import { SequentialTest } from '../src/statistics/sequential-test.js';

function runTest(draw: () => number): SequentialTest {
  const sequential = new SequentialTest({ error: 0.05, margin: 0.05 });
  while (sequential.pairs < 1000 && !sequential.verdict()) sequential.add(draw());
  return sequential;
}

test.each([
  { chance: 0.5, games: 2, wrong: ['stronger', 'weaker'] },
  // The noisiest case: one player wins both games of every deal.
  { chance: 0.5, games: 1, wrong: ['stronger', 'weaker'] },
  { chance: 0.551, games: 2, wrong: ['even', 'weaker'] },
  { chance: 0.65, games: 2, wrong: ['even', 'weaker', undefined] },
])('errs at most 1 time in 20 when A wins $chance of games, $games to a pair', ({ chance, games, wrong }) => {
  const random = createRandom('errors');
  const win = (): number => (random.float() < chance ? 1 : 0);
  const runs = Array.from({ length: 400 }, () => runTest(() => (games === 1 ? win() : (win() + win()) / 2)));
  const intervals = runs.map((run) => run.interval());
  expect(runs.filter((run) => wrong.includes(run.verdict())).length).toBeLessThanOrEqual(20);
  expect(intervals.filter(({ low, high }) => chance < low || chance > high).length).toBeLessThanOrEqual(20);
});

test.each([
  [1, 'stronger', 10],
  [0, 'weaker', 10],
  [0.5, 'even', 60],
])('a share of %s in every pair is soon called %s', (share, verdict, most) => {
  const sequential = runTest(() => share);
  expect(sequential.verdict()).toBe(verdict);
  expect(sequential.pairs).toBeLessThanOrEqual(most);
});
