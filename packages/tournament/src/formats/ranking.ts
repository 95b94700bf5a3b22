// How a format orders its entrants, for those who look at the standings.
import type { Format, Tournament } from '../tournament.js';
import { rivalPointsIn } from './swiss.js';

const AFTER = 'then by a play-off for the podium, and then by total score.';
const BY_ROUND = 'Places go by the round that was reached, and not by points.';
const RULES: Readonly<Record<Format, string>> = {
  swiss: `Places go by points. Equals are ordered by rivals' points, which are those of everyone they met, added up; ${AFTER}`,
  'round-robin': `Places go by points. Equals are ordered by their games against each other, ${AFTER}`,
  knockout: BY_ROUND,
  royale: BY_ROUND,
  groups: 'The finals decide the first places, and the groups decide the rest.',
};

export interface Ranking {
  readonly rule: string;
  /** In a Swiss event, where they settle ties. */
  readonly rivalPoints?: (entrant: string) => number;
}

export function rankingOf({ format, rounds }: Pick<Tournament, 'format' | 'rounds'>): Ranking {
  return { rule: RULES[format], ...(format === 'swiss' && { rivalPoints: rivalPointsIn(rounds) }) };
}
