import { expect, test } from 'vitest';
import { createRunner, wins } from '../../test/table.js';
import { createBasic } from './basic.js';
import { createRandomBot } from './random.js';

test('basic beats random at least 97 times in 100', async () => {
  expect(await wins(createBasic, createRandomBot, 100)).toBeGreaterThanOrEqual(97);
});

test('basic uses its walls to beat a player that only runs', async () => {
  expect(await wins(createBasic, createRunner, 100)).toBeGreaterThanOrEqual(80);
});
