import { expect, test } from 'vitest';
import { renumber } from './stage-numbers.js';

const STARTER = 'the handout for stage 1: check --stage 1 | Stage 1 | Stages 2, 3 and 4 | in stage 2';

test.each([
  [[1, 2, 3, 4], STARTER],
  [[1, 1, 2, 3, 4], 'the handout for stage 1: check --stage 1 | Stages 1 and 2 | Stages 3, 4 and 5 | in stage 3'],
  [[0, 0, 3, 4], 'the handout for stage 3: check --stage 3 | Stage 3 | Stages 3 and 4 | in stage 3'],
  [[1], 'the handout for stage 1: check --stage 1 | Stage 1 | An optional stage | in an optional stage'],
])("a starter follows a course that has the game's stages %j", (origins, expected) => {
  const stages = origins.flatMap((origin, index) => (origin === 0 ? [] : { origin, number: index + 1 }));
  expect(renumber(STARTER, stages)).toBe(expected);
});
