// The course of a competition or of assignments: its settings, and the folder that may have come with them.
import { InputError, isInputError, listOf, quote, suggest } from '@ludus/core';
import {
  DEFAULT_COURSE,
  folderOf,
  openCourseGame,
  parseCourse,
  readCourseZip,
  stageCodeHash,
  stageFiles,
  type Course,
  type CourseGame,
} from '@ludus/grading';
import { findGames, loadGame, type Conditions, type GamePackage, type PlayerFiles } from '@ludus/runner';
import { LRUCache } from 'lru-cache';
import type { Arena, Database, Value } from './arena.js';
import type { RouteRequest } from './route.js';

export const MAX_SETTINGS = 20_000;
const KEPT_COURSES = 100;

export interface StoredCourse {
  readonly game: string;
  readonly settings: string;
  readonly folder_hash: string | null;
}

let games: GamePackage[] | undefined;
const parsed = new LRUCache<string, Course>({ max: KEPT_COURSES, memoMethod: parse });
const opened = new WeakMap<Database, LRUCache<string, CourseGame>>();

export function installedGames(): GamePackage[] {
  return (games ??= findGames(process.cwd()));
}

/** What the text of a course file says, which takes no game to tell. */
export function settingsIn(text: string): Course {
  return parsed.memo(text);
}

function parse(text: string): Course {
  const names = installedGames().map(({ name }) => name);
  return text.trim() === '' ? DEFAULT_COURSE : { ...parseCourse(text, 'The settings', names), text };
}

export function conditionsOf({ course }: CourseGame): Conditions {
  return { limits: course.limits, sandbox: true };
}

/** `sql` selects a name and a content. */
export function filesFrom(db: Database, sql: string, ...values: Value[]): PlayerFiles {
  const rows = db.all<{ name: string; content: Uint8Array }>(`${sql} ORDER BY name`, ...values);
  return new Map(rows.map(({ name, content }) => [name, content]));
}

/** Every page asks for it, and a course's stages and opponent take time to build. */
export async function openStoredCourse(
  arena: Arena,
  stored: StoredCourse,
  files: () => PlayerFiles,
): Promise<CourseGame> {
  const cache = opened.get(arena.db) ?? new LRUCache<string, CourseGame>({ max: KEPT_COURSES });
  opened.set(arena.db, cache);
  const key = JSON.stringify([stored.game, stored.settings, stored.folder_hash]);
  const syllabus = cache.get(key) ?? (await readSettings(arena, stored, files()));
  cache.set(key, syllabus);
  return syllabus;
}

/** The one zip among a form's files, as a course. */
export async function uploadedCourse([zip, other]: RouteRequest<unknown>['files']): ReturnType<typeof readCourseZip> {
  if (!zip || other)
    throw new InputError('Choose one zip. To make it, run "ludus course zip" in your course\'s folder.');
  const course = await readCourseZip(zip.content, zip.name);
  if (course.settings.length > MAX_SETTINGS)
    throw new InputError(`The course file in ${zip.name} has more than ${MAX_SETTINGS} characters.`);
  return course;
}

/** A course that comes through a web page reads no file of the server's, allows no commands, and brings no code unasked. */
export async function readSettings(
  { db }: Pick<Arena, 'db'>,
  { game, settings }: Pick<StoredCourse, 'game' | 'settings'>,
  files: PlayerFiles = new Map(),
): Promise<CourseGame> {
  const names = installedGames().map(({ name }) => name);
  const installed = installedGames().find(({ name }) => name === game);
  if (!installed) throw new InputError(`This arena has no game ${quote(game)}. ${suggest(game, names)}`);
  const course = settingsIn(settings);
  if (course.game !== undefined && course.game !== game)
    throw new InputError(`${course.placeOf('game')}: the game here is ${game}, not ${quote(course.game)}.`);
  if (course.commands)
    throw new InputError(`${course.placeOf('commands')}: the arena does not run players' own commands.`);

  const needsFolder = (place: string, what: string): InputError =>
    new InputError(
      `${place}: ${what} names a file, and the arena has none. Remove the line for now, and then upload the course's folder.`,
    );
  const { resources = {} } = await loadGame({ ...installed, track: course.track });
  if (files.size === 0) {
    const resource = Object.keys(course.options.get(game) ?? {}).find((key) => Object.hasOwn(resources, key));
    if (resource !== undefined) throw needsFolder(course.placeOf(game, resource), resource);
    for (const [number, { code, opponent, skip }] of course.plans ?? [])
      if (!skip && (code ?? opponent)) throw needsFolder(course.placeOf('stages', String(number)), `stage ${number}`);
  }
  const programs = [...stageFiles(course).keys()];
  if (programs.length > 0 && !db.get('SELECT 1 FROM trusted_stages WHERE hash = ?', stageCodeHash(files)))
    throw new InputError(
      `Stage ${listOf(programs)} is a program, which would run inside the arena with all its rights. Send your zip to whoever ` +
        'runs the server, and ask them to read its folder stages and then run "ludus-arena trust" on it. Then upload it again.',
    );
  return openCourseGame(course, installed, {}, folderOf(files));
}

/** The page on which settings are mended has to open, whatever is wrong with them. */
export function asWarning(error: unknown): string[] {
  if (!isInputError(error)) throw error;
  return [error.message];
}
