import { expect, test } from 'vitest';
import * as z from 'zod';
import { parseBriefly } from './first-mistake.js';

const squares = z.array(z.object({ row: z.int(), column: z.int() }));
const kinds = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('pass') }),
  z.object({ kind: z.literal('path'), squares }),
]);
const good = Array(3000).fill({ row: 1, column: 2 });
const bad = [...good, ...Array(3000).fill({})];

test.each<[string, z.ZodType, unknown]>([
  ['a list', squares, bad],
  ['a list of lists', z.array(squares), [good, bad, bad]],
  ['a field', z.object({ squares }).nullable(), { squares: bad }],
  ['one kind of several', kinds, { kind: 'path', squares: bad }],
])('of the many mistakes in %s, only the first are collected', (_, schema, value) => {
  expect(parseBriefly(schema, value).error?.issues).toEqual(schema.safeParse(value).error?.issues.slice(0, 2));
});

test('a large value is right or wrong just as it is for zod', () => {
  expect(parseBriefly(squares, good).data).toEqual(good);
  expect(parseBriefly(kinds, { kind: 'pass', squares: bad }).data).toEqual({ kind: 'pass' });
  expect(parseBriefly(squares.max(10), good).error?.issues).toMatchObject([{ code: 'too_big' }]);
});
