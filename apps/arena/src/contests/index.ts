import type { Arena } from '../arena.js';
import type { Route } from '../route.js';
import { archiveRoutes } from './archive.js';
import { reportOf } from './check.js';
import type { Version } from './entries.js';
import { entryRoutes } from './entry-routes.js';
import { ladderRoute } from './ladder.js';
import { matchRoute } from './matches.js';
import { settingsRoutes } from './settings.js';
import { filesOf } from './shared.js';
import { uploadRoutes } from './uploads.js';
import { versionRoutes } from './version-routes.js';

export { uploadChecks } from './check.js';
export { LadderMatches } from './ladder-matches.js';
export { CompetitionCards, listCompetitions, type ListedCompetition } from './competition-cards.js';
export { forgetTeam } from './entries.js';

export const CONTEST_ROUTES: readonly Route[] = [
  ...settingsRoutes,
  ...archiveRoutes,
  ladderRoute,
  ...uploadRoutes,
  ...entryRoutes,
  ...versionRoutes,
  matchRoute,
];

/** Every version that this person's teams have uploaded, with its files, its check and its results. */
export function exportWork(arena: Arena, userId: number): unknown {
  const versions = arena.db.all<Version & { title: string }>(
    `SELECT versions.*, title FROM members JOIN entries ON entries.team_id = members.team_id
     JOIN versions ON entry_id = entries.id JOIN competitions ON competitions.id = competition_id
     WHERE user_id = ? ORDER BY versions.id`,
    userId,
  );
  return versions.map(({ id, title, number, uploaded_at, status, rating, games, points }) => ({
    competition: title,
    number,
    uploadedAt: new Date(uploaded_at).toISOString(),
    status,
    rating,
    games,
    points,
    check: reportOf(arena, id),
    files: filesOf(arena, id).map(({ name, content }) => ({ name, base64: Buffer.from(content).toString('base64') })),
  }));
}
