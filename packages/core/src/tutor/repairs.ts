// Mistakes that any game's answers can have. Each is known by the one change that makes every answer right.
import { isObject, sameValue } from './same-value.js';
import type { Mistake } from './tutor.js';

interface Repair extends Mistake {
  repair(answer: unknown): unknown;
}

const LONGEST_LIST = 1000;

const ofNumber =
  (change: (answer: number) => number) =>
  (answer: unknown): unknown =>
    typeof answer === 'number' ? change(answer) : undefined;

const ofList =
  (change: (answer: readonly unknown[]) => unknown[]) =>
  (answer: unknown): unknown =>
    Array.isArray(answer) && answer.length <= LONGEST_LIST ? change(answer) : undefined;

/** Changes every object that has a row and a column. */
const ofCells = (change: (row: number, column: number) => object) =>
  function repair(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(repair);
    if (!isObject(value)) return value;
    const { row, column } = value;
    if (typeof row === 'number' && typeof column === 'number') return { ...value, ...change(row, column) };
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, repair(field)]));
  };

export const REPAIRS: readonly Repair[] = [
  {
    cause: 'one-too-many',
    title: 'A count is always one too high',
    message:
      'Your answer is always one too high. Look at the number that your count starts from, and at its last step.',
    repair: ofNumber((answer) => answer - 1),
  },
  {
    cause: 'one-too-few',
    title: 'A count is always one too low',
    message: 'Your answer is always one too low. Look at the number that your count starts from, and at its last step.',
    repair: ofNumber((answer) => answer + 1),
  },
  {
    cause: 'opposite-answer',
    title: 'Yes and no the wrong way round',
    message: 'Your answer is always the opposite of the right one. The test that decides it is the wrong way round.',
    needs: 4,
    repair: (answer) => (typeof answer === 'boolean' ? !answer : undefined),
  },
  {
    cause: 'reversed',
    title: 'A list in reverse order',
    message:
      'Your list is in reverse order. If you build it by going back from the end, reverse it before you return it.',
    repair: ofList((answer) => answer.toReversed()),
  },
  {
    cause: 'repeated-items',
    title: 'A list with the same item twice',
    message:
      'Your list has the right items, but has some of them twice. Look for two lines that both add the same one.',
    repair: ofList((answer) => answer.filter((item, i) => answer.findIndex((other) => sameValue(other, item)) === i)),
  },
  {
    cause: 'swapped',
    title: 'Rows and columns swapped',
    message:
      'Your answers have their rows and columns swapped. Look at the order of the two numbers where you make the values that you return.',
    repair: ofCells((row, column) => ({ row: column, column: row })),
  },
  {
    cause: 'counted-from-one',
    title: 'Rows and columns counted from 1',
    message: 'Your answers count rows and columns from 1. Both count from 0.',
    repair: ofCells((row, column) => ({ row: row - 1, column: column - 1 })),
  },
];
