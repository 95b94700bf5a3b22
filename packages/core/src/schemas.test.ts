import { expect, test } from 'vitest';
import * as z from 'zod';
import { readAnswer } from './schemas.js';

const square = z.object({ row: z.int().min(0).max(8), column: z.int() });
const move = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('step'), to: square }),
  z.object({ kind: z.literal('pass') }),
]);
const circular: Record<string, unknown> = {};
circular.row = circular;

test('an answer loses its extra fields, and nothing stands for null where that is allowed', () => {
  expect(readAnswer('f', square, { row: 1, column: 2, note: 'mine' })).toEqual({
    ok: true,
    value: { row: 1, column: 2 },
  });
  expect(readAnswer('f', square.nullable(), undefined)).toEqual({ ok: true, value: null });
});

test.each<[string, z.ZodType, unknown]>([
  ['f() returned nothing: is a return missing?', square, undefined],
  ['f() returned [1,2], but it should be an object with named fields.', square, [1, 2]],
  ['f() returned a function, but it should be an object with named fields.', square, () => 1],
  ['but column is missing (you have colum).', square, { row: 1, colum: 2 }],
  ['but row should be a number, not "1".', square, { row: '1', column: 2 }],
  ['but row should be a number, not NaN.', square, { row: NaN, column: 2 }],
  ['but row should be a whole number, not 1.5.', square, { row: 1.5, column: 2 }],
  ['but row should be at most 8, not 9.', square, { row: 9, column: 2 }],
  ['but row should be at least 0, not -1.', square, { row: -1, column: 2 }],
  ['but item [0].column is missing.', z.array(square), [{ row: 1 }]],
  ['but it is too long: the most is 1.', z.array(z.int()).max(1), [1, 2]],
  ['but it should be "h" or "v".', z.enum(['h', 'v']), 'H'],
  ['but to.column is missing.', move, { kind: 'step', to: { row: 1 } }],
  ['but kind should be "step" or "pass", not "walk".', move, { kind: 'walk' }],
  ['but column is missing.', z.union([z.object({ a: z.int(), b: z.int() }), square]), { row: 1 }],
  ['f() returned a value that cannot be written down', square, circular],
])('a wrong answer is explained: %s', (message, schema, value) => {
  expect(readAnswer('f', schema, value)).toMatchObject({ ok: false, message: expect.stringContaining(message) });
});
