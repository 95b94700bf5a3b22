// A competition's page. It reads totals and the last few matches, so it is as quick in May as in January.
import { plural } from '@ludus/core';
import { html, type Content, type Html } from '@ludus/viewer';
import * as z from 'zod';
import { roleIn } from '../access.js';
import type { Arena } from '../arena.js';
import { badge, card, heading, table } from '../components/form.js';
import { route, type User, type Who } from '../route.js';
import { tournamentCards } from '../tournaments/index.js';
import { datesText, zoneOf } from './dates.js';
import { entryOf, nameOf, teamFor, type Entry, type Version } from './entries.js';
import { MATCH_COLUMNS, matchList, type Match } from './matches.js';
import { PLACEMENT_GAMES } from './pairing.js';
import { ratingText, shareText, statusOf } from './parts.js';
import { ANCHOR } from './ratings.js';
import { ADMITS, competitionOf, existing, maySee, syllabusOf, type Competition } from './shared.js';
import { uploadForm } from './uploads.js';

type Row = Pick<Entry, 'bot' | 'pseudonym'> &
  Pick<Version, 'rating' | 'margin' | 'games' | 'points'> & { entry: number; institution: string | null };

interface Standings {
  readonly json: object;
  readonly body: Content;
}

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
    const zone = zoneOf(course);
    const own = teamFor(request, id);
    const rows = arena.db.all<Row>(
      `SELECT entries.id AS entry, bot, pseudonym, institutions.name AS institution, rating, margin, games, points
       FROM entries JOIN versions ON versions.id = active_version LEFT JOIN teams ON teams.id = team_id
       LEFT JOIN courses ON courses.id = teams.course_id LEFT JOIN institutions ON institutions.id = institution_id
       WHERE competition_id = ? AND appears ORDER BY rating DESC NULLS LAST, entries.id`,
      id,
    );
    const isByInstitution = input.by === 'institution';
    const standings = isByInstitution ? byInstitution(rows) : byTeam(rows, own?.entry);
    const latest = `SELECT ${MATCH_COLUMNS} FROM matches WHERE competition_id = ? ORDER BY id DESC LIMIT 10`;
    const matches = matchList(request, arena.db.all<Match>(latest, id), zone);
    const { moveMs, matchMs, memoryMb } = course.limits;
    return {
      title,
      json: {
        id,
        title,
        game: game.name,
        matchCount: competition.match_count,
        ...standings.json,
        matches: matches.json,
      },
      body: html`${heading(title, `${game.title}. ${datesText(competition, zone)}`)}
        ${roleIn(request, competition.course_id) === 'instructor' && html`<p><a href="/competitions/${id}/settings">Settings</a></p>`}
        ${own ? yourTeam(arena, competition, own.entry) : howToEnter(request, competition)}
        ${tournamentCards(request, id)}
        <h2>${isByInstitution ? 'Institutions' : 'Ladder'}</h2>
        <p>
          ${plural(competition.match_count, 'game')} played.
          ${isByInstitution ? html`<a href="/competitions/${id}">By team</a>` : html`<a href="/competitions/${id}?by=institution">By institution</a>`}
        </p>
        ${standings.body}
        <p class="muted">
          The ${ANCHOR.bot} bot is always rated ${ANCHOR.rating}. A player that is 200 points ahead wins about three
          games in four. The true rating is very likely (95%) within the ± figure. A player has ${moveMs / 1000} s for a
          move, ${matchMs / 1000} s for a match, and ${memoryMb} MB.
        </p>
        <h2>Latest matches</h2>
        ${matches.body} ${yourStudents(request, id)}`,
    };
  },
});

function byTeam(rows: readonly Row[], own: number | null | undefined): Standings {
  let rank = 0;
  const ladder = rows.map((row) => {
    const { entry, bot, institution, rating, margin, games, points } = row;
    const place = bot === null && rating !== null ? ++rank : null;
    return { rank: place, entry, name: nameOf(row), bot, institution, rating, margin, games, points };
  });
  const cells = ladder.map((row) => [
    row.rank,
    html`<a href="/entries/${row.entry}">${row.name}</a> ${row.entry === own && badge('You', 'good')}
      ${row.bot ? badge('Landmark') : row.games < PLACEMENT_GAMES && badge('Being placed')}
      ${row.institution && html`<br /><small class="muted">${row.institution}</small>`}`,
    ratingText(row),
    row.games,
    shareText(row),
  ]);
  return { json: { ladder }, body: table('Ladder', ['#Rank', 'Team', '#Rating', '#Games', '#Won'], cells) };
}

