import { InputError } from '@ludus/core';
import { html, type Content, type Html } from '@ludus/viewer';
import * as z from 'zod';
import { badge, card, form, heading, hidden, table } from '../components/form.js';
import { route, type Requester, type Route } from '../route.js';
import { dateText, refuseIfShut, whyShut, zoneOf } from './dates.js';
import { entryOf, isInsider, isMember, nameOf, seesEntry, versionOf, type Entry, type Version } from './entries.js';
import { MATCH_COLUMNS, matchList, type Match } from './matches.js';
import { ratingText, shareText, statusOf, trailTo } from './parts.js';
import { ratingPlot, type RatingPoint } from './plot.js';
import { competitionOf, existing, syllabusOf } from './shared.js';
import { tick, uploadForm } from './uploads.js';
import { wake } from './worker.js';

const PAGE = 20;

const asked = (requester: Requester): Entry | undefined => entryOf(requester.arena, requester.id('entry'));

export function ladderSwitch({ id, appears }: Entry): Html {
  const button = appears ? 'Leave the ladder' : 'Join the ladder';
  return form(`/entries/${id}/ladder`, button, hidden('appear', appears ? 'off' : 'on'), {
    look: appears ? 'plain' : 'primary',
  });
}

export const entryRoutes: readonly Route[] = [
  route({
    method: 'GET',
    path: '/entries/:entry',
    summary: "See an entry's rating over time and its matches. Its team and their instructors see its versions too.",
    allows: (requester) => seesEntry(requester, asked(requester)),
    input: z.object({ before: z.coerce.number().int().positive().optional() }),
    async handle(request) {
      const { arena } = request;
      const { db } = arena;
      const entry = existing(asked(request));
      const competition = existing(competitionOf(arena, entry.competition_id));
      const zone = zoneOf((await syllabusOf(arena, competition.id)).course);
      const versions = db.all<Version>('SELECT * FROM versions WHERE entry_id = ? ORDER BY number DESC', entry.id);
      const active = versions.find(({ id }) => id === entry.active_version);
      const history = db.all<RatingPoint>(
        `SELECT at, rating_history.rating, rating_history.margin, number
         FROM versions JOIN rating_history ON version_id = id WHERE entry_id = ? ORDER BY at`,
        entry.id,
      );
      const landmarks = db.all<{ bot: string; rating: number }>(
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
      const matches = matchList(request, found.slice(0, PAGE), zone);
      const [inside, member] = [isInsider(request, entry), isMember(request, entry)];
      const lead = active?.games
        ? `Rated ${ratingText(active)} after ${active.games} games, of which it won ${shareText(active)}.`
        : 'Not rated yet.';
      const where = entry.appears
        ? 'Others see your pseudonym, your institution and your matches. They never see your names, your code or what it prints.'
        : 'You are not on the ladder, so only your team and your instructors see this page. Joining is voluntary, and you can leave at any time.';
      return {
        title: nameOf(entry),
        json: {
          id: entry.id,
          name: nameOf(entry),
          history: history.map(({ at, rating, margin, number }) => ({ at, rating, margin, number })),
          matches: matches.json,
          ...(inside && {
            appears: entry.appears === 1,
            active: entry.active_version,
            versions: versions.map(({ id, number, status, summary }) => ({ id, number, status, summary })),
          }),
        },
        body: html`${heading(nameOf(entry), lead, [trailTo(competition)])}
          ${entry.bot === null && card('Rating over time', ratingPlot(history, landmarks, zone))}
          ${inside && card('Versions', versionList(entry, versions, member && !whyShut(competition), zone))}
          ${member && html`<div class="cards">${card('A new version', uploadForm(arena, competition, entry))} ${card('The ladder', [html`<p>${where}</p>`, ladderSwitch(entry)])}</div>`}
          <h2>Matches</h2>
          ${matches.body}
          ${found.length > PAGE && html`<p><a href="/entries/${entry.id}?before=${found[PAGE - 1]?.id}">Earlier matches</a></p>`}`,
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
    input: z.object({ appear: tick }),
    handle(request) {
      const { arena, input } = request;
      arena.db.run('UPDATE entries SET appears = ? WHERE id = ?', Number(input.appear), request.id('entry'));
      wake(arena);
      return { redirect: `/entries/${request.id('entry')}`, json: { appears: input.appear } };
    },
  }),
];

function versionList(entry: Entry, versions: readonly Version[], mayChoose: boolean, zone: string): Content {
  if (versions.length === 0) return html`<p class="muted">Nothing has been uploaded yet.</p>`;
  const action = `/entries/${entry.id}/active`;
  const rows = versions.map((version) => [
    html`<a href="/versions/${version.id}">Version ${version.number}</a><br /><small class="muted"
        >${dateText(version.uploaded_at, zone)}</small
      >`,
    statusOf(version),
    ratingText(version),
    version.id === entry.active_version
      ? badge('Plays', 'good')
      : mayChoose &&
        version.playable === 1 &&
        form(action, 'Play this one', hidden('version', version.id), { look: 'plain' }),
  ]);
  const rule = entry.pinned
    ? 'The team chose the version that plays, so a new upload does not replace it.'
    : 'A new upload takes over if it passes at least as many stages as the one that plays.';
  return html`${table('Versions', ['Version', 'Check', '#Rating', 'In matches'], rows)}
    <p class="muted">${rule}</p>
    ${mayChoose && entry.pinned === 1 && form(action, 'Let new uploads take over again')}`;
}
