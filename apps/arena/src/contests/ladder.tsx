// A competition's page. It reads totals and the last few matches, so it is as quick in May as in January.
import * as z from 'zod';
import { roleIn } from '../access.js';
import { route, type Who } from '../route.js';
import { tournamentsOf } from '../tournaments/index.js';
import { zoneOf } from './dates.js';
import { entryOf, teamFor } from './entries.js';
import { LadderPage, type Participation, type StudentTeam } from './ladder-page.js';
import { listMatches, MATCH_COLUMNS, type Match } from './matches.js';
import { ADMITS, competitionOf, existing, maySee, syllabusOf } from './shared.js';
import { institutionStandings, teamStandings } from './standings.js';

export const ladderRoute = route({
  method: 'GET',
  path: '/competitions/:competition',
  summary: "See a competition's ladder, by team or by institution.",
  allows: (requester) => maySee(requester, requester.id('competition')),
  input: z.object({ by: z.enum(['team', 'institution']).optional() }),
  async handle(request) {
    const { arena, input } = request;
    const competition = existing(competitionOf(arena, request.id('competition')));
    const { id, title } = competition;
    const { game, course } = await syllabusOf(arena, id);
    const ladder = teamStandings(arena, id);
    const institutions = input.by === 'institution' ? institutionStandings(ladder) : undefined;
    const latest = `SELECT ${MATCH_COLUMNS} FROM matches WHERE competition_id = ? ORDER BY id DESC LIMIT 10`;
    const matches = listMatches(request, arena.db.all<Match>(latest, id));
    const standings = institutions ? { institutions } : { ladder };
    return {
      title,
      json: { id, title, game: game.name, matchCount: competition.match_count, ...standings, matches },
      body: (
        <LadderPage
          origin={arena.origin}
          competition={competition}
          game={game.title}
          limits={course.limits}
          zone={zoneOf(arena, competition)}
          isHost={roleIn(request, competition.course_id) === 'instructor'}
          participation={participationOf(request, id)}
          tournaments={tournamentsOf(arena, id)}
          ladder={ladder}
          institutions={institutions}
          matches={matches}
          studentTeams={studentTeamsOf(request, id)}
        />
      ),
    };
  },
});

function participationOf(who: Who, competition: number): Participation {
  const { arena, user } = who;
  if (!user) return { kind: 'needs-sign-in' };
  const own = teamFor(who, competition);
  if (own) return { kind: 'team', entry: entryOf(arena, own.entry ?? -1) };
  const course = arena.db.get<{ id: number; name: string }>(
    `SELECT courses.id, name FROM members JOIN courses ON courses.id = members.course_id JOIN competitions ON competitions.id = ?
     WHERE user_id = ? AND role = 'student' AND ${ADMITS}`,
    competition,
    user.id,
  );
  return course ? { kind: 'needs-team', course } : { kind: 'none' };
}

/** Only those of the courses that this person teaches, whoever runs the competition. */
function studentTeamsOf({ arena, user }: Who, competition: number): StudentTeam[] {
  return arena.db.all(
    `SELECT entries.id AS entry, name, pseudonym, appears, active_version IS NOT NULL AS hasPlayer, status, playable, summary
     FROM members JOIN teams ON teams.course_id = members.course_id JOIN entries ON entries.team_id = teams.id
     JOIN versions ON versions.id = (SELECT max(id) FROM versions WHERE entry_id = entries.id)
     WHERE user_id = ? AND role = 'instructor' AND competition_id = ? ORDER BY name`,
    user?.id ?? -1,
    competition,
  );
}
