import { rate } from '../statistics/ratings.js';
import type { PlayedMatch, Tournament } from '../tournament.js';

export interface StandingsRow {
  readonly rank: number;
  /** The entrant's id. */
  readonly player: string;
  /** As on the screens. */
  readonly name: string;
  readonly points: number;
  readonly games: number;
  readonly rating: number;
  /** The ends of the rating's 95% interval. */
  readonly low: number;
  readonly high: number;
  readonly withdrawn: boolean;
}

export function matchesOf({ rounds }: Tournament): PlayedMatch[] {
  return rounds.flatMap(({ tables }) => tables.flatMap(({ matches }) => matches));
}

/** Best first; empty until it is over. The format decides the ranks, and the ratings are for information. */
export function standingsOf(tournament: Tournament): StandingsRow[] {
  const names = new Map(tournament.entrants.map(({ id, name }) => [id, name]));
  const ratings = new Map(rate([...names.keys()], matchesOf(tournament)).map((row) => [row.player, row]));
  return (tournament.placings ?? []).map(({ entrant, rank, points }) => {
    const rated = ratings.get(entrant);
    if (!rated) throw new Error(`${entrant} has a place and no rating.`);
    return {
      rank,
      player: entrant,
      name: names.get(entrant) ?? entrant,
      points,
      games: rated.games,
      rating: Math.round(rated.rating),
      low: Math.round(rated.low),
      high: Math.round(rated.high),
      withdrawn: tournament.withdrawals.some((left) => left.entrant === entrant),
    };
  });
}
