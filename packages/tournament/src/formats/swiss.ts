import { at } from '@ludus/core';
import type { Round } from '../tournament.js';
import { refine, type BracketState } from './bracket-state.js';
import { playLeague, pointsIn, rankLeague } from './league.js';

/** Steps of the search for a pairing without a rematch. Where none is found, neighbours meet again. */
const PATIENCE = 20_000;

/** Each round pairs entrants with like points. Ties go to whoever met the stronger rivals (Buchholz). */
export async function swiss(state: BracketState): Promise<string[][]> {
  const { lots, plan } = state;
  const count = plan.rounds ?? Math.min(lots.length - 1 + (lots.length % 2), Math.ceil(Math.log2(lots.length)) + 2);
  const met = new Map(lots.map((entrant): [string, string[]] => [entrant, []]));
  for (let round = 0; round < count; round++) {
    const line = refine([lots.filter((entrant) => state.isIn(entrant))], pointsIn(state.rounds)).flat();
    if (line.length < 2) break;
    const byes = refine([line.toReversed()], (entrant) => -state.byesOf(entrant))
      .flat()
      .slice(0, line.length % 2);
    const pairs = pairUp(
      line.filter((entrant) => !byes.includes(entrant)),
      met,
    );
    for (const pair of pairs) for (const [side, entrant] of pair.entries()) met.get(entrant)?.push(at(pair, 1 - side));
    await playLeague(state, [
      { title: `Round ${round + 1}`, kind: 'league', groups: [lots], byes, byePoints: 2 * plan.deals, pairs },
    ]);
  }
  return (await rankLeague(state, [lots], [1, 2, 3], rivalPointsIn(state.rounds))).flat();
}

/** The points of everyone whom an entrant has met in a league, added up. */
export function rivalPointsIn(rounds: readonly Round[]): (entrant: string) => number {
  const league = rounds.filter(({ kind }) => kind === 'league');
  const points = pointsIn(league);
  const totals = new Map<string, number>();
  for (const { entrants } of league.flatMap(({ tables }) => tables))
    for (const entrant of entrants)
      for (const rival of entrants)
        if (rival !== entrant) totals.set(entrant, (totals.get(entrant) ?? 0) + points(rival));
  return (entrant) => totals.get(entrant) ?? 0;
}

function pairUp(line: readonly string[], met: ReadonlyMap<string, readonly string[]>): string[][] {
  const paired = new Set<string>();
  const choices: [number, number][] = [];
  let [first, from] = [0, 1];
  for (let step = 0; step < PATIENCE + line.length; step++) {
    if (paired.size === line.length) return choices.map((pair) => pair.map((index) => at(line, index)));
    const rivals = met.get(at(line, first)) ?? [];
    const second = line.findIndex(
      (entrant, index) => index >= from && !paired.has(entrant) && !rivals.includes(entrant),
    );
    if (second >= 0) {
      choices.push([first, second]);
      paired.add(at(line, first)).add(at(line, second));
      first = line.findIndex((entrant) => !paired.has(entrant));
      from = first + 1;
    } else {
      const undone = choices.pop();
      if (!undone) break;
      for (const index of undone) paired.delete(at(line, index));
      [first, from] = [undone[0], undone[1] + 1];
    }
  }
  return Array.from({ length: line.length / 2 }, (_, pair) => line.slice(2 * pair, 2 * pair + 2));
}
