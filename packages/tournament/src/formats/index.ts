import { InputError } from '@ludus/core';
import type { Bracket, Format, Placing, Plan } from '../tournament.js';
import { BracketState, type PlayAll } from './bracket-state.js';
import { eliminate } from './elimination.js';
import { groupsThenFinals } from './groups.js';
import { playLeague, pointsIn, rankLeague, roundRobin } from './league.js';
import { swiss } from './swiss.js';

/** Each gives everyone in groups of equals, best first. */
const RUN: Readonly<Record<Format, (state: BracketState) => Promise<string[][]>>> = {
  async 'round-robin'(state) {
    await playLeague(state, roundRobin([state.lots]));
    return (await rankLeague(state, [state.lots], [1, 2, 3])).flat();
  },
  swiss,
  knockout: (state) => eliminate(state, state.lots, 2),
  royale: (state) => eliminate(state, state.lots, state.plan.playerCounts.includes(4) ? 4 : 2),
  groups: groupsThenFinals,
};

/**
 * Runs a tournament. `playAll` is given all the fixtures that are known at once, and gives their results in the same
 * order. The same plan and results always lead to the same fixtures, which is how a tournament resumes.
 */
export async function runBracket(
  plan: Plan,
  playAll: PlayAll,
  onChange?: (bracket: Bracket) => void,
): Promise<Bracket> {
  if (plan.entrants.length < 2) throw new InputError('A tournament needs at least two entrants.');
  if (!plan.playerCounts.includes(2)) throw new InputError('A tournament needs a game that two can play.');
  const state = new BracketState(plan, playAll, onChange);
  const levels = withWinnerPresent(state, await RUN[plan.format](state));
  const points = pointsIn(state.rounds.filter(({ kind }) => kind !== 'tie-break'));
  const placings: Placing[] = [];
  for (const level of levels) {
    const rank = placings.length + 1;
    const equals = level.map((entrant) => ({ entrant, rank, points: points(entrant) }));
    placings.push(...equals.sort((a, b) => b.points - a.points));
  }
  const bracket = { rounds: state.rounds, placings };
  onChange?.(bracket);
  return bracket;
}

/** Nobody who has withdrawn is crowned: the best of those who stayed are. */
function withWinnerPresent(state: BracketState, levels: readonly string[][]): string[][] {
  const stays = (entrant: string): boolean => state.isIn(entrant, Infinity);
  const winners = levels.find((level) => level.some(stays))?.filter(stays) ?? [];
  return [winners, ...levels.map((level) => level.filter((entrant) => !winners.includes(entrant)))];
}

/** How many matches a plan takes if there are no ties. */
export async function countMatches(plan: Plan): Promise<number> {
  const strengths = new Map(plan.entrants.map((entrant, index) => [entrant, index + 1]));
  const { rounds } = await runBracket(plan, async (fixtures) =>
    fixtures.map(({ seats }) => ({
      id: '',
      ranks: seats.map((entrant) => strengths.get(entrant) ?? 0),
      scores: seats.map(() => 0),
    })),
  );
  return rounds
    .filter(({ kind }) => kind !== 'tie-break')
    .reduce((sum, { tables }) => sum + tables.reduce((inRound, { matches }) => inRound + matches.length, 0), 0);
}
