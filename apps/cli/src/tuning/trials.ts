import { at, type Replay } from '@ludus/core';
import type { AnyContestant } from '@ludus/runner';
import { duel, type Play } from '../duel.js';

/** How well a player does in one deal: its score alone, or its percentage of the points against the rival. */
export type Trial = (player: AnyContestant, rival: AnyContestant, seed: string) => Promise<number>;

export function trialOf(play: Play, alone: boolean): Trial {
  if (!alone) return async (player, rival, seed) => 100 * (await duel(play, player, rival, seed)).share;
  return async (player, _, seed) => scoreOf(await play([player], seed));
}

/** Weights that make the player forfeit must not look good for the points that it had by then. */
function scoreOf({ seats }: Replay): number {
  const { score, fault } = at(seats, 0);
  return fault?.forfeit ? Math.min(0, score) : score;
}
