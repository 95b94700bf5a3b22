import { InputError } from '@ludus/core';
import * as z from 'zod';
import { tickInput } from '../people/inputs.js';
import { route, type Requester, type Route } from '../route.js';
import { refuseIfShut } from './dates.js';
import { enter, teamFor } from './entries.js';
import { competitionOf, existing } from './shared.js';
import { wake } from '../platform/worker.js';

const mayEnter = (requester: Requester): boolean => teamFor(requester, requester.id('competition')) !== undefined;

export const uploadRoutes: readonly Route[] = [
  route({
    method: 'POST',
    path: '/competitions/:competition/enter',
    summary: 'Enter your team in a competition. With `appear`, it joins the ladder too.',
    allows: mayEnter,
    input: z.object({ appear: tickInput }),
    handle(request) {
      const { arena } = request;
      refuseIfShut(existing(competitionOf(arena, request.id('competition'))));
      const entry = enter(request, request.id('competition'));
      if (request.input.appear) arena.db.run('UPDATE entries SET appears = 1 WHERE id = ?', entry);
      wake(arena);
      return { redirect: `/entries/${entry}`, json: { entry } };
    },
  }),
  route({
    method: 'POST',
    path: '/competitions/:competition/uploads',
    summary: "Upload a new version of your team's player. It is stored before this answers, and checked afterwards.",
    allows: mayEnter,
    input: z.object({ appear: tickInput }),
    files: true,
    limit: 'upload',
    handle(request) {
      const { arena } = request;
      const { db } = arena;
      refuseIfShut(existing(competitionOf(arena, request.id('competition'))));
      const files = request.files.filter(({ name }) => name);
      if (files.length === 0)
        throw new InputError("No file came with that. Choose your player's files, or a zip of them.");
      const version = db.transaction(() => {
        const entry = enter(request, request.id('competition'));
        if (request.input.appear) db.run('UPDATE entries SET appears = 1 WHERE id = ?', entry);
        const { id } = db.run(
          `INSERT INTO versions (entry_id, number, uploaded_at)
           SELECT ?, coalesce(max(number), 0) + 1, ? FROM versions WHERE entry_id = ?`,
          ...[entry, Date.now(), entry],
        );
        for (const { name, content } of files) db.run('INSERT INTO version_files VALUES (?, ?, ?)', id, name, content);
        return id;
      });
      wake(arena);
      return { redirect: `/versions/${version}`, json: { version, url: `${arena.origin}/versions/${version}` } };
    },
  }),
];
