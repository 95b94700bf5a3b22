import { existsSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { decodeText, listFiles, writeFiles, type PlayerFiles } from '@ludus/runner';
import { askedFunctions, type AskedFunction } from '@ludus/runner/project';
import type { CourseGame } from '../check/course-game.js';
import { findCourse } from '../course/course-file.js';
import { COURSE_IN_PROJECT, FOLDERS, NO_FILES } from '../course/course-folder.js';
import { COURSE_FILE, COURSE_VERSION } from '../course/course.js';
import { isProject } from '../course/disk-folder.js';
import { isPublicCopy, publicFiles } from '../course/public-copy.js';
import type { HandoutDrawing } from '../handouts/drawing.js';
import { removeOutdated } from './renewed.js';
import { asBytes, studentProject, type StudentProject } from './student-project.js';
import { courseFiles } from './toolbox.js';
import { addWorkflow } from './workflow.js';

export interface ProjectSettings {
  readonly syllabus: CourseGame;
  /** As typed after `--lang`. */
  readonly language: string;
  /** How the student runs Ludus. */
  readonly command: string;
  /** The names of all the games that are installed, and of the one that is meant where nothing names any. */
  readonly games: { readonly installed: readonly string[]; readonly unnamed?: string };
  /** Renews the supporting files of a project that is there already. */
  readonly update?: boolean;
  /** Adds a GitHub workflow, with a copy of Ludus from this folder of the package `@ludus/cli`. */
  readonly workflow?: { readonly cliFolder: string };
  /** Without one, the handouts' pages have their pictures as text. */
  readonly drawing?: HandoutDrawing;
}

export interface WrittenProject {
  readonly playerFile: string;
  readonly written: string[];
  /** After an update: those that the course asks for, and that the student's code does not mention. */
  readonly newFunctions: readonly AskedFunction[];
  /** The new names of files that had the name of one that the course now provides. */
  readonly kept?: readonly string[];
}

/** Makes a student's project in a folder. No code that the student edits is ever replaced. */
export async function writeProject(directory: string, settings: ProjectSettings): Promise<WrittenProject> {
  const { syllabus, language, command, drawing, update = false, workflow } = settings;
  const project = await studentProject(syllabus, language, command, drawing);
  const { playerFile, editable, provided, personal, support } = project;
  const inside = (file: string): string => path.join(directory, file);
  refuseCourseFolder(directory, settings);
  const clash = [...editable.keys()].find((file) => existsSync(inside(file)));
  if (clash !== undefined && !update) {
    throw new InputError(
      `${inside(clash)} is already there, so nothing was written. Choose another folder, or add --update to renew the types and handouts and keep your code.`,
    );
  }
  if (update && clash === undefined)
    throw new InputError(`There is no ${inside(playerFile)} to update a project around. Is --lang ${language} right?`);

  const ofCourse = await ownCourseFiles(directory, settings);
  const renewed = new Map([...provided, ...support, ...ofCourse]);
  const written = new Map(
    [...editable, ...personal, ...renewed].filter(
      ([name]) => (update && renewed.has(name)) || !existsSync(inside(name)),
    ),
  );
  if (workflow) addWorkflow(directory, syllabus, playerFile, workflow.cliFolder);
  const kept = update ? keepOwnFiles(directory, project) : [];
  writeFiles(directory, written);
  if (update) removeOutdated(directory, FOLDERS.handouts, renewed);
  if (written.has(COURSE_FILE)) removeOutdated(directory, COURSE_IN_PROJECT, renewed);
  const newFunctions = update ? missingFunctions(directory, project) : [];
  return { playerFile, written: [...written.keys()], newFunctions, kept };
}

/** Moves aside each file that has the name of one that the course provides, unless it is known to have provided it before. */
function keepOwnFiles(directory: string, { provided, language }: StudentProject): string[] {
  const inside = (...parts: string[]): string => path.join(directory, ...parts);
  return [...provided].flatMap(([name, content]) => {
    const wasProvided = existsSync(inside(COURSE_IN_PROJECT, FOLDERS.starter, language, name));
    if (wasProvided || !existsSync(inside(name)) || readFileSync(inside(name)).equals(content)) return [];
    let kept = `${name}.yours`;
    while (existsSync(inside(kept))) kept += '.yours';
    renameSync(inside(name), inside(kept));
    return kept;
  });
}

/** A project's folder `.ludus` would hide the course's own files from every later command. */
function refuseCourseFolder(directory: string, { syllabus, update }: ProjectSettings): void {
  const { course, folder = NO_FILES } = syllabus;
  if (!isHere(course.file, directory) || isProject(directory)) return;
  // A project that was copied without its hidden folders still has its handouts.
  const own = Object.values(FOLDERS).find(
    (name) => folder.filesIn(name).size > 0 && !(update && name === FOLDERS.handouts),
  );
  if (own !== undefined)
    throw new InputError(
      `${path.resolve(directory)} is the course's own folder, with its ${own} in it. Give the player a folder of its own, such as my-player.`,
    );
}

/** A course file in the project hides any above it. So it gets one only if it needs one, and then with all that goes with it. */
async function ownCourseFiles(directory: string, { syllabus, games, workflow }: ProjectSettings): Promise<PlayerFiles> {
  const { course, game, gamePackage } = syllabus;
  const track = gamePackage.track ?? 'player';
  const above = findCourse([directory], games.installed);
  if (above.file !== undefined && isHere(above.file, directory)) {
    if (above.file === course.file) return isProject(directory) ? new Map() : publicFiles(syllabus);
    const isRenewed = course.file !== undefined && isPublicCopy(decodeText(readFileSync(above.file)));
    return isRenewed ? courseFiles(syllabus) : new Map();
  }
  const isSameGame = (above.game ?? games.unnamed) === game.name && (above.track ?? 'player') === track;
  if (above.file === course.file && isSameGame && !workflow) return new Map();
  if (course.file !== undefined || workflow) return courseFiles(syllabus);
  const text = `version: ${COURSE_VERSION}\ngame: ${game.name}\n${track === 'engine' ? 'track: engine\n' : ''}`;
  return asBytes({ [COURSE_FILE]: text });
}

function isHere(file: string | undefined, directory: string): boolean {
  return file !== undefined && path.dirname(file) === path.resolve(directory);
}

function missingFunctions(
  directory: string,
  { course, language, playerFile, support }: StudentProject,
): AskedFunction[] {
  const code = listFiles(directory)
    .filter((name) => path.extname(name) === path.extname(playerFile) && !support.has(name))
    .map((name) => decodeText(readFileSync(path.join(directory, name))));
  const words = new Set(code.flatMap((text) => text.match(/\w+/g) ?? []));
  return askedFunctions(course, language).filter(({ name }) => !words.has(name));
}
