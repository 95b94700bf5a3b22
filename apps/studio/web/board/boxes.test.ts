import { expect, test } from 'vitest';
import { handleOf, middleOf, spotAfterKey, spotNear, type Box } from './boxes.js';

/** Long boxes that cross in pairs, and overlap their neighbours by half. */
const SLOTS = new Map(
  [0, 1, 2].flatMap((row) =>
    [0, 1, 2].flatMap((column): [string, Box][] => [
      [`flat ${row} ${column}`, { x: column * 40 - 37, y: row * 40 - 4, width: 74, height: 8 }],
      [`upright ${row} ${column}`, { x: column * 40 - 4, y: row * 40 - 37, width: 8, height: 74 }],
    ]),
  ),
);

test("a click on a spot's button picks that spot", () => {
  for (const [spot, box] of SLOTS) expect(spotNear(SLOTS, middleOf(handleOf(box)), 14)).toBe(spot);
});

test('a pointer means the nearest spot within reach', () => {
  expect(spotNear(SLOTS, { x: 22, y: 49 }, 14)).toBe('flat 1 1');
  expect(spotNear(SLOTS, { x: 200, y: 40 }, 14)).toBeUndefined();
});

test('the right arrow reaches every spot', () => {
  const reached = new Set<string | undefined>();
  let spot = spotAfterKey(SLOTS, 'flat 1 1', 'Home');
  for (; !reached.has(spot); spot = spotAfterKey(SLOTS, spot!, 'ArrowRight')) reached.add(spot);
  expect(reached).toEqual(new Set(SLOTS.keys()));
});

test('up and down change the line, and other keys are left alone', () => {
  expect(spotAfterKey(SLOTS, 'flat 1 1', 'ArrowUp')).toBe('upright 1 1');
  expect(spotAfterKey(SLOTS, 'upright 1 1', 'ArrowDown')).toBe('flat 1 1');
  expect(spotAfterKey(SLOTS, 'flat 1 1', 'Tab')).toBeUndefined();
});
