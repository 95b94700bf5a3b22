import type { BaseSetup, BaseUpdate, Player } from '../player.js';
import { createRandom, type Random } from '../random.js';

/** Makes reference bots that keep track of the game by `begin` and `advance`, and have only to choose. */
export function followingBot<Setup extends BaseSetup, Move, Update extends BaseUpdate, Known>(
  begin: (setup: Setup) => Known,
  advance: (known: Known, update: Update) => Known,
): (choose: (known: Known, random: Random) => Move) => Player<Setup, Move, Update> {
  return (choose) => {
    let known: Known;
    let random: Random;
    return {
      init(setup) {
        known = begin(setup);
        random = createRandom(String(setup.seed), 'bot');
      },
      move: () => choose(known, random),
      update(update) {
        known = advance(known, update);
      },
    };
  };
}
