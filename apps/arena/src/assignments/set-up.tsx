// Setting a course's assignments up: in a form, as the text of a course file, or with a course's folder.
import { randomBytes } from 'node:crypto';
import { InputError } from '@ludus/core';
import { courseWarnings } from '@ludus/grading';
import { HostedRecord } from '@ludus/grading/hosted';
import { loadGame, type PlayerFiles } from '@ludus/runner';
import * as z from 'zod';
import { refuseIfClosed, teaches } from '../access.js';
import type { Arena } from '../arena.js';
import { listInput } from '../people/inputs.js';
import { actorOf, courseById, membersOf } from '../people/records.js';
import { listStudent } from '../people/students.js';
import { recordStore } from '../record-store.js';
import { route, type Answer, type Requester } from '../route.js';
import { hashToken } from '../secrets.js';
import { asWarning, installedGames, MAX_SETTINGS, settingsIn, uploadedCourse } from '../stored-course.js';
import {
  assignmentsOf,
  assignmentsRow,
  folderFiles,
  languagesOf,
  openAssignments,
  type Assignments,
} from './course.js';
import { changedMeanwhile, checkedCourse, keepFolder, proposalRow, propose } from './proposals.js';
import { SetUpPage, StartPage } from './set-up-page.js';
import { formFields, withForm } from './settings-form.js';
import { LANGUAGES, starterProblems } from './starters.js';

const languagesInput = listInput.pipe(z.array(z.enum(Object.keys(LANGUAGES))));
const baseInput = z.string().max(100).optional();

/** Tells a form that was opened under other settings. */
const baseOf = ({ row }: Assignments): string => hashToken(`${row.folder_hash} ${row.settings}`).slice(0, 16);
const here = (requester: Requester): string => `/courses/${requester.id('course')}/assignments`;

export const SET_UP_ROUTES = [
  route({
    method: 'GET',
    path: '/courses/:course/assignments',
    summary: "The settings of a course's assignments",
    allows: teaches,
    input: z.object({ saved: z.string().optional() }),
    async handle(request) {
      const { arena } = request;
      const course = courseById(arena, request.id('course'));
      const assignments = await openAssignments(arena, course.id);
      const title = `Assignments of ${course.name}`;
      if (!assignments) {
        const games = await Promise.all(installedGames().map(loadGame));
        return {
          title,
          json: { games: games.map(({ name }) => name) },
          body: <StartPage course={course} games={games} />,
        };
      }
      const { row, syllabus } = assignments;
      const languages = languagesOf(row);
      const form = Object.fromEntries(formFields(syllabus).map(({ name, value }) => [name, value]));
      const files = [...folderFiles(arena, course.id, row.folder_hash).keys()];
      const warnings = [
        ...(await courseWarnings(syllabus).catch(asWarning)),
        ...(await starterProblems(syllabus, languages)),
      ];
      const shown = { settings: row.settings, base: baseOf(assignments), form, languages, files, warnings };
      const waiting = proposalRow(arena, course.id)?.title;
      return {
        ...{ title, json: { game: row.game, ...shown } },
        body: <SetUpPage {...{ course, syllabus, waiting }} {...shown} isSaved={request.input.saved !== undefined} />,
      };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/assignments/start',
    summary: "Give a course a game's stages as its assignments",
    allows: teaches,
    input: z.object({ game: z.string().regex(/^[\w-]{1,100}$/), languages: languagesInput }),
    handle(request) {
      const { game, languages } = request.input;
      const { timezone } = courseById(request.arena, request.id('course'));
      return start(request, {
        game,
        languages,
        settings: `version: 2\ngame: ${game}\ntimezone: ${timezone}\n`,
        files: new Map(),
      });
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/assignments',
    summary: 'Save the form of settings. It takes every field of `form`, as the GET gives it',
    allows: teaches,
    input: z.looseObject({ base: baseInput, languages: languagesInput }),
    async handle(request) {
      const { arena, input } = request;
      const assignments = await unchanged(request, input.base);
      const { syllabus, row, course } = assignments;
      const answer = await change(request, assignments, withForm(syllabus, row.settings, input));
      arena.db.run(
        'UPDATE assignments SET languages = ? WHERE course_id = ?',
        JSON.stringify(input.languages),
        course.id,
      );
      return answer;
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/assignments/text',
    summary: 'Replace the text of the course file',
    allows: teaches,
    input: z.object({
      base: baseInput,
      settings: z.string().max(MAX_SETTINGS).regex(/\S/, 'The course file cannot be empty.'),
    }),
    handle: async (request) => change(request, await unchanged(request, request.input.base), request.input.settings),
  }),
  route({
    method: 'POST',
    path: '/courses/:course/assignments/folder',
    summary: "Set the assignments up, or replace their settings, with a zip of a course's folder",
    allows: teaches,
    files: true,
    limit: 'upload',
    async handle(request) {
      const { settings, files } = await uploadedCourse(request.files);
      const text = settings.trim() === '' ? 'version: 1\n' : settings;
      const assignments = await openAssignments(request.arena, request.id('course'));
      if (assignments) return change(request, assignments, text, files);
      const [only, another] = installedGames();
      const game = settingsIn(text).game ?? (another ? undefined : only?.name);
      if (game === undefined)
        throw new InputError('This arena has several games. Name yours in the course file, with a line "game: NAME".');
      const own = Object.keys(LANGUAGES).filter((language) =>
        [...files.keys()].some((name) => name.startsWith(`starter/${language}/`)),
      );
      return start(request, { game, files, settings: text, languages: own.length > 0 ? own : ['python'] });
    },
  }),
];

async function unchanged(requester: Requester, base: string | undefined): Promise<Assignments> {
  const assignments = await assignmentsOf(requester);
  if (base !== undefined && base !== baseOf(assignments)) throw changedMeanwhile();
  return assignments;
}

function change(
  requester: Requester,
  assignments: Assignments,
  settings: string,
  files?: PlayerFiles,
): Promise<Answer> {
  return propose(
    assignments,
    { title: 'New settings', settings, files },
    actorOf(requester),
    `${here(requester)}?saved`,
  );
}

interface Beginning {
  readonly game: string;
  readonly settings: string;
  readonly files: PlayerFiles;
  readonly languages: readonly string[];
}

async function start(requester: Requester, beginning: Beginning): Promise<Answer> {
  await startAssignments(requester.arena, requester.id('course'), beginning, actorOf(requester));
  return { redirect: here(requester), json: { applied: true } };
}

export async function startAssignments(
  arena: Arena,
  id: number,
  { game, settings, files, languages }: Beginning,
  by: string,
): Promise<void> {
  const { db } = arena;
  const syllabus = await checkedCourse(arena, game, settings, files);
  refuseIfClosed(arena, id);
  if (assignmentsRow(arena, id))
    throw new InputError('This course has its game already. For another game, add another course.');
  const secret = randomBytes(32).toString('hex');
  db.transaction(() => {
    const sql =
      'INSERT INTO assignments (course_id, game, settings, folder_hash, languages, secret) VALUES (?, ?, ?, ?, ?, ?)';
    db.run(sql, id, game, settings, keepFolder(arena, id, files), JSON.stringify(languages), secret);
    db.run('UPDATE courses SET timezone = coalesce(?, timezone) WHERE id = ?', syllabus.course.timezone ?? null, id);
    for (const member of membersOf(arena, id)) if (member.role === 'student') listStudent(arena, id, member.id);
    new HostedRecord(recordStore(db, id), game).apply(syllabus, secret, by);
  });
}
