import path from 'node:path';
import { expect, test } from 'vitest';
import { ludus } from '../../tooling/test/ludus.js';

test.each([
  ['2', 0, /PASS +Stage 2/],
  ['4', 1, /0 of 5 sequences survived/],
])("the paper's four features, with equal weights, in stage %s", async (stage, status, result) => {
  const run = await ludus(['check', path.join('examples', 'tetris', 'four-features'), '--stage', stage]);
  expect([run.status, run.stdout]).toEqual([status, expect.stringMatching(result)]);
});
