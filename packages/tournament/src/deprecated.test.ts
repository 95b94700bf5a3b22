import { expect, test } from 'vitest';
import { Comparison, SequentialTest } from './index.js';

test('the released name of the sequential test still makes one', () => {
  expect(new Comparison({ error: 0.05, margin: 0.05 })).toBeInstanceOf(SequentialTest);
});
