import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patch } from './delta.js';

const viaJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, null, 'a'),
    fc.array(tie('value'), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom('a', 'length', 'constructor', '0'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a delta turns any JSON into any other, and leaves the first as it was', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const copy = viaJson(before);
      expect(JSON.stringify(diff(patch(before, viaJson(diff(before, after))), after))).toBe('0');
      expect(patch(before, viaJson(diff(before, after)))).toEqual(after);
      expect(before).toEqual(copy);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('only what has changed travels', () => {
  expect(diff({ rows: ['a', 'b', 'c'], turn: 0 }, { rows: ['a', 'x', 'c'], turn: 0 })).toEqual({ rows: { 1: ['x'] } });
});
