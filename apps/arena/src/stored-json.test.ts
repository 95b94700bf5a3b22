import { expect, test } from 'vitest';
import * as z from 'zod';
import { readStored, storedText } from './stored-json.js';

const kind = { format: 'ludus-sample', version: 1, schema: z.object({ round: z.int() }) };

test('a row is read with its format and version, or with neither', () => {
  const text = storedText(kind, { round: 2 });
  expect(JSON.parse(text)).toEqual({ format: 'ludus-sample', version: 1, round: 2 });
  for (const stored of [text, '{"round":2}'])
    expect(readStored(stored, kind)).toEqual({ ok: true, value: { round: 2 } });
});

test.for([
  ['{"format":"ludus-sample","version":2,"round":2}', 'newer'],
  ['{"format":"ludus-sample","version":1}', 'damaged'],
  ['{"round":', 'damaged'],
  ['{"round":"two"}', 'other-format'],
] as const)('%s is refused as %s', ([text, problem]) => {
  expect(readStored(text, kind)).toMatchObject({ ok: false, problem });
});
