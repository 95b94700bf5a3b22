import { at, createRandom } from '@ludus/core';

const QUALITIES =
  'Amber Bold Brisk Calm Clever Cosmic Daring Eager Gentle Jolly Keen Lucky Merry Nimble Noble Quiet Rapid Silver Steady Witty';
const THINGS =
  'Acorn Anchor Beacon Canyon Cedar Comet Ember Fjord Glacier Harbor Lantern Maple Meadow Nebula Orbit Pebble Prism Quartz River Summit';

/** Different names, in an order that says nothing about who gets which. */
export function pseudonyms(count: number, seed: string): string[] {
  const all = QUALITIES.split(' ').flatMap((quality) => THINGS.split(' ').map((thing) => `${quality} ${thing}`));
  const random = createRandom(seed, 'pseudonyms');
  const names = random.shuffle(all);
  return random.shuffle(
    Array.from({ length: count }, (_, index) => {
      const lap = Math.floor(index / names.length);
      return `${at(names, index % names.length)}${lap === 0 ? '' : ` ${lap + 1}`}`;
    }),
  );
}
