import { expect, test } from 'vitest';
import { wins } from '../../test/table.js';
import { createBasic } from './basic.js';
import { createRandomBot } from './random.js';
import { createStrong } from './strong.js';

test('basic beats random', async () => {
  expect(await wins(createBasic, createRandomBot, 50)).toBeGreaterThanOrEqual(49);
});

test('strong beats basic', async () => {
  expect(await wins(createStrong, createBasic, 10)).toBeGreaterThanOrEqual(9);
});
