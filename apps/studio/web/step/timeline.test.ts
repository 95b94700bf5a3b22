import { expect, test } from 'vitest';
import { atLine, before, busiestFunctions, lastChange, out, over, timelineOf } from './timeline.js';

const variables = (x: number) => ({ kind: 'object', class: '', fields: { x } });
/** outer() runs lines 1 to 3, and calls inner() on line 2, which makes x larger. */
const recording = JSON.stringify({
  values: [5, 6, variables(0), variables(1)],
  calls: [
    { file: 'a.py', function: 'outer', from: -1 },
    { file: 'a.py', function: 'inner', from: 1 },
  ],
  steps: [
    [0, 1, 2],
    [0, 2, 2],
    [1, 8, 2],
    [1, 8, 2, 1],
    [0, 3, 3],
    [0, 3, 3, 1],
  ],
});
const { steps } = timelineOf([{ name: 'move', recording }]);

test('calls follow each other, and one that ran no line is left out', () => {
  const empty = JSON.stringify({ values: [], calls: [], steps: [], isCut: true });
  const calls = [
    { name: 'update', recording },
    { name: 'position', recording: empty },
    { name: 'move', recording },
    { name: 'lost' },
  ];
  expect(timelineOf(calls)).toMatchObject({
    isCut: true,
    parts: [
      { name: 'update', start: 0 },
      { name: 'move', start: 6 },
    ],
  });
});

test('a line at a time passes over calls, both ways, and stops at the ends', () => {
  expect([over(steps, 1, 1), over(steps, 4, -1), over(steps, 0, -1), over(steps, 5, 1)]).toEqual([4, 1, 0, 5]);
  expect([out(steps, 2), out(steps, 0)]).toEqual([4, 5]);
});

test('a line is looked for ahead, and then from the start', () => {
  expect([2, 3, 9].map((line) => atLine(steps, 2, { file: 'a.py', line }))).toEqual([1, 4, undefined]);
});

test("a variable's last change is a step of its own call", () => {
  expect([lastChange(steps, 5, 'x'), lastChange(steps, 3, 'x')]).toEqual([1, undefined]);
  expect([before(steps, 4), before(steps, 2)]).toEqual([steps[1], undefined]);
});

test('the busiest functions leave out the one that Ludus called', () => {
  expect(busiestFunctions(steps)).toEqual([{ name: 'inner', share: 2 / 6 }]);
});
