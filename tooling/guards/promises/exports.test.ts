import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importFrom } from '../../checkout.mjs';
import { brokenTypes } from './broken-types.js';
import { declarationsOf, type Declarations } from './declarations.js';
import { describeExport, exportsOf } from './exports.js';
import { CHECKOUT, expectKept, IS_ADDING, promisesIn, releasedFile } from './promises.js';

const STORED = releasedFile('declarations.json');

test('every released export is still there, with a type that fits its old uses', async () => {
  const today = declarationsOf(CHECKOUT);
  const offers: string[] = [];
  for (const one of exportsOf(CHECKOUT, today))
    if (one.kind === 'type' || one.name in (await importFrom(CHECKOUT, one.specifier)))
      offers.push(describeExport(one));

  const released: Declarations = IS_ADDING && !existsSync(STORED) ? today : JSON.parse(readFileSync(STORED, 'utf8'));
  const kept = new Set(promisesIn('exports').filter((promise) => offers.includes(promise)));
  const exports = exportsOf(CHECKOUT, released).filter((one) => kept.has(describeExport(one)));
  expect(brokenTypes(CHECKOUT, released, today, exports)).toEqual([]);
  expectKept('exports', offers);
  // These fit wherever the old ones did, so they can take their place.
  if (IS_ADDING) writeFileSync(STORED, `${JSON.stringify(today, null, 1)}\n`);
});
