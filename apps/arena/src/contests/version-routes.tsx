import { InputError } from '@ludus/core';
import { viewable } from '@ludus/viewer';
import type { Link } from '../components/heading.js';
import { route, type Requester, type Route } from '../route.js';
import { reportOf } from './check.js';
import { CodePage, shownFiles } from '../components/code-page.js';
import { stagesJson } from '../stored-report.js';
import { zoneOf } from './dates.js';
import { entryOfVersion, isInsider, isMember, nameOf, versionOf, type Entry, type Version } from './entries.js';
import { trailTo } from './parts.js';
import { competitionOf, existing, syllabusOf, workOf } from './shared.js';
import { VersionPage } from './version-page.js';
import { waitingBefore } from '../platform/check-queue.js';
import { wake } from '../platform/worker.js';

const allows = (requester: Requester): boolean =>
  isInsider(requester, entryOfVersion(requester.arena, requester.id('version')));

function open(requester: Requester): { version: Version; entry: Entry; trail: Link[] } {
  const version = existing(versionOf(requester.arena, requester.id('version')));
  const entry = existing(entryOfVersion(requester.arena, version.id));
  const competition = existing(competitionOf(requester.arena, entry.competition_id));
  return { version, entry, trail: [trailTo(competition), { href: `/entries/${entry.id}`, label: nameOf(entry) }] };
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
      const report = reportOf(arena, id);
      const { stages, objection } = report;
      const syllabus = await syllabusOf(arena, entry.competition_id);
      return {
        title: `Version ${number}`,
        gamePackage: stages.some(({ failures }) => failures.length > 0) ? syllabus.gamePackage : undefined,
        refreshSeconds: status === 'waiting' || status === 'checking' ? 2 : undefined,
        json: {
          status,
          stages: stagesJson(report),
          objection,
        },
        body: (
          <VersionPage
            game={viewable(syllabus)}
            zone={zoneOf(arena, existing(competitionOf(arena, entry.competition_id)))}
            trail={trail}
            entry={entry}
            version={version}
            report={report}
            ahead={waitingBefore(arena, 'versions', id)}
            isMember={isMember(request, entry)}
          />
        ),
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
      const work = await workOf(request.arena, version.id);
      const files = shownFiles(work.files);
      const title = `The code of version ${version.number}`;
      const back = { href: `/versions/${version.id}`, label: `Version ${version.number}` };
      return { title, json: { files }, body: <CodePage title={title} trail={[...trail, back]} files={files} /> };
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
