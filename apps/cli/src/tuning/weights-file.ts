import { existsSync, readFileSync, statSync } from 'node:fs';
import { InputError, quote } from '@ludus/core';
import { decodeText } from '@ludus/runner';

export const WEIGHTS_FILE = 'weights.json';
const MAX_WEIGHTS = 200;
const MAX_BYTES = 100_000;
const MAX_SIZE = 1e100;
const EXAMPLE = '{ "distance": -1, "freedom": 0.5 }';

export interface Weights {
  readonly names: readonly string[];
  readonly values: readonly number[];
}

export function readWeights(file: string): Weights {
  if (!existsSync(file) || !statSync(file).isFile())
    throw new InputError(
      `There is no file ${file}. Put the numbers to tune in it, like ${EXAMPLE}, and have your player read them from there.`,
    );
  if (statSync(file).size > MAX_BYTES) throw new InputError(`${file} is larger than ${MAX_BYTES / 1000} kB.`);
  let json: unknown;
  try {
    json = JSON.parse(decodeText(readFileSync(file)));
  } catch (error) {
    throw new InputError(`${file} is not JSON: ${(error as Error).message}. It should look like ${EXAMPLE}.`);
  }
  const entries = typeof json === 'object' && json !== null && !Array.isArray(json) ? Object.entries(json) : [];
  if (entries.length === 0) throw new InputError(`${file} names no weights. It should look like ${EXAMPLE}.`);
  if (entries.length > MAX_WEIGHTS)
    throw new InputError(`${file} has ${entries.length} weights, and the most is ${MAX_WEIGHTS}.`);
  const values = entries.map(([name, value]: [string, unknown]) => {
    if (typeof value !== 'number')
      throw new InputError(`${file}: ${quote(name)} is ${quote(value)}. A weight has to be a number, without quotes.`);
    if (Math.abs(value) > MAX_SIZE)
      throw new InputError(`${file}: ${quote(name)} is too large. The most is ${MAX_SIZE}.`);
    return value;
  });
  return { names: entries.map(([name]) => name), values };
}

export function byName(names: readonly string[], values: readonly number[]): Record<string, number | undefined> {
  return Object.fromEntries(names.map((name, i) => [name, values[i]]));
}

export function formatWeights(names: readonly string[], values: readonly number[]): string {
  return `${JSON.stringify(byName(names, values), null, 2)}\n`;
}
