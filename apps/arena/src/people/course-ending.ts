// Closing a course, and deleting it.
import { InputError, quote } from '@ludus/core';
import * as z from 'zod';
import { admin, teaches } from '../access.js';
import { forgetTeam } from '../contests/index.js';
import { wake } from '../platform/worker.js';
import { route, type Requester } from '../route.js';
import { tickInput } from './inputs.js';
import { courseById, teamsOf } from './records.js';

const runs = (requester: Requester): boolean => teaches(requester) || admin(requester);

export const COURSE_ENDING_ROUTES = [
  route({
    method: 'POST',
    path: '/courses/:course/close',
    summary: 'Close and archive a course, or open it again. Closing erases the hand-ins of deleted accounts',
    allows: runs,
    input: z.object({ closed: tickInput }),
    handle({ arena, id: idOf, input: { closed } }) {
      const { db } = arena;
      const { id } = courseById(arena, idOf('course'));
      db.transaction(() => {
        db.run('UPDATE courses SET closed = ? WHERE id = ?', Number(closed), id);
        if (!closed) return;
        const own = 'SELECT id FROM competitions WHERE course_id = ?';
        db.run(
          `DELETE FROM tournaments WHERE status = 'scheduled' AND starts_at > ? AND competition_id IN (${own})`,
          Date.now(),
          id,
        );
        db.run('UPDATE competitions SET archived = 1 WHERE course_id = ?', id);
        db.run('DELETE FROM links WHERE course_id = ?', id);
        db.run('DELETE FROM proposals WHERE course_id = ?', id);
      });
      wake(arena);
      return { redirect: `/courses/${id}`, json: { closed } };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/delete',
    summary: 'Delete a closed course, with its grades, hand-ins, teams and competitions',
    allows: runs,
    input: z.object({ name: z.string().max(1000) }),
    handle({ arena, id: idOf, input }) {
      const { id, name, closed } = courseById(arena, idOf('course'));
      if (!closed) throw new InputError('Only a closed course can be deleted. Close it first.');
      if (input.name.trim().normalize() !== name)
        throw new InputError(`Nothing was deleted. To agree, type the course's name: ${quote(name)}.`);
      arena.db.transaction(() => {
        for (const team of teamsOf(arena, id)) forgetTeam(arena, team.id);
        arena.db.run('DELETE FROM courses WHERE id = ?', id);
      });
      wake(arena);
      return { redirect: '/' };
    },
  }),
];
