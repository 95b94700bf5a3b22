import { expect, test } from 'vitest';
import { wins } from './table.js';
import { createBasic } from '../src/bots/basic.js';
import { createRandomBot } from '../src/bots/random.js';
import { createStrong } from '../src/bots/strong.js';

test('basic beats random', async () => {
  expect(await wins(createBasic, createRandomBot, 50)).toBeGreaterThanOrEqual(49);
});

test('strong beats basic', async () => {
  expect(await wins(createStrong, createBasic, 10)).toBeGreaterThanOrEqual(9);
});
