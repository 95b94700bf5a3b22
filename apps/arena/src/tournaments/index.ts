import { InputError, playBack, unwrap } from '@ludus/core';
import { FORMATS } from '@ludus/tournament';
import { attendShow, auditoriumPage, replayPage } from '@ludus/viewer';
import * as z from 'zod';
import { readDate } from '../contests/dates.js';
import { existing, maySee } from '../contests/shared.js';
import { route, type Asker, type Route } from '../route.js';
import { hallOf, type Hall } from './running-tournament.js';
import { runs, tournamentPage, zoneFor } from './pages.js';
import { tournamentRow, type TournamentRow } from './store.js';

export { startTournaments } from './running-tournament.js';
export { tournamentCards } from './pages.js';

const rowOf = (asker: Asker): TournamentRow | undefined => tournamentRow(asker.arena, asker.id('tournament'));
const spectates = (asker: Asker): boolean => maySee(asker, rowOf(asker)?.competition_id ?? -1);
const hosts = (asker: Asker): boolean => runs(asker, rowOf(asker)?.competition_id ?? -1);
const isDrawn = ({ status }: TournamentRow): boolean => status === 'playing' || status === 'over';

function hallFor(asker: Asker): Promise<Hall> {
  const row = existing(rowOf(asker));
  if (!isDrawn(row)) throw new InputError('This tournament has not begun.');
  return hallOf(asker.arena, row.id);
}

export const TOURNAMENT_ROUTES: readonly Route[] = [
  route({
    method: 'POST',
    path: '/competitions/:competition/tournaments',
    summary: 'Schedule a tournament',
    allows: (asker) => runs(asker, asker.id('competition')),
    input: z.object({
      title: z.string().trim().min(1).max(100),
      format: z.enum(FORMATS).default('royale'),
      deals: z.coerce.number().int().min(1).max(50).default(2),
      starts: z.string().default(''),
    }),
    handle({ arena, id: idOf, input: { title, format, deals, starts } }) {
      const startsAt = readDate(starts, zoneFor(arena, idOf('competition')), 'Starts') ?? Date.now();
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
    async handle(visit) {
      const hall = isDrawn(existing(rowOf(visit))) ? await hallFor(visit) : undefined;
      return tournamentPage(visit, existing(rowOf(visit)), hall, visit.input.page);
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
    handle(visit) {
      const { id, competition_id: competition } = existing(rowOf(visit));
      if (visit.arena.db.run('DELETE FROM tournaments WHERE id = ? AND starts_at > ?', id, Date.now()).changes === 0)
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
      async handle(visit) {
        const { installed, setup } = await hallFor(visit);
        return { document: auditoriumPage(installed, setup.title, role) };
      },
      connect: async (visit, line) => attendShow((await hallFor(visit)).show, role, line),
    }),
  ),
  route({
    method: 'GET',
    path: '/tournaments/:tournament/matches/:replay',
    summary: 'A match of a tournament, in the viewer',
    allows: (asker) => hosts(asker) || (spectates(asker) && rowOf(asker)?.revealed === 1),
    async handle(visit) {
      const { installed, source, setup } = await hallFor(visit);
      const replay = await source.replay(visit.params.replay ?? '');
      const names = replay.seats.map(({ player }) => setup.entrants.find(({ id }) => id === player)?.name ?? '');
      return { document: replayPage(installed, unwrap(playBack(installed.game, replay)), { names, insight: [] }) };
    },
  }),
];
