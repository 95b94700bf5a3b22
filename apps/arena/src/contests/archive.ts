// The end of a competition.
import { InputError } from '@ludus/core';
import * as z from 'zod';
import { refuseIfClosed } from '../access.js';
import { tickInput } from '../people/inputs.js';
import { wake } from '../platform/worker.js';
import { route, type Route } from '../route.js';
import { competitionOf, existing, runsCompetition } from './shared.js';

export const archiveRoutes: readonly Route[] = [
  route({
    method: 'POST',
    path: '/competitions/:competition/archive',
    summary: 'Archive a competition, or bring it back.',
    allows: runsCompetition,
    input: z.object({ archived: tickInput }),
    handle({ arena, id: idOf, input: { archived } }) {
      const { id, course_id: course } = existing(competitionOf(arena, idOf('competition')));
      refuseIfClosed(arena, course);
      if (archived && arena.db.get(`SELECT 1 FROM tournaments WHERE competition_id = ? AND status = 'scheduled'`, id))
        throw new InputError('This competition has a tournament still to come. Cancel that first.');
      arena.db.run('UPDATE competitions SET archived = ? WHERE id = ?', Number(archived), id);
      wake(arena);
      return { redirect: `/competitions/${id}`, json: { archived } };
    },
  }),
  route({
    method: 'POST',
    path: '/competitions/:competition/delete',
    summary: 'Delete a competition, with its uploads, matches and tournaments.',
    allows: runsCompetition,
    input: z.object({ sure: tickInput }),
    handle({ arena, id: idOf, input }) {
      const { id, course_id: course } = existing(competitionOf(arena, idOf('competition')));
      if (!input.sure) throw new InputError('This deletes every upload, and cannot be undone. Tick the box to agree.');
      arena.db.run('DELETE FROM competitions WHERE id = ?', id);
      wake(arena);
      return { redirect: `/courses/${course}` };
    },
  }),
];
