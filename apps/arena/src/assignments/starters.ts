// What students start from: the studio, with their work kept here, or the pack.
import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { InputError } from '@ludus/core';
import type { CourseGame } from '@ludus/grading';
import { writePack } from '@ludus/grading/pack';
import { studioFile, studioProblem, studioWarnings } from '@ludus/studio';
import { handoutDrawing } from '@ludus/viewer';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { inCourse, refuseIfClosed } from '../access.js';
import { me } from '../people/records.js';
import { HttpError } from '../platform/http-error.js';
import { VERSION } from '../platform/version.js';
import { MAX_UPLOAD_BYTES, route, type Requester } from '../route.js';
import { hashToken } from '../secrets.js';
import { assignmentsOf, assignmentsRow, languagesOf, type Assignments, type AssignmentsRow } from './course.js';

/** By what follows `--lang`. */
export const LANGUAGES: Readonly<Record<string, string>> = {
  python: 'Python',
  java: 'Java',
  ts: 'TypeScript',
  js: 'JavaScript',
};

const NO_PACK =
  "Students cannot download a pack to work on their own computers, since the arena's server lacks the package @ludus/cli.";
const made = new LRUCache<string, Promise<{ bytes: Uint8Array; tag: string }>>({ max: 12 });

const DRAFT = z.object({ format: z.int(), files: z.record(z.string(), z.string()), offered: z.array(z.string()) });

export const studioLanguages = (row: AssignmentsRow): string[] =>
  languagesOf(row).filter((language) => language !== 'java');
export const studioPath = (course: number, language: string, stage: number): string =>
  `/courses/${course}/studio/${language}?stage=${stage}`;

export function cliFolder(): string | undefined {
  try {
    return path.dirname(createRequire(import.meta.url).resolve('@ludus/cli/package.json'));
  } catch {
    return undefined;
  }
}

/** What an instructor should know before students meet it. */
export async function starterProblems(syllabus: CourseGame, languages: readonly string[]): Promise<string[]> {
  const each = languages
    .filter((language) => language !== 'java')
    .map(async (language) => {
      const problem = await studioProblem(language);
      return problem === undefined
        ? studioWarnings(syllabus, language)
        : [`Ask whoever runs the arena's server for this. ${problem}`];
    });
  return [
    ...new Set((await Promise.all(each)).flat()),
    ...(cliFolder() === undefined && languages.includes('java') ? [NO_PACK] : []),
  ];
}

export const STARTER_ROUTES = [
  route({
    method: 'GET',
    path: '/courses/:course/studio/:language',
    summary: 'The studio',
    allows: inCourse,
    async handle(request) {
      const [assignments, language] = [await assignmentsOf(request), languageOf(request)];
      const settings = { language, version: VERSION, arena: `/courses/${assignments.course.id}` };
      const { bytes, tag } = await once(assignments, `studio ${language}`, async () =>
        promisify(gzip)(await studioFile(assignments.syllabus, settings)),
      );
      return { gzipped: bytes, tag };
    },
  }),
  route({
    method: 'GET',
    path: '/courses/:course/studio/:language/work',
    summary: 'Your work in the studio',
    allows: inCourse,
    handle: (request) => ({ json: draftOf(request) }),
  }),
  route({
    method: 'POST',
    path: '/courses/:course/studio/:language/work',
    summary:
      'Save your work in the studio, unless it is no longer at that `revision`. Either way, it gives what is saved',
    allows: inCourse,
    maxBytes: 2 * MAX_UPLOAD_BYTES,
    input: z.object({ user: z.int(), revision: z.int(), work: DRAFT }),
    handle(request) {
      const { arena, input } = request;
      const { user, revision } = draftOf(request);
      if (input.user !== user)
        throw new HttpError(409, 'Somebody else has signed in on this browser. Sign in again, in another tab.');
      refuseIfClosed(arena, request.id('course'));
      if (input.revision === revision)
        arena.db.run(
          `INSERT INTO drafts VALUES (?, ?, ?, 1, ?, ?)
           ON CONFLICT DO UPDATE SET (revision, saved_at, work) = (revision + 1, excluded.saved_at, excluded.work)`,
          ...[user, request.id('course'), languageOf(request), Date.now(), JSON.stringify(input.work)],
        );
      return { json: { ...draftOf(request), saved: input.revision === revision } };
    },
  }),
  route({
    method: 'GET',
    path: '/courses/:course/pack/:language',
    summary: 'The pack: a project with the starter, the handouts and Ludus itself',
    allows: inCourse,
    async handle(request) {
      const [assignments, language, folder] = [await assignmentsOf(request), languageOf(request), cliFolder()];
      if (folder === undefined) throw new HttpError(503, NO_PACK);
      const { syllabus, arena } = assignments;
      const { bytes } = await once(assignments, `pack ${language}`, async () => {
        const file = path.join(arena.scratch, `${randomUUID()}.zip`);
        await writePack(file, { syllabus, language, cliFolder: folder, drawing: handoutDrawing(syllabus.gamePackage) });
        return readFile(file).finally(() => rm(file));
      });
      return { download: `${syllabus.game.name}-${language}.zip`, content: bytes, json: { bytes: bytes.length } };
    },
  }),
];

/** Any that Ludus has, so that work which was begun in one stays within reach when the course no longer offers it. */
function languageOf({ arena, params: { language = '' }, id }: Requester): string {
  if (Object.hasOwn(LANGUAGES, language) && assignmentsRow(arena, id('course'))) return language;
  throw new InputError('This course has no starter in that language.');
}

function draftOf(requester: Requester): { user: number; revision: number; work?: unknown } {
  const user = me(requester).id;
  const sql = 'SELECT revision, work FROM drafts WHERE user_id = ? AND course_id = ? AND language = ?';
  const row = requester.arena.db.get<{ revision: number; work: string }>(
    sql,
    user,
    requester.id('course'),
    languageOf(requester),
  );
  return { user, revision: row?.revision ?? 0, work: row && JSON.parse(row.work) };
}

/** Each takes seconds to make, and a whole class asks for it at once. */
function once(
  { arena, row }: Assignments,
  what: string,
  make: () => Promise<Uint8Array>,
): Promise<{ bytes: Uint8Array; tag: string }> {
  const key = JSON.stringify([arena.scratch, row.course_id, row.settings, row.folder_hash, what]);
  const making = made.get(key) ?? make().then((bytes) => ({ bytes, tag: hashToken(bytes) }));
  made.set(key, making);
  making.catch(() => made.delete(key));
  return making;
}
