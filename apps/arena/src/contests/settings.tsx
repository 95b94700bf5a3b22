// Opening a competition, and changing it.
import { checkBot, InputError, isBotChoice, isBotName, loadResources, startGame, textsOf, unwrap } from '@ludus/core';
import { contestStage, courseWarnings, type CourseGame } from '@ludus/grading';
import { hashSource, loadGame, type PlayerFiles } from '@ludus/runner';
import * as z from 'zod';
import { refuseIfClosed, teaches } from '../access.js';
import type { Arena } from '../arena.js';
import { route, type Route } from '../route.js';
import { asWarning, installedGames, MAX_SETTINGS, readSettings, uploadedCourse } from '../stored-course.js';
import { readDate } from '../times.js';
import { seatBots, strongerBot } from './bots.js';
import { zoneOf } from './dates.js';
import { NewCompetitionPage, SettingsPage, type Invitation } from './settings-page.js';
import { competitionOf, courseFilesOf, existing, runsCompetition, syllabusOf, type Competition } from './shared.js';
import { wake } from '../platform/worker.js';

const institutionId = z.coerce.number().int();
const fields = z.object({
  title: z.string().trim().min(1).max(100),
  settings: z.string().max(MAX_SETTINGS).default(''),
  audience: z.enum(['course', 'invited', 'anyone']).default('course'),
  institutions: z.union([z.array(institutionId).max(1000), institutionId]).default([]),
  opens: z.string().max(40).default(''),
  closes: z.string().max(40).default(''),
  bot: z.string().trim().toLowerCase().max(40).default('').describe('A further bot for the ladder, such as strong:10.'),
});

