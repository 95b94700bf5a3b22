import { expect, it } from 'vitest';
import { countEarly } from './arrivals.js';

const spans = (...pairs: [number, number][]) => pairs.map(([after, by]) => ({ after, by }));

it('a line that was read late does not make the next one surely early', () => {
  expect(countEarly(spans([0, 1], [19, 38], [39, 40]), 19)).toEqual({ surely: 0, seemingly: 1 });
});

it('lines that were read as they came are counted alike in both ways', () => {
  expect(countEarly(spans([0, 1], [5, 6], [25, 26], [25, 26]), 19)).toEqual({ surely: 2, seemingly: 2 });
});
