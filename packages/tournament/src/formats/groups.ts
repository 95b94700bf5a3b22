import { at } from '@ludus/core';
import type { BracketState } from './bracket-state.js';
import { eliminate } from './elimination.js';
import { playLeague, rankLeague, roundRobin } from './league.js';

/** A round robin in one, two or four groups, and then semifinals and a final for the best four. */
export async function groupsThenFinals(state: BracketState): Promise<string[][]> {
  const { lots } = state;
  const count = lots.length <= 10 ? 1 : lots.length <= 24 ? 2 : 4;
  const places = lots.length < 4 ? 2 : 4 / count;
  const groups = Array.from({ length: count }, (_, group) => lots.filter((_, index) => index % count === group));
  await playLeague(state, roundRobin(groups));
  // Equals are still in the order of the lots.
  const orders = (await rankLeague(state, groups, [places])).map((levels) => levels.flat());
  const byPlace = at(orders, 0).map((_, place) => orders.flatMap((order) => order[place] ?? []));
  const best = byPlace.slice(0, places).flat();
  // First meets fourth, and second meets third; so two from one group can meet again only in the final.
  const field = best.length === 4 ? [0, 3, 1, 2].map((index) => at(best, index)) : best;
  return [...(await eliminate(state, field, 2)), ...byPlace.slice(places)];
}