export const settingsRoutes: readonly Route[] = [
  route({
    method: 'GET',
    path: '/courses/:course/competitions/new',
    summary: 'See the form that opens a competition.',
    allows: teaches,
    async handle(request) {
      const installed = await Promise.all(installedGames().map(loadGame));
      const games = installed.filter(({ playerCounts }) => playerCounts.includes(2));
      return {
        title: 'Open a competition',
        json: { games: games.map(({ name }) => name) },
        body: (
          <NewCompetitionPage
            course={request.id('course')}
            games={games}
            invitations={invitationsTo(request.arena)}
            zone={zoneOf(request.arena, { settings: '', course_id: request.id('course') })}
          />
        ),
      };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/competitions',
    summary: 'Open a competition. `settings` is the text of a course file.',
    allows: teaches,
    input: fields.extend({ game: z.string().max(100) }),
    async handle(request) {
      const { arena, input } = request;
      const { db } = arena;
      refuseIfClosed(arena, request.id('course'));
      const save = await accept(arena, { game: input.game, course_id: request.id('course') }, input);
      const competition = db.transaction(() => {
        const sql = 'INSERT INTO competitions (course_id, title, game, rated_count) VALUES (?, ?, ?, -1)';
        const { id } = db.run(sql, request.id('course'), input.title, input.game);
        save(id);
        return id;
      });
      wake(arena);
      return {
        redirect: `/competitions/${competition}`,
        json: { id: competition, url: `${arena.origin}/competitions/${competition}` },
      };
    },
  }),
  route({
    method: 'GET',
    path: '/competitions/:competition/settings',
    summary: "See a competition's settings.",
    allows: runsCompetition,
    async handle(request) {
      const competition = existing(competitionOf(request.arena, request.id('competition')));
      const { id, title, game, settings, audience } = competition;
      const syllabus = await syllabusOf(request.arena, id);
      const folder = {
        files: [...courseFilesOf(request.arena, id).keys()],
        warnings: await courseWarnings(syllabus).catch(asWarning),
      };
      return {
        title: `Settings of ${title}`,
        json: { title, game, settings, audience, ...folder },
        body: (
          <SettingsPage
            competition={competition}
            bot={strongerBot(request.arena, id) ?? ''}
            invitations={invitationsTo(request.arena, id)}
            zone={zoneOf(request.arena, competition)}
            {...folder}
          />
        ),
      };
    },
  }),
  route({
    method: 'POST',
    path: '/competitions/:competition/settings',
    summary: "Replace a competition's settings.",
    allows: runsCompetition,
    input: fields,
    async handle(request) {
      const { arena } = request;
      const competition = existing(competitionOf(arena, request.id('competition')));
      const { id } = competition;
      const save = await accept(arena, competition, request.input, courseFilesOf(arena, id));
      arena.db.transaction(() => save(id));
      wake(arena);
      return { redirect: `/competitions/${id}`, json: { id } };
    },
  }),
  route({
    method: 'POST',
    path: '/competitions/:competition/course',
    summary: "Replace a competition's settings, and its course's folder, with a zip of them.",
    allows: runsCompetition,
    files: true,
    limit: 'upload',
    async handle(request) {
      const { arena } = request;
      const { db } = arena;
      const { id, game } = existing(competitionOf(arena, request.id('competition')));
      const { settings, files } = await uploadedCourse(request.files);
      await playableCourse(arena, game, settings, files);
      db.transaction(() => {
        db.run('UPDATE competitions SET settings = ?, folder_hash = ? WHERE id = ?', settings, hashSource(files), id);
        db.run('DELETE FROM course_files WHERE competition_id = ?', id);
        for (const [name, content] of files) db.run('INSERT INTO course_files VALUES (?, ?, ?)', id, name, content);
      });
      return { redirect: `/competitions/${id}/settings`, json: { id, files: [...files.keys()] } };
    },
  }),
];

async function playableCourse(arena: Arena, name: string, settings: string, files?: PlayerFiles): Promise<CourseGame> {
  const syllabus = await readSettings(arena, { game: name, settings }, files);
  const { game } = syllabus;
  if (!game.playerCounts.includes(2)) throw new InputError(`A ladder needs a game for two, and ${game.title} is not.`);
  const options = (await contestStage(syllabus))?.settings.options ?? syllabus.options;
  const resources = textsOf(await loadResources(game, syllabus.resources));
  unwrap(startGame(game, { players: 2, seed: '1', options, resources }), 'The settings');
  await courseWarnings(syllabus);
  return syllabus;
}

/** Refuses settings that could not be played, or returns what writes them. */
async function accept(
  arena: Arena,
  { game, course_id }: Pick<Competition, 'game' | 'course_id'>,
  input: z.infer<typeof fields>,
  files?: PlayerFiles,
): Promise<(id: number) => void> {
  const { title, settings, audience } = input;
  const { db } = arena;
  const syllabus = await playableCourse(arena, game, settings, files);
  const bot = isBotChoice(input.bot) && !isBotName(input.bot) ? input.bot : undefined;
  if (bot) unwrap(checkBot(syllabus.game, bot));
  else if (input.bot !== '') throw new InputError('Write the stronger bot as strong:10, or leave it empty.');
  const zone = zoneOf(arena, { settings, course_id });
  const opens = readDate(input.opens, zone, 'Uploads open');
  const closes = readDate(input.closes, zone, 'Uploads close', '23:59');
  if (opens !== null && closes !== null && closes <= opens)
    throw new InputError('Uploads have to open before they close.');
  const institutions = [input.institutions].flat();
  if (audience === 'invited' && institutions.length === 0)
    throw new InputError('Tick at least one institution to invite.');
  if (audience !== 'invited' && institutions.length > 0)
    throw new InputError(
      'You have ticked institutions, which count only if "This course and the invited institutions" may enter. Choose that, or clear the ticks.',
    );
  return (id) => {
    const sql =
      'UPDATE competitions SET title = ?, settings = ?, audience = ?, opens_at = ?, closes_at = ? WHERE id = ?';
    db.run(sql, title, settings, audience, opens, closes, id);
    seatBots(arena, id, bot);
    db.run('DELETE FROM invited_institutions WHERE competition_id = ?', id);
    for (const institution of new Set(institutions)) {
      const { changes } = db.run(
        'INSERT INTO invited_institutions SELECT ?, id FROM institutions WHERE id = ?',
        id,
        institution,
      );
      if (changes === 0) throw new InputError(`There is no institution number ${institution}.`);
    }
  };
}

/** Every institution, and whether this competition invites it. */
function invitationsTo({ db }: Arena, competition = -1): Invitation[] {
  return db.all(
    `SELECT id, name, id IN (SELECT institution_id FROM invited_institutions WHERE competition_id = ?) AS invited
     FROM institutions ORDER BY name`,
    competition,
  );
}
