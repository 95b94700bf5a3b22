import { InputError, playBack, unwrap } from '@ludus/core';
import { FORMATS } from '@ludus/tournament';
import { followPresentation, auditoriumPage, replayPage } from '@ludus/viewer';
import * as z from 'zod';
import type { Arena } from '../arena.js';
import { MINUTE_MS, readDate, zonedText } from '../times.js';
import { zoneOf } from '../contests/dates.js';
import { competitionOf, existing, maySee, runsCompetition } from '../contests/shared.js';
import { route, type Requester, type Route } from '../route.js';
import { TournamentPage } from './pages.js';
import { resultsOf } from './results.js';
import { runningTournament, type RunningTournament } from './running-tournament.js';
import { tournamentRow, type TournamentRow } from './store.js';

export { removeDeletedCode, startTournaments } from './running-tournament.js';
export { TournamentsCard } from './pages.js';
export { tournamentsOf, type TournamentRow } from './store.js';

/** For a form that took a while to fill in. */
const GRACE_MS = 10 * MINUTE_MS;

const rowOf = (requester: Requester): TournamentRow | undefined =>
  tournamentRow(requester.arena, requester.id('tournament'));
const spectates = (requester: Requester): boolean => maySee(requester, rowOf(requester)?.competition_id ?? -1);
const hosts = (requester: Requester): boolean => runsCompetition(requester, rowOf(requester)?.competition_id ?? -1);
const isDrawn = ({ status }: TournamentRow): boolean => status === 'playing' || status === 'over';

function zoneFor(arena: Arena, competitionId: number): string {
  return zoneOf(arena, existing(competitionOf(arena, competitionId)));
}

function runningFor(requester: Requester): Promise<RunningTournament> {
  const row = existing(rowOf(requester));
  if (!isDrawn(row)) throw new InputError('This tournament has not begun.');
  return runningTournament(requester.arena, row.id);
}

export const TOURNAMENT_ROUTES: readonly Route[] = [
  route({
    method: 'POST',
    path: '/competitions/:competition/tournaments',
    summary: 'Schedule a tournament',
    allows: runsCompetition,
    input: z.object({
      title: z.string().trim().min(1).max(100),
      format: z.enum(FORMATS).default('royale'),
      deals: z.coerce.number().int().min(1).max(50).default(2),
      starts: z.string().default(''),
    }),
    handle({ arena, id: idOf, input: { title, format, deals, starts } }) {
      if (existing(competitionOf(arena, idOf('competition'))).archived)
        throw new InputError('This competition is archived. Bring it back under its settings first.');
      const zone = zoneFor(arena, idOf('competition'));
      const startsAt = readDate(starts, zone, 'Starts') ?? Date.now();
      if (startsAt < Date.now() - GRACE_MS)
        throw new InputError(
          `${zonedText(startsAt, zone)} has already passed. Choose a later time, or leave it empty to start now.`,
        );
      const sql = 'INSERT INTO tournaments (competition_id, title, format, deals, starts_at) VALUES (?, ?, ?, ?, ?)';
      const { id } = arena.db.run(sql, idOf('competition'), title, format, deals, startsAt);
      return { redirect: `/tournaments/${id}`, json: { tournament: id } };
    },
  }),
  route({
    method: 'GET',
    path: '/tournaments/:tournament',
    summary: 'A tournament, with its standings once they are public',
    allows: spectates,
    input: z.object({ page: z.coerce.number().int().min(1).default(1) }),
    async handle(request) {
      const running = isDrawn(existing(rowOf(request))) ? await runningFor(request) : undefined;
      const { arena, input } = request;
      const row = existing(rowOf(request));
      const { title, status } = row;
      const isHost = hosts(request);
      // The results stay hidden until the show has reached its podium, so that nobody in the room knows the ending.
      const isKnown = running && status === 'over' && (isHost || row.revealed === 1);
      const results = isKnown ? resultsOf(arena, row.id, running.source.current(), input.page) : undefined;
      const isMoving = status === 'playing' || (status === 'scheduled' && row.starts_at < Date.now());
      return {
        title,
        json: { title, status, standings: results?.standings },
        refreshSeconds: isMoving ? 3 : undefined,
        body: (
          <TournamentPage
            competition={existing(competitionOf(arena, row.competition_id))}
            tournament={row}
            zone={zoneFor(arena, row.competition_id)}
            isHost={isHost}
            excluded={running?.setup.excluded}
            results={results}
          />
        ),
      };
    },
  }),
  route({
    method: 'POST',
    path: '/tournaments/:tournament/reveal',
    summary: "Make a tournament's results public",
    allows: hosts,
    handle({ arena, id }) {
      arena.db.run('UPDATE tournaments SET revealed = 1 WHERE id = ?', id('tournament'));
      return { redirect: `/tournaments/${id('tournament')}` };
    },
  }),
  route({
    method: 'POST',
    path: '/tournaments/:tournament/cancel',
    summary: 'Cancel a tournament that has not begun',
    allows: hosts,
    handle(request) {
      const { id, competition_id: competition } = existing(rowOf(request));
      if (request.arena.db.run('DELETE FROM tournaments WHERE id = ? AND starts_at > ?', id, Date.now()).changes === 0)
        throw new InputError('This tournament has already begun.');
      return { redirect: `/competitions/${competition}` };
    },
  }),
  ...(['game', 'bracket', 'presenter'] as const).map((role) =>
    route({
      method: 'GET',
      path: `/tournaments/:tournament/${role}`,
      summary: `The auditorium's ${role} screen`,
      allows: role === 'presenter' ? hosts : spectates,
      async handle(request) {
        const { loaded, setup } = await runningFor(request);
        return { document: auditoriumPage(loaded, setup.title, role) };
      },
      connect: async (request, socket) => followPresentation((await runningFor(request)).presentation, role, socket),
    }),
  ),
  route({
    method: 'GET',
    path: '/tournaments/:tournament/matches/:replay',
    summary: 'A match of a tournament, in the viewer',
    allows: (requester) => hosts(requester) || (spectates(requester) && rowOf(requester)?.revealed === 1),
    async handle(request) {
      const { loaded, source, setup } = await runningFor(request);
      const replay = await source.replay(request.params.replay ?? '');
      const names = replay.seats.map(({ player }) => setup.entrants.find(({ id }) => id === player)?.name ?? '');
      return { document: replayPage(loaded, unwrap(playBack(loaded.game, replay)), { names, insight: [] }) };
    },
  }),
];
