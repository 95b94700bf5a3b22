// Rounds in which nobody goes out.
import { at } from '@ludus/core';
import type { PlayedMatch, Round } from '../tournament.js';
import { refine, tally, tiedAt, unplayed, type BracketState } from './bracket-state.js';

/** Among more than this, further games would be a second tournament. */
const MOST_IN_A_TIE_BREAK = 8;

export type Pairing = Omit<Round, 'tables'> & { readonly pairs: readonly (readonly string[])[] };

/** Everyone in each group meets everyone else, by the circle method. */
export function roundRobin(groups: readonly (readonly string[])[]): Pairing[] {
  const circles = groups.map((group): (string | undefined)[] =>
    group.length % 2 === 0 ? [...group] : [...group, undefined],
  );
  return Array.from({ length: Math.max(...circles.map(({ length }) => length - 1)) }, (_, round) => {
    const meetings = circles.flatMap(([fixed, ...ring]) => {
      if (round >= ring.length) return [];
      const line = [fixed, ...ring.slice(round), ...ring.slice(0, round)];
      return line
        .slice(0, line.length / 2)
        .map((one, index) => [one, line.at(-1 - index)].filter((entrant) => entrant !== undefined));
    });
    const byes = meetings.filter(({ length }) => length === 1).flat();
    return {
      title: `Round ${round + 1}`,
      kind: 'league',
      groups,
      byes,
      pairs: meetings.filter(({ length }) => length === 2),
    };
  });
}

/** Plays these rounds all at once. Whoever was to meet an entrant that has withdrawn gets every point. */
export async function playLeague(state: BracketState, pairings: readonly Pairing[]): Promise<Round[]> {
  const first = state.rounds.length;
  const drawn = pairings.map(({ pairs, ...round }, offset): Round => {
    const present = (entrants: readonly string[]): string[] =>
      entrants.filter((entrant) => state.isIn(entrant, first + offset));
    return {
      ...round,
      byes: present(round.byes),
      tables: pairs
        .map(present)
        .filter(({ length }) => length > 0)
        .map(unplayed),
    };
  });
  state.show(first, drawn);
  const played = await state.play(
    drawn.flatMap(({ tables }, offset) => tables.map(({ entrants }) => ({ round: first + offset, entrants }))),
  );
  let next = 0;
  const rounds = drawn.map((round) => ({
    ...round,
    tables: round.tables.map(({ entrants }) => {
      const matches = at(played, next++);
      const of = tally(entrants, matches);
      const order = entrants.map((entrant) => ({
        entrant,
        points: entrants.length === 1 ? 2 * state.plan.deals : of(entrant).points,
      }));
      return { entrants, matches, order: order.sort((a, b) => b.points - a.points) };
    }),
  }));
  state.show(first, rounds);
  return rounds;
}

export function pointsIn(rounds: readonly Round[]): (entrant: string) => number {
  const totals = new Map<string, number>();
  for (const { tables, byes, byePoints = 0 } of rounds) {
    const earned = [
      ...tables.flatMap(({ order = [] }) => order),
      ...byes.map((entrant) => ({ entrant, points: byePoints })),
    ];
    for (const { entrant, points } of earned) totals.set(entrant, (totals.get(entrant) ?? 0) + points);
  }
  return (entrant) => totals.get(entrant) ?? 0;
}

/**
 * Orders each group, as lists of equals: by points, then by `second`, then by further games where a tie straddles one
 * of the `cuts`, and then by total score. Those who have withdrawn come last.
 */
export async function rankLeague(
  state: BracketState,
  groups: readonly (readonly string[])[],
  cuts: readonly number[],
  second?: (entrant: string) => number,
): Promise<string[][][]> {
  const matches = state.rounds.flatMap(({ tables }) => tables.flatMap((table) => table.matches));
  const [points, totals] = [pointsIn(state.rounds), tally(groups.flat(), matches)];
  const ranked = groups.map((group) => {
    const levels = refine(
      refine([group], (entrant) => Number(state.isIn(entrant))),
      points,
    );
    return second ? refine(levels, second) : levels.flatMap((level) => headToHead(level, matches));
  });
  const ties = ranked
    .flatMap((levels) => tiedAt(levels, cuts))
    .filter((level) => level.length <= MOST_IN_A_TIE_BREAK && state.isIn(at(level, 0)));
  const pairs = ties.length === 0 ? [] : roundRobin(ties).flatMap((round) => round.pairs);
  const further = pointsIn(
    pairs.length === 0
      ? []
      : await playLeague(state, [{ title: 'Tie-break', kind: 'tie-break', groups: ties, byes: [], pairs }]),
  );
  return ranked.map((levels) => refine(refine(levels, further), (entrant) => totals(entrant).score));
}

function headToHead(level: readonly string[], matches: readonly PlayedMatch[]): string[][] {
  if (level.length === 1) return [[...level]];
  const among = new Set(level);
  const of = tally(
    level,
    matches.filter(({ seats }) => seats.every((entrant) => among.has(entrant))),
  );
  return refine([level], (entrant) => of(entrant).points);
}
