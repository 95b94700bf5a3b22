import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError, plural } from '@ludus/core';
import type { StageResult, Syllabus } from '@ludus/grading';
import { decodeText } from '@ludus/runner';
import { failureArticle, html, type Content } from '@ludus/viewer';
import type { Arena } from '../arena.js';
import { badge, card, form, heading, table } from '../components/form.js';
import { route, type Requester, type Route } from '../route.js';
import { reportOf } from './check.js';
import { dateText, zoneOf } from './dates.js';
import { entryOfVersion, isInsider, isMember, nameOf, versionOf, type Entry, type Version } from './entries.js';
import { ladderSwitch } from './entry-routes.js';
import { trailTo } from './parts.js';
import { competitionOf, existing, syllabusOf, unpacked } from './shared.js';
import { wake } from './worker.js';

const MOST_SHOWN_BYTES = 300_000;

const allows = (requester: Requester): boolean =>
  isInsider(requester, entryOfVersion(requester.arena, requester.id('version')));

function open(requester: Requester): { version: Version; entry: Entry; trail: [string, string][] } {
  const version = existing(versionOf(requester.arena, requester.id('version')));
  const entry = existing(entryOfVersion(requester.arena, version.id));
  const competition = existing(competitionOf(requester.arena, entry.competition_id));
  return { version, entry, trail: [trailTo(competition), [`/entries/${entry.id}`, nameOf(entry)]] };
}

export const versionRoutes: readonly Route[] = [
  route({
    method: 'GET',
    path: '/versions/:version',
    summary: "See a version's check.",
    allows,
    async handle(request) {
      const { arena } = request;
      const { version, entry, trail } = open(request);
      const { id, number, status } = version;
      const { stages, tidied, objection } = reportOf(arena, id);
      const syllabus = await syllabusOf(arena, entry.competition_id);
      const lead = html`Uploaded ${dateText(version.uploaded_at, zoneOf(syllabus.course))}.
        <a href="/versions/${id}/code">See the code</a>`;
      const rows = stages.map(({ stage, title, passed, summary }) => [
        `${stage}. ${title}`,
        passed ? badge('Passed', 'good') : badge('Not passed', 'bad'),
        summary,
      ]);
      const invites = version.playable === 1 && !entry.appears && isMember(request, entry);
      return {
        title: `Version ${number}`,
        gamePackage: stages.some(({ failures }) => failures.length > 0) ? syllabus.gamePackage : undefined,
        refreshSeconds: status === 'waiting' || status === 'checking' ? 2 : undefined,
        json: {
          status,
          stages: stages.map((stage) => ({
            ...stage,
            failures: stage.failures.map((failure) => ({ ...failure, match: undefined })),
          })),
          objection,
        },
        body: html`${heading(`Version ${number}`, lead, trail)} ${progress(arena, version, entry)}
        ${rows.length > 0 && table('Stages', ['Stage', 'Result', 'Cases'], rows)}
        ${objection && html`<p class="notice bad lines"><b>This version cannot play matches.</b> ${objection}</p>`}
        ${stageCards(syllabus, stages)}
        ${
          tidied.length > 0 &&
          card(
            'Your files were tidied',
            tidied.map((sentence) => html`<p>${sentence}</p>`),
          )
        }
        ${invites && card('You are not on the ladder', [html`<p>Joining is voluntary. Others would see you only as ${nameOf(entry)}.</p>`, ladderSwitch(entry)])}`,
      };
    },
  }),
  route({
    method: 'GET',
    path: '/versions/:version/code',
    summary: "Read a version's code.",
    allows,
    async handle(request) {
      const { version, trail } = open(request);
      const folder = await unpacked(request.arena, version.id);
      const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((name) => statSync(path.join(folder, name)).isFile())
        .sort()
        .map((name) => {
          const content = readFileSync(path.join(folder, name));
          const text = content.length > MOST_SHOWN_BYTES ? undefined : decodeText(content);
          return {
            name: name.split(path.sep).join('/'),
            bytes: content.length,
            text: text?.includes('\0') ? undefined : text,
          };
        });
      const title = `The code of version ${version.number}`;
      const lead =
        files.length > 0
          ? 'Only the team and its instructors can see this.'
          : 'These files could not be unpacked. The check says why.';
      const cards = files.map(({ name, bytes, text }) =>
        card(
          name,
          text === undefined
            ? html`<p class="muted">${plural(bytes, 'byte')}: too long to show, or not text.</p>`
            : html`<pre tabindex="0">${text}</pre>`,
        ),
      );
      const top = heading(title, lead, [...trail, [`/versions/${version.id}`, `Version ${version.number}`]]);
      return { title, json: { files }, body: html`${top} ${cards}` };
    },
  }),
  route({
    method: 'POST',
    path: '/versions/:version/check',
    summary: 'Ask again for a check that the arena failed to make.',
    allows,
    handle(request) {
      const id = request.id('version');
      const sql = `UPDATE versions SET status = 'waiting', attempts = 0 WHERE id = ? AND status = 'not-checked'`;
      if (request.arena.db.run(sql, id).changes === 0)
        throw new InputError('This version has been checked, or soon will be.');
      wake(request.arena);
      return { redirect: `/versions/${id}`, json: { status: 'waiting' } };
    },
  }),
];

function progress({ db }: Arena, { id, status, playable }: Version, entry: Entry): Content {
  if (status === 'checked') {
    const plays =
      entry.active_version === id
        ? 'This is the version that plays for the team.'
        : 'Another version plays for the team.';
    return playable === 1 && html`<p>${plays} <a href="/entries/${entry.id}">All versions</a></p>`;
  }
  if (status === 'not-checked')
    return html`<p class="notice">
        Your upload is safe, but the arena could not check it. That is our failure, not yours.
      </p>
      ${form(`/versions/${id}/check`, 'Check it again')}`;
  const ahead = db.get<{ count: number }>(
    `SELECT count(*) AS count FROM versions WHERE status = 'waiting' AND id < ?`,
    id,
  )?.count;
  const state =
    status === 'waiting' && ahead ? `It is waiting behind ${plural(ahead, 'other')}.` : 'It is being checked now.';
  return html`<p class="notice" role="status">
    <b>Your upload is safe.</b> ${state} This page updates itself, and you can close it.
  </p>`;
}

/** A player that does not start fails every stage in the same words, which are said once. */
function stageCards(syllabus: Syllabus, stages: readonly StageResult[]): Content {
  const said = new Set<string>();
  return stages.map(({ stage, title, notes, failures }) => {
    const fresh = failures.filter(({ message }) => !said.has(message));
    for (const { message, isFault } of fresh) if (isFault) said.add(message);
    const body = [
      ...fresh.map((failure) => failureArticle(syllabus, stage, failure)),
      ...notes.map((note) => html`<p class="lines">${note}</p>`),
    ];
    return body.length > 0 && card(`Stage ${stage}: ${title}`, body);
  });
}
