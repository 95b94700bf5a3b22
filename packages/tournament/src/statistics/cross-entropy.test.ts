import { at } from '@ludus/core';
import { expect, test } from 'vitest';
import { searchWeights } from './cross-entropy.js';

async function search(start: number[], result: (weights: readonly number[]) => number): Promise<readonly number[]> {
  let found: readonly number[] = [];
  const settings = { seed: '1', generations: 30, population: 24 };
  for await (const { weights } of searchWeights(start, settings, async (all) => all.map(result))) found = weights;
  return found;
}

test('finds a peak, even where a weight starts at zero or with the wrong sign', async () => {
  const peak = [3, -1, 2];
  const found = await search([1, 1, 0], (weights) => -Math.hypot(...weights.map((weight, i) => weight - at(peak, i))));
  expect(found).toEqual(peak.map((weight) => expect.closeTo(weight, 0)));
});

test('results that are all the same leave the weights where they were', async () => {
  expect(await search([1, -2], () => 0)).toEqual([expect.closeTo(1, 1), expect.closeTo(-2, 1)]);
});
