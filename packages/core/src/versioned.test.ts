import { expect, test } from 'vitest';
import * as z from 'zod';
import { readVersioned } from './versioned.js';

const kind = { format: 'ludus-scores', version: 2, schema: z.object({ scores: z.array(z.number()).default([]) }) };
const stored = (fields: object): string => JSON.stringify({ format: kind.format, version: 2, ...fields });

test.each([
  ['the newest version', stored({ scores: [1, 2] }), [1, 2]],
  ['an older version, with the defaults of the schema', stored({ version: 1 }), []],
  ['a byte order mark and Windows line ends', `\uFEFF${stored({ scores: [3] })}\r\n`, [3]],
])('it reads %s', (_name, text, scores) => {
  expect(readVersioned(text, kind)).toStrictEqual({ ok: true, value: { scores } });
});

test.each([
  ['', /^it is empty$/, false],
  ['\uFEFF \n', /^it is empty$/, false],
  [stored({}).slice(0, -1), /^it is not whole JSON \(.+\)$/, false],
  [stored({ scores: [1, 'two'] }), /^at scores\.1: .*expected number/, true],
])('damage is named by its place and cause (%#)', (text, detail, isJson) => {
  expect(readVersioned(text, kind)).toEqual({
    ok: false,
    problem: 'damaged',
    detail: expect.stringMatching(detail),
    isJson,
  });
});

test('a fault of the whole object has a place too', () => {
  const schema = kind.schema.refine(({ scores }) => scores.length > 0, 'there is no score');
  expect(readVersioned(stored({}), { ...kind, schema })).toMatchObject({
    detail: 'at the top level: there is no score',
  });
});

test.each([
  'null',
  '[]',
  '{}',
  stored({ format: 'ludus-other', version: 9 }),
  stored({ version: '2' }),
  stored({ version: 1.5 }),
])('%s is of another format', (text) => {
  expect(readVersioned(text, kind)).toEqual({
    ok: false,
    problem: 'other-format',
    detail: 'it lacks the "format" and "version" of ludus-scores',
  });
});

test.each([[[1]], ['of a new shape']])('a newer version is refused as that, whatever it holds (%#)', (scores) => {
  expect(readVersioned(stored({ version: 3, scores }), kind)).toEqual({
    ok: false,
    problem: 'newer',
    detail: 'it has version 3, and this Ludus reads up to 2',
    version: 3,
  });
});

test('a kind with no format needs only its version', () => {
  const plain = { version: 2, schema: kind.schema };
  expect(readVersioned('{"version": 2}', plain)).toEqual({ ok: true, value: { scores: [] } });
  expect(readVersioned('{}', plain)).toMatchObject({ problem: 'other-format', detail: 'it has no "version"' });
});
