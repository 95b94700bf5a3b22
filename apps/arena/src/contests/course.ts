// A competition's course: its settings, and the folder that may have come with them.
import { InputError, listOf, quote, suggest } from '@ludus/core';
import {
  DEFAULT_COURSE,
  folderOf,
  openCourseGame,
  parseCourse,
  stageCodeHash,
  stageFiles,
  type CourseGame,
} from '@ludus/grading';
import { findGames, loadGame, type GamePackage, type PlayerFiles } from '@ludus/runner';
import { LRUCache } from 'lru-cache';
import type { Arena, Database } from '../arena.js';

const KEPT_COURSES = 20;

export interface StoredCourse {
  readonly id: number;
  readonly game: string;
  readonly settings: string;
  readonly folder_hash: string | null;
}

let games: GamePackage[] | undefined;
const opened = new WeakMap<Database, LRUCache<string, CourseGame>>();

export function installedGames(): GamePackage[] {
  return (games ??= findGames(process.cwd()));
}

export function courseFilesOf({ db }: Pick<Arena, 'db'>, competition: number): PlayerFiles {
  const sql = 'SELECT name, content FROM course_files WHERE competition_id = ? ORDER BY name';
  return new Map(
    db.all<{ name: string; content: Uint8Array }>(sql, competition).map(({ name, content }) => [name, content]),
  );
}

/** Every page asks for it, and a course's stages and opponent take time to build. */
export async function openStoredCourse(arena: Arena, stored: StoredCourse): Promise<CourseGame> {
  if (stored.folder_hash === null) return readSettings(arena, stored);
  const cache = opened.get(arena.db) ?? new LRUCache<string, CourseGame>({ max: KEPT_COURSES });
  opened.set(arena.db, cache);
  const key = JSON.stringify([stored.game, stored.settings, stored.folder_hash]);
  const syllabus = cache.get(key) ?? (await readSettings(arena, stored, courseFilesOf(arena, stored.id)));
  cache.set(key, syllabus);
  return syllabus;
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
  const course = settings.trim() === '' ? DEFAULT_COURSE : parseCourse(settings, 'The settings', names);
  if (course.game !== undefined && course.game !== game)
    throw new InputError(`${course.placeOf('game')}: the competition's game is ${game}, not ${quote(course.game)}.`);
  if (course.commands)
    throw new InputError(`${course.placeOf('commands')}: the arena does not run players' own commands.`);

  const needsFolder = (place: string, what: string): InputError =>
    new InputError(
      `${place}: ${what} names a file, and the arena has none. Remove the line for now, and then upload the course's folder under Settings.`,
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
