import { expect, test } from 'vitest';
import { createRandom } from './random.js';

// These numbers come from a separate implementation. Stored replays depend on them: never update them.
test.each([
  ['ludus', '', [2570018844, 1844401508, 136362105, 2812104406, 3125147900]],
  ['ludus', 'deal', [3257472251, 4258926623, 1690536125, 420696853, 3465137190]],
  ['42', 'seat 0', [1416091609, 3161222303, 3734605768, 488392755, 806193571]],
  ['Zoë 🎲', '', [2728960671, 1066636066, 3857211935, 2525594452, 2823151770]],
  [
    '012345678901234567890123456789012345678901234567890123456789',
    'deal',
    [3897931911, 4222904620, 711457996, 3430493851, 439945409],
  ],
])('the numbers of seed %j with label %j never change', (seed, label, numbers) => {
  const random = createRandom(seed, label);
  expect(numbers.map(() => random.int(2 ** 32))).toEqual(numbers);
  expect(createRandom(seed, label).float()).toBe(numbers[0]! / 2 ** 32);
});

test('a shuffle never changes, and leaves its input alone', () => {
  expect(createRandom('ludus').shuffle(Object.freeze([0, 1, 2, 3, 4, 5, 6, 7]))).toEqual([7, 2, 6, 0, 1, 3, 5, 4]);
});

test('a number seeds as its text does', () => {
  expect(createRandom(42).float()).toBe(createRandom('42').float());
});

test('a bound that does not divide 2^32 favours no outcome', () => {
  const random = createRandom('even');
  const low = Array.from({ length: 6000 }, () => random.int(3 * 2 ** 30)).filter((drawn) => drawn < 2 ** 30);
  expect(low.length / 6000).toBeCloseTo(1 / 3, 1);
});

test.each([0, -1, 1.5, NaN, 2 ** 32 + 1])('there is no choice among %d', (bound) => {
  expect(() => createRandom('s').int(bound)).toThrow(RangeError);
});
