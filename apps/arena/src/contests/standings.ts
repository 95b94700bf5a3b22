// A ladder's order, by team and by institution. Programs are sent these rows as they are.
import { median } from '@ludus/core';
import type { Arena } from '../arena.js';
import { nameOf, type Entry, type Version } from './entries.js';

type Totals = Pick<Version, 'rating' | 'margin' | 'games' | 'points'>;

export interface TeamStanding extends Totals, Pick<Entry, 'bot'> {
  /** A bot has none, and nor has a team that is not rated yet. */
  readonly rank: number | null;
  readonly entry: number;
  readonly name: string;
  readonly institution: string | null;
}

export interface InstitutionStanding {
  readonly name: string;
  readonly teams: number;
  readonly median: number;
  readonly best: number;
}

export function teamStandings({ db }: Arena, competition: number): TeamStanding[] {
  const rows = db.all<Omit<TeamStanding, 'rank' | 'name'> & Pick<Entry, 'pseudonym'>>(
    `SELECT entries.id AS entry, bot, pseudonym, institutions.name AS institution, rating, margin, games, points
     FROM entries JOIN versions ON versions.id = active_version LEFT JOIN teams ON teams.id = team_id
     LEFT JOIN courses ON courses.id = teams.course_id LEFT JOIN institutions ON institutions.id = institution_id
     WHERE competition_id = ? AND appears ORDER BY rating DESC NULLS LAST, entries.id`,
    competition,
  );
  let rank = 0;
  return rows.map((row) => {
    const { entry, bot, institution, rating, margin, games, points } = row;
    const place = bot === null && rating !== null ? ++rank : null;
    return { rank: place, entry, name: nameOf(row), bot, institution, rating, margin, games, points };
  });
}

/** By the median, so that neither a large class nor a single star decides it. */
export function institutionStandings(ladder: readonly TeamStanding[]): InstitutionStanding[] {
  const groups = new Map<string, number[]>();
  for (const { institution, rating } of ladder)
    if (institution !== null && rating !== null) groups.set(institution, [...(groups.get(institution) ?? []), rating]);
  return [...groups]
    .map(([name, ratings]) => ({
      name,
      teams: ratings.length,
      median: Math.round(median(ratings)),
      best: Math.round(Math.max(...ratings)),
    }))
    .sort((a, b) => b.median - a.median);
}
