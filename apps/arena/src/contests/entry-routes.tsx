import { InputError } from '@ludus/core';
import * as z from 'zod';
import { route, type Requester, type Route } from '../route.js';
import { refuseIfShut, zoneOf } from './dates.js';
import { entryOf, isInsider, isMember, nameOf, seesEntry, versionOf, type Entry, type Version } from './entries.js';
import { EntryPage } from './entry-page.js';
import { listMatches, MATCH_COLUMNS, type Match } from './matches.js';
import type { BotRating, RatingPoint } from './plot.js';
import { competitionOf, existing } from './shared.js';
import { tickInput } from '../people/inputs.js';
import { wake } from '../platform/worker.js';

const PAGE = 20;

const asked = (requester: Requester): Entry | undefined => entryOf(requester.arena, requester.id('entry'));

export const entryRoutes: readonly Route[] = [
  route({
    method: 'GET',
    path: '/entries/:entry',
    summary: "See an entry's rating over time and its matches. Its team and their instructors see its versions too.",
    allows: (requester) => seesEntry(requester, asked(requester)),
    input: z.object({ before: z.coerce.number().int().positive().optional() }),
    handle(request) {
      const { arena } = request;
      const { db } = arena;
      const entry = existing(asked(request));
      const competition = existing(competitionOf(arena, entry.competition_id));
      const zone = zoneOf(arena, competition);
      const versions = db.all<Version>('SELECT * FROM versions WHERE entry_id = ? ORDER BY number DESC', entry.id);
      const history = db.all<RatingPoint>(
        `SELECT at, rating_history.rating, rating_history.margin, number
         FROM versions JOIN rating_history ON version_id = id WHERE entry_id = ? ORDER BY at`,
        entry.id,
      );
      const bots = db.all<BotRating>(
        `SELECT bot, rating FROM entries JOIN versions ON versions.id = active_version
         WHERE competition_id = ? AND team_id IS NULL AND rating IS NOT NULL`,
        competition.id,
      );
      const before = request.input.before ?? Number.MAX_SAFE_INTEGER;
      const latest = (seat: string, version: number): Match[] =>
        db.all(
          `SELECT ${MATCH_COLUMNS} FROM matches WHERE ${seat} = ? AND id < ? ORDER BY id DESC LIMIT ${PAGE + 1}`,
          version,
          before,
        );
      const found = versions
        .flatMap(({ id }) => [...latest('first', id), ...latest('second', id)])
        .sort((a, b) => b.id - a.id);
      const matches = listMatches(request, found.slice(0, PAGE));
      const inside = isInsider(request, entry);
      return {
        title: nameOf(entry),
        json: {
          id: entry.id,
          name: nameOf(entry),
          history: history.map(({ at, rating, margin, number }) => ({ at, rating, margin, number })),
          matches,
          ...(inside && {
            appears: entry.appears === 1,
            active: entry.active_version,
            versions: versions.map(({ id, number, status, summary }) => ({ id, number, status, summary })),
          }),
        },
        body: (
          <EntryPage
            origin={arena.origin}
            competition={competition}
            zone={zone}
            entry={entry}
            versions={versions}
            history={history}
            bots={bots}
            matches={matches}
            moreBefore={found.length > PAGE ? found[PAGE - 1]?.id : undefined}
            isInsider={inside}
            isMember={isMember(request, entry)}
          />
        ),
      };
    },
  }),
  route({
    method: 'POST',
    path: '/entries/:entry/active',
    summary: 'Choose the version that plays. Without `version`, the newest of those that pass the most stages plays.',
    allows: (requester) => isMember(requester, asked(requester)),
    input: z.object({ version: z.coerce.number().int().optional() }),
    handle(request) {
      const { arena, input } = request;
      const entry = existing(asked(request));
      refuseIfShut(existing(competitionOf(arena, entry.competition_id)));
      if (input.version === undefined) {
        arena.db.run(
          `UPDATE entries SET pinned = 0, active_version = (SELECT id FROM versions WHERE entry_id = entries.id AND playable
             ORDER BY stages_passed DESC, number DESC LIMIT 1) WHERE id = ?`,
          entry.id,
        );
      } else {
        const version = versionOf(arena, input.version);
        if (version?.entry_id !== entry.id) throw new InputError("That is not one of your team's versions.");
        if (!version.playable) throw new InputError(`Version ${version.number} cannot play. Its page says why.`);
        arena.db.run('UPDATE entries SET pinned = 1, active_version = ? WHERE id = ?', version.id, entry.id);
      }
      wake(arena);
      return { redirect: `/entries/${entry.id}`, json: { active: asked(request)?.active_version } };
    },
  }),
  route({
    method: 'POST',
    path: '/entries/:entry/ladder',
    summary: 'Join the ladder, or leave it.',
    allows: (requester) => isMember(requester, asked(requester)),
    input: z.object({ appear: tickInput }),
    handle(request) {
      const { arena, input } = request;
      arena.db.run('UPDATE entries SET appears = ? WHERE id = ?', Number(input.appear), request.id('entry'));
      wake(arena);
      return { redirect: `/entries/${request.id('entry')}`, json: { appears: input.appear } };
    },
  }),
];
