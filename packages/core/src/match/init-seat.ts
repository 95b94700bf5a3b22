import type { Game, GameTypes } from '../game.js';
import type { BaseSetup } from '../player.js';
import { createRandom } from '../random.js';
import type { Reply, Seat } from './seat.js';
import { openServices } from './services.js';

interface Place {
  readonly seat: number;
  readonly players: number;
  /** The match's, from which the player's own is made. */
  readonly seed: string;
  /** Gives a stand-in another seed than the player that it replaces. */
  readonly label?: string;
  /** Where its calls to services are counted. */
  readonly calls?: Record<string, number>;
}

/** Calls a player's `init`, as the match loop does. */
export function initSeat<T extends GameTypes>(
  player: Seat,
  game: Game<T>,
  start: T['state'],
  place: Place,
): Promise<Reply> {
  return player.init(seatSetup(game, start, place), openServices(game, start, place.seat, place.calls ?? {}));
}

export function seatSetup<T extends GameTypes>(game: Game<T>, start: T['state'], place: Place): BaseSetup {
  const { seat, players, label = 'seat' } = place;
  const seed = createRandom(place.seed, `${label} ${seat}`).int(2 ** 31);
  return { seat, players, seed, ...game.setup(start, seat) };
}
