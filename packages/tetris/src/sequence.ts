import { at, createRandom } from '@ludus/core';
import type { Options } from './options.js';
import { allPieces, PIECE_SIZES } from './pieces.js';

/** The id of the piece at each place, from 0. It has no end, and the same place always gives the same piece. */
export type Sequence = (index: number) => number;

export function createSequence(seed: string, { mix, pieces = [] }: Options): Sequence {
  const random = createRandom(seed, 'pieces');
  const bySize = PIECE_SIZES.map((size) => allPieces().filter((piece) => piece.size === size));
  const drawn = [...pieces];
  const drawSize = (): number => {
    let roll = random.float() * 100;
    const index = mix.findIndex((share) => (roll -= share) < 0);
    return index < 0 ? mix.findLastIndex((share) => share > 0) : index;
  };
  return (index) => {
    while (drawn.length <= index) drawn.push(random.pick(at(bySize, drawSize())).id);
    return at(drawn, index);
  };
}
