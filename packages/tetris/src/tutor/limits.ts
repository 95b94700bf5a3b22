// Moves that a player never tries, though it chooses sensibly among the rest.
import { at, listOf, type Mistake } from '@ludus/core';
import { formOf } from '../falling.js';
import { WIDTH } from '../notation.js';
import type { Belief } from './belief.js';
import type { Choice } from './choices.js';

export interface Limit extends Mistake {
  readonly belief: Required<Pick<Belief, 'tries'>>;
  /** Whether the moves go right up to the limit, so that no tighter one is the cause. */
  isReached(choices: readonly Choice[]): boolean;
}

const RANGE = 'A piece that is 3 wide after turning fits in columns 0 to 7, and one that is 1 wide in 0 to 9.';
const rightOf = (choice: Choice): number => choice.column + formOf(choice).width - 1;

function onlyRotations(...rotations: number[]): Limit {
  const others = [0, 1, 2, 3].filter((rotation) => !rotations.includes(rotation));
  return {
    cause: 'rotations-not-tried',
    title: 'Some rotations are never played',
    message: `You never play rotation ${listOf(others, 'or')}, even where the piece would fit better that way. A piece has four rotations, 0 to 3, and the best move may be in any of them.`,
    traps: rotations.length === 1 ? ['early-return', 'discarded-result'] : [],
    belief: { tries: (rotation) => rotations.includes(rotation) },
    isReached: (choices) => rotations.every((one) => choices.some(({ rotation }) => rotation === one)),
  };
}

export const limits: readonly Limit[] = [
  {
    cause: 'last-column-unused',
    title: 'The last column is never used',
    message: `You never put a square in column 9, the rightmost, so no row can ever be full. Your columns stop one short. ${RANGE}`,
    belief: { tries: (rotation, column, forms) => column + at(forms, rotation).width < WIDTH },
    isReached: (choices) => choices.some((choice) => rightOf(choice) === WIDTH - 2 && choice.column > 6),
  },
  {
    cause: 'first-column-unused',
    title: 'The first column is never used',
    message: `You never put a square in column 0, the leftmost, so no row can ever be full. ${RANGE}`,
    belief: { tries: (_rotation, column) => column > 0 },
    isReached: (choices) => choices.some(({ column }) => column === 1),
  },
  {
    cause: 'width-before-turning',
    title: 'The width is taken before turning',
    message: `You never play a turned piece further right than it would fit without being turned. Measure its width after turning. ${RANGE}`,
    belief: { tries: (_rotation, column, forms) => column + at(forms, 0).width <= WIDTH },
    isReached: (choices) =>
      choices.some((choice) => rightOf(choice) === WIDTH - 1 && choice.column > 6) &&
      choices.some(({ rotation }) => rotation % 2 === 1),
  },
  {
    cause: 'same-columns-for-all',
    title: 'Every piece is tried in the same columns',
    message: `You never play a column above 6, however narrow the piece is. ${RANGE}`,
    belief: { tries: (_rotation, column) => column <= 6 },
    isReached: (choices) => choices.some(({ column }) => column === 6),
    isLoose: true,
  },
  ...[[0], [1], [3], [0, 1], [0, 2], [1, 3], [0, 1, 2], [1, 2, 3]].map((rotations) => onlyRotations(...rotations)),
];
