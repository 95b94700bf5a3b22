import { at, createRandom, type Random } from '@ludus/core';
import { expect, test } from 'vitest';
import { rate, type RatedResult } from './ratings.js';

/** True ratings that average 1500. */
function field(random: Random, size: number): Map<string, number> {
  const drawn = Array.from({ length: size }, () => random.float() * 600);
  const average = drawn.reduce((sum, rating) => sum + rating) / size;
  return new Map(drawn.map((rating, i) => [`p${i}`, 1500 + rating - average]));
}

/** With Gumbel noise on each rating, any two players finish in the order that the Elo formula expects. */
function simulate(random: Random, truth: Map<string, number>, table: number, count: number): RatedResult[] {
  const names = [...truth.keys()];
  return Array.from({ length: count }, () => {
    const seated = new Set<string>();
    while (seated.size < table) seated.add(random.pick(names));
    const seats = [...seated];
    const form = seats.map((name) => ((truth.get(name) ?? 0) * Math.LN10) / 400 - Math.log(-Math.log(random.float())));
    return { seats, ranks: form.map((own) => 1 + form.filter((other) => other > own).length) };
  });
}

const times = (count: number, ranks: number[]): RatedResult[] => new Array(count).fill({ seats: ['a', 'b'], ranks });

test.each([
  { table: 2, size: 12, matches: 240, events: 200 },
  { table: 4, size: 12, matches: 120, events: 200 },
  { table: 2, size: 400, matches: 100_000, events: 1 },
  { table: 4, size: 1200, matches: 9000, events: 1 },
])('intervals cover the truth about 95% of the time: $size players, $table at a table', (setting) => {
  const { table, size, matches, events } = setting;
  const random = createRandom('coverage');
  let covered = 0;
  for (let event = 0; event < events; event++) {
    const truth = field(random, size);
    for (const { player, low, high } of rate([...truth.keys()], simulate(random, truth, table, matches))) {
      const rating = truth.get(player) ?? NaN;
      if (low <= rating && rating <= high) covered++;
    }
  }
  expect(covered / (size * events)).toBeGreaterThan(0.925);
  expect(covered / (size * events)).toBeLessThan(0.975);
});

test('the order of results and of players makes no difference', () => {
  const random = createRandom('order');
  const truth = field(random, 9);
  const results = [2, 3, 4]
    .flatMap((table) => simulate(random, truth, table, 40))
    .map((result) => ({ ...result, weight: random.float() }));
  expect(rate(random.shuffle([...truth.keys()]), random.shuffle(results))).toEqual(rate([...truth.keys()], results));
});

test('three points in four are 191 Elo, whether by wins, draws or weights', () => {
  const anchor = { player: 'b', rating: 1000 };
  const ratings = rate(['a', 'b'], [...times(3000, [1, 2]), ...times(1000, [2, 1])], anchor);
  expect(at(ratings, 0).rating).toBeCloseTo(1000 + 400 * Math.log10(3), 0);
  expect(at(ratings, 1)).toEqual({ ...anchor, low: 1000, high: 1000, games: 4000 });
  const weighted = [...times(1, [1, 2]), ...times(1, [1, 1])].map((result) => ({ ...result, weight: 2000 }));
  expect(at(rate(['a', 'b'], weighted, anchor), 0)).toEqual({ ...at(ratings, 0), games: 2 });
});

test('the unbeaten, the winless and the unplayed have finite ratings', () => {
  const ratings = rate(['a', 'b', 'idle'], times(10_000, [1, 2]));
  expect(ratings.map(({ player }) => player)).toEqual(['a', 'idle', 'b']);
  expect(ratings.flatMap(({ low, high }) => [low, high]).every(Number.isFinite)).toBe(true);
  expect(at(ratings, 1)).toMatchObject({ rating: 1500, low: expect.closeTo(324, 0), games: 0 });
  expect(rate([], [])).toEqual([]);
});
