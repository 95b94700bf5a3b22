import { parseCourse } from '@ludus/grading';
import { FORMATS, matchesOf, standingsOf } from '@ludus/tournament';
import { html, type Html } from '@ludus/viewer';
import { roleIn } from '../access.js';
import type { Arena } from '../arena.js';
import { dateText, zoneOf } from '../contests/dates.js';
import { competitionOf, existing, installedGames } from '../contests/shared.js';
import { badge, card, field, form, heading, select, table } from '../components/form.js';
import type { Answer, Who } from '../route.js';
import type { RunningTournament } from './running-tournament.js';
import type { TournamentRow } from './store.js';

const MATCHES_A_PAGE = 100;
const STATUS = { scheduled: 'Scheduled', playing: 'Being played', over: 'Played', failed: 'Stopped' } as const;

export function runs(who: Who, competitionId: number): boolean {
  const competition = competitionOf(who.arena, competitionId);
  return competition !== undefined && roleIn(who, competition.course_id) === 'instructor';
}

export function zoneFor(arena: Arena, competitionId: number): string {
  const { settings } = existing(competitionOf(arena, competitionId));
  return zoneOf(
    parseCourse(
      settings,
      'The settings',
      installedGames().map(({ name }) => name),
    ),
  );
}

function when(arena: Arena, { starts_at: time, competition_id: competition }: TournamentRow): string {
  return dateText(time, zoneFor(arena, competition));
}

export function tournamentCards(who: Who, competitionId: number): Html {
  const rows = who.arena.db.all<TournamentRow>(
    'SELECT * FROM tournaments WHERE competition_id = ? ORDER BY starts_at DESC',
    competitionId,
  );
  const mayAdd = runs(who, competitionId);
  if (rows.length === 0 && !mayAdd) return html``;
  const list = rows.map((row) => [
    html`<a href="/tournaments/${row.id}">${row.title}</a>`,
    when(who.arena, row),
    badge(STATUS[row.status]),
  ]);
  const fields = [
    field('Title of the tournament', 'title', { value: 'Battle Royale', attributes: { maxlength: 100 } }),
    select(
      'Format',
      'format',
      FORMATS.map((format) => [format, format]),
      { value: 'royale' },
    ),
    field('Deals at each table', 'deals', { type: 'number', value: 2, attributes: { min: 1, max: 50 } }),
    field('Starts', 'starts', {
      type: 'datetime-local',
      optional: true,
      hint: `In ${zoneFor(who.arena, competitionId)} time. Leave it empty to start now. Teams that appear on the ladder then take part.`,
    }),
  ];
  return card('Tournaments', [
    list.length > 0 && table('Tournaments', ['Tournament', 'Starts', 'State'], list),
    mayAdd &&
      html`<details>
        <summary>Schedule a tournament</summary>
        ${form(`/competitions/${competitionId}/tournaments`, 'Schedule it', fields)}
      </details>`,
  ]);
}

/** The results stay hidden until the show has reached its podium, so that nobody in the room knows the ending. */
export function tournamentPage(
  who: Who,
  row: TournamentRow,
  running: RunningTournament | undefined,
  page: number,
): Answer {
  const { id, title, status, format } = row;
  const here = `/tournaments/${id}`;
  const competition = existing(competitionOf(who.arena, row.competition_id));
  const isHost = runs(who, competition.id);
  const results =
    running && status === 'over' && (isHost || row.revealed) ? resultsOf(who.arena, here, running, page) : undefined;
  const screens = html`<p>
    Open the <a href="${here}/game">game screen</a> or the <a href="${here}/bracket">bracket screen</a>.
    ${isHost ? html`You run both from the <a href="${here}/presenter">presenter's page</a>.` : 'They follow the presenter.'}
  </p>`;
  const secrecy = isHost
    ? [
        html`<p>Only this course's instructors see the results, until the show reaches its podium.</p>`,
        form(`${here}/reveal`, 'Show the results to everyone now'),
      ]
    : html`<p>The results appear here when the show is over.</p>`;
  const body = html`${heading(title, `${format}, ${when(who.arena, row)}. ${STATUS[status]}.`, [[`/competitions/${competition.id}`, competition.title]])}
  ${status === 'failed' && isHost && html`<p class="notice bad">${row.problem} You can schedule another.</p>`}
  ${status === 'scheduled' && isHost && form(`${here}/cancel`, 'Cancel this tournament')}
  ${running && card('The auditorium', [screens, status === 'over' && !row.revealed && secrecy, running.setup.excluded.map(({ reason }) => html`<p class="muted">${reason}</p>`)])}
  ${results?.cards}`;
  const isMoving = status === 'playing' || (status === 'scheduled' && row.starts_at < Date.now());
  return {
    title,
    body,
    json: { title, status, standings: results?.standings },
    refreshSeconds: isMoving ? 3 : undefined,
  };
}

function resultsOf(
  arena: Arena,
  here: string,
  { source }: RunningTournament,
  page: number,
): { standings: object[]; cards: Html[] } {
  const tournament = source.current();
  const home = `SELECT institutions.name FROM teams JOIN courses ON courses.id = course_id
    JOIN institutions ON institutions.id = institution_id WHERE teams.id = ?`;
  const standings = standingsOf(tournament).map(({ player, ...row }) => ({
    ...row,
    institution: arena.db.get<{ name: string }>(home, Number(player))?.name ?? '',
  }));
  const institutions = [...new Set(standings.map(({ institution }) => institution))].filter(Boolean).map((name) => {
    const ranks = standings.filter(({ institution }) => institution === name).map(({ rank }) => rank);
    return [name, ranks.length, ranks[0], (ranks.reduce((sum, rank) => sum + rank) / ranks.length).toFixed(1)];
  });
  const names = new Map(tournament.entrants.map(({ id, name }) => [id, name]));
  const matches = matchesOf(tournament).reverse();
  const shown = matches
    .slice((page - 1) * MATCHES_A_PAGE, page * MATCHES_A_PAGE)
    .map(({ id, seats, ranks }) => [
      html`<a href="${here}/matches/${id}">${seats.map((seat) => names.get(seat)).join(' v ')}</a>`,
      seats.flatMap((seat, index) => (ranks[index] === 1 ? [names.get(seat)] : [])).join(', '),
    ]);
  const rows = standings.map(({ rank, name, institution, points, rating, low, high }) => [
    rank,
    name,
    institution,
    points,
    `${rating} (${low} to ${high})`,
  ]);
  return {
    standings,
    cards: [
      card('Standings', table('Standings', ['#Rank', 'Team', 'Institution', '#Points', '#Rating'], rows)),
      card(
        'By institution',
        table('By institution', ['Institution', '#Teams', '#Best rank', '#Mean rank'], institutions),
      ),
      card('Matches', [
        table('Matches', ['Match', 'First'], shown),
        matches.length > page * MATCHES_A_PAGE && html`<p><a href="${here}?page=${page + 1}">Earlier matches</a></p>`,
      ]),
    ],
  };
}
