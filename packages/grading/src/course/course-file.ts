// The one loader: from a course's file and folder to the value that everything else works with.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError, type OptionText } from '@ludus/core';
import { typeModel } from '@ludus/core/codegen';
import { decodeText, foldersUp, hashSource, loadGame, type GamePackage, type PlayerFiles } from '@ludus/runner';
import { stageOfFile } from '../cases/case-file.js';
import { applyCourse, type CaseFile, type CourseGame, type CourseStage } from '../check/course-game.js';
import { FOLDERS, type CourseFolder } from './course-folder.js';
import { courseHost, playerIn } from './course-host.js';
import { COURSE_FILE, DEFAULT_COURSE, parseCourse, type Course } from './course.js';
import { folderOnDisk } from './disk-folder.js';
import { loadOwnStages } from './own-stages.js';
import { providedFiles } from './starter-files.js';

const MAX_BYTES = 1_000_000;
const MAX_RESOURCE_BYTES = 20_000_000;

/**
 * The nearest course file at or above the first of these folders that has one. `games` are those installed. One that only
 * a later folder leads to is foreign.
 */
export function findCourse(folders: readonly string[], games: readonly string[]): Course {
  const [own, ...others] = folders.map((start) =>
    foldersUp(start)
      .flatMap((folder) => [COURSE_FILE, 'ludus.yml'].map((name) => path.join(folder, name)))
      .find(existsSync),
  );
  const file = own ?? others.find(Boolean);
  return file === undefined ? DEFAULT_COURSE : { ...readCourse(file, games), ...(file !== own && { isForeign: true }) };
}

export function readCourse(file: string, games: readonly string[]): Course {
  const name = path.relative('.', file).startsWith('..') ? file : path.relative('.', file);
  if (statSync(file).size > MAX_BYTES)
    throw new InputError(`${name} is larger than ${MAX_BYTES / 1e6} MB, so it cannot be a course file.`);
  return { ...parseCourse(decodeText(readFileSync(file)), name, games), file: path.resolve(file) };
}

/**
 * `given` are options from the command line, which beat the course's. One named after a resource is a file's path.
 * With `sent`, the course's files are those, and nothing is read from the disk.
 */
export async function openCourseGame(
  course: Course,
  installed: GamePackage,
  given: OptionText = {},
  sent?: CourseFolder,
): Promise<CourseGame> {
  const folder = sent ?? folderOnDisk(course);
  const { types, ...plain } = { ...installed, track: installed.track ?? course.track };
  const original = await loadGame(plain);
  const { game, stages: ownStages, code } = await loadOwnStages(course, folder, plain, original);
  const gamePackage = game === original ? plain : { ...plain, types: typeModel(game.schemas) };

  const resourceFiles: Record<string, { name: string; text: string }> = {};
  for (const [key, value] of Object.entries({ ...course.options.get(game.name), ...given })) {
    if (!Object.hasOwn(game.resources ?? {}, key)) continue;
    const [name, place] = Object.hasOwn(given, key)
      ? [value, `--set ${key}`]
      : [path.resolve(path.dirname(course.file ?? '.'), value), course.placeOf(game.name, key)];
    const content = sent?.read(path.posix.normalize(value));
    if (!sent) resourceFiles[key] = { name, text: readResourceFile(name, place) };
    else if (content) resourceFiles[key] = { name: value, text: decodeText(content) };
  }
  const caseFiles = caseFilesIn(folder).flatMap(({ stage, ...file }) =>
    stage === undefined ? [] : { stage, ...file },
  );
  const applied = applyCourse(course, { game, gamePackage }, { options: given, resourceFiles, ownStages, caseFiles });

  const provided = providedFiles(course, folder);
  const opponents = new Map<string, PlayerFiles>();
  for (const { number, opponent } of applied.stages)
    if (opponent)
      opponents.set(
        opponent.path,
        playerIn(folder, opponent.path, course.placeOf('stages', String(number), 'opponent')),
      );
  const stages = applied.stages.map((stage): CourseStage => {
    const { id, code: file = '' } = course.plans?.get(stage.number) ?? {};
    const files = {
      code: code.get(file)?.sources,
      opponent: opponents.get(stage.opponent?.path ?? ''),
      ...Object.fromEntries(provided),
    };
    return { ...stage, digest: digestOf(stage, stage.origin === stage.number ? undefined : id, files) };
  });
  const syllabus = { ...applied, stages, folder, provided };
  return { ...syllabus, host: courseHost(syllabus, opponents) };
}

/** All the YAML in the two folders of cases. A file whose name gives no stage has none. */
export function caseFilesIn(folder: CourseFolder): (Omit<CaseFile, 'stage'> & { stage?: number; path: string })[] {
  return [FOLDERS.public, FOLDERS.hidden].flatMap((inner) =>
    [...folder.filesIn(inner, /\.ya?ml(\.txt)?$/i)].map(([file, content]) => {
      const [name, stage] = [folder.nameOf(`${inner}/${file}`), stageOfFile(file)];
      if (stage === undefined && /^stage/i.test(file))
        throw new InputError(`${name}: a file of cases is named after its stage, as stage-1.yaml is.`);
      if (stage !== undefined && content.length > MAX_BYTES)
        throw new InputError(`${name} is larger than ${MAX_BYTES / 1e6} MB, the most for a file of cases.`);
      return { stage, name, path: `${inner}/${file}`, text: decodeText(content), isHidden: inner === FOLDERS.hidden };
    }),
  );
}

/** It leaves out what changes no score, such as titles, so that mending one checks no work again. */
function digestOf(
  stage: CourseStage,
  id: string | undefined,
  files: Record<string, PlayerFiles | undefined>,
): string | undefined {
  const { only, weights, limits, rules, discountsConstants } = stage;
  const written = stage.written?.map(({ title, place, ...rest }) => ({ ...rest, made: undefined }));
  const hashes = Object.entries(files).map(([kind, own]) => [kind, own && hashSource(withPlainLines(own))]);
  const text = JSON.stringify({
    ...{ id, only, weights, limits, rules, written, discountsConstants: discountsConstants || undefined },
    ...Object.fromEntries(hashes),
  });
  return text === '{}' ? undefined : createHash('sha256').update(text).digest('hex');
}

/** Git gives a folder other line endings on Windows. */
function withPlainLines(files: PlayerFiles): [string, Uint8Array][] {
  return [...files].map(([name, content]) => [
    name,
    Buffer.from(Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n'), 'latin1'),
  ]);
}

function readResourceFile(file: string, place: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`${place}: there is no file ${file}.`);
  if (stats.size > MAX_RESOURCE_BYTES)
    throw new InputError(`${place}: ${file} is larger than ${MAX_RESOURCE_BYTES / 1e6} MB.`);
  return decodeText(readFileSync(file));
}