/** The median, so that neither a large class nor a single star decides it. */
function byInstitution(rows: readonly Row[]): Standings {
  const groups = new Map<string, number[]>();
  for (const { institution, rating } of rows)
    if (institution !== null && rating !== null) groups.set(institution, [...(groups.get(institution) ?? []), rating]);
  const institutions = [...groups]
    .map(([name, ratings]) => {
      const middle = ratings.slice(Math.floor((ratings.length - 1) / 2), Math.floor(ratings.length / 2) + 1);
      const median = middle.reduce((sum, rating) => sum + rating) / middle.length;
      return { name, teams: ratings.length, median: Math.round(median), best: Math.round(Math.max(...ratings)) };
    })
    .sort((a, b) => b.median - a.median);
  const cells = institutions.map(({ name, teams, median, best }, index) => [index + 1, name, teams, median, best]);
  const headings = ['#Rank', 'Institution', '#Teams', '#Median', '#Best'];
  const body = cells.length > 0 ? table('Institutions', headings, cells) : html`<p>No team has a rating yet.</p>`;
  return { json: { institutions }, body };
}

function yourTeam(arena: Arena, competition: Competition, id: number | null): Html {
  const entry = entryOf(arena, id ?? -1);
  const link =
    entry &&
    html`<p>You play as <a href="/entries/${entry.id}">${nameOf(entry)}</a>. Your versions and matches are there.</p>`;
  return card('Your team', [link, uploadForm(arena, competition, entry)]);
}

function howToEnter({ arena, user }: Who, { id }: Competition): Content {
  if (!user) return html`<p class="notice">To take part, <a href="/sign-in">sign in</a>.</p>`;
  const course = arena.db.get<{ id: number; name: string }>(
    `SELECT courses.id, name FROM members JOIN courses ON courses.id = members.course_id JOIN competitions ON competitions.id = ?
     WHERE user_id = ? AND role = 'student' AND ${ADMITS}`,
    id,
    user.id,
  );
  return (
    course &&
    html`<p class="notice">
      To take part, start or join a team in <a href="/courses/${course.id}">${course.name}</a>. A team can be just you.
    </p>`
  );
}

/** Only those of the courses that this person teaches, whoever runs the competition. */
function yourStudents({ arena, user }: Who, competition: number): Content {
  const teams = arena.db.all<Version & { entry: number; name: string; pseudonym: string; appears: number }>(
    `SELECT entries.id AS entry, name, pseudonym, appears, status, playable, summary
     FROM members JOIN teams ON teams.course_id = members.course_id JOIN entries ON entries.team_id = teams.id
     JOIN versions ON versions.id = (SELECT max(id) FROM versions WHERE entry_id = entries.id)
     WHERE user_id = ? AND role = 'instructor' AND competition_id = ? ORDER BY name`,
    user?.id ?? -1,
    competition,
  );
  const rows = teams.map((team) => [
    html`<a href="/entries/${team.entry}">${team.name}</a>`,
    team.pseudonym,
    statusOf(team),
    team.appears ? 'Yes' : 'No',
  ]);
  const headings = ['Team', 'Plays as', 'Latest upload', 'On the ladder'];
  return rows.length > 0 && [html`<h2>Your students' teams</h2>`, table('Your students', headings, rows)];
}

/** The competitions that this person can see; or those that one course may enter. */
export function competitionCards(arena: Arena, user: User | undefined, courseId?: number): Html {
  const competitions =
    courseId === undefined
      ? arena.db.all<Competition>('SELECT * FROM competitions ORDER BY id DESC')
      : arena.db.all<Competition>(
          `SELECT competitions.* FROM competitions JOIN courses ON courses.id = ? WHERE ${ADMITS} ORDER BY competitions.id DESC`,
          courseId,
        );
  const cards = competitions
    .filter(({ id }) => maySee({ arena, user }, id))
    .map((competition) => {
      const { id, title, game, match_count: games } = competition;
      const sql =
        'SELECT count(team_id) AS teams FROM entries WHERE competition_id = ? AND appears AND active_version IS NOT NULL';
      const teams = arena.db.get<{ teams: number }>(sql, id)?.teams ?? 0;
      return card(
        html`<a href="/competitions/${id}">${title}</a>`,
        html`<p>${badge(game)} ${plural(teams, 'team')} on the ladder, ${plural(games, 'game')} played.</p>
          <p class="muted">${datesText(competition, 'UTC')}</p>`,
      );
    });
  return cards.length > 0 ? html`<div class="cards">${cards}</div>` : html`<p class="muted">No competitions yet.</p>`;
}
