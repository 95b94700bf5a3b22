import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { at } from './checked.js';

export interface Random {
  /** From 0 up to, but never, 1. */
  float(): number;
  /** A whole number from 0 up to, but never, `bound`. */
  int(bound: number): number;
  pick<T>(items: readonly T[]): T;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
}

/**
 * xoshiro128**, started from a SHA-256 of the seed and a label. Streams with different labels give nothing away about
 * each other or the seed. Stored replays depend on these exact numbers, so they must never change.
 */
export function createRandom(seed: string | number, label = ''): Random {
  const digest = sha256(utf8ToBytes(`${label}\n${seed}`));
  const word = (i: number): number =>
    at(digest, i) | (at(digest, i + 1) << 8) | (at(digest, i + 2) << 16) | (at(digest, i + 3) << 24);
  let [a, b, c, d] = [word(0), word(4), word(8), word(12)];

  function next(): number {
    const result = Math.imul(rotate(Math.imul(b, 5), 7), 9);
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotate(d, 11);
    return result >>> 0;
  }

  function int(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > 2 ** 32) throw new RangeError(`Cannot choose among ${bound}.`);
    // Drawing again above the last whole multiple keeps every outcome equally likely.
    const limit = 2 ** 32 - (2 ** 32 % bound);
    let drawn = next();
    while (drawn >= limit) drawn = next();
    return drawn % bound;
  }

  return {
    int,
    float: () => next() / 2 ** 32,
    pick: (items) => at(items, int(items.length)),
    shuffle<T>(items: readonly T[]): T[] {
      const shuffled = [...items];
      for (let i = shuffled.length - 1; i > 0; i--) {
        const j = int(i + 1);
        [shuffled[i], shuffled[j]] = [shuffled[j] as T, shuffled[i] as T];
      }
      return shuffled;
    },
  };
}

function rotate(value: number, bits: number): number {
  return (value << bits) | (value >>> (32 - bits));
}
