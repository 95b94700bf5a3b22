// A promise is one line of a file in released/: something that a release offered, and that users may rely on.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { THIS_CHECKOUT } from '../../checkout.mjs';

/** Set by `npm run promise`, to the checkout whose offers are to become promises. */
const { LUDUS_PROMISE } = process.env;
export const IS_ADDING = LUDUS_PROMISE !== undefined;
export const CHECKOUT = LUDUS_PROMISE ?? THIS_CHECKOUT;

export const releasedFile = (name: string): string =>
  path.join(THIS_CHECKOUT, 'tooling/guards/promises/released', name);

export function promisesIn(name: string): string[] {
  const file = releasedFile(`${name}.txt`);
  return IS_ADDING && !existsSync(file) ? [] : readFileSync(file, 'utf8').trim().split(/\r?\n/);
}

/** Every promise must be among the offers. Only then can the rest of the offers be added. */
export function expectKept(name: string, offers: readonly string[]): void {
  const offered = new Set(offers);
  const broken = promisesIn(name).filter((promise) => !offered.has(promise));
  expect(broken, `These promises in ${name}.txt are broken: see docs/contributing.md`).toEqual([]);
  if (IS_ADDING) writeFileSync(releasedFile(`${name}.txt`), `${[...offered].sort().join('\n')}\n`);
}
