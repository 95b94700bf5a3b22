// Copies what students would get from us into a course's folder, where the instructor can change it.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError, quote, suggest } from '@ludus/core';
import { writeFiles, type PlayerFiles } from '@ludus/runner';
import {
  gameHandoutFiles,
  handoutSources,
  LAB_SHEET,
  makeHandouts,
  projectCode,
  starterLanguage,
  type ProjectCourse,
} from '@ludus/runner/project';
import type { CourseGame } from '../check/course-game.js';
import { FOLDERS } from '../course/course-folder.js';
import { COURSE_FILE } from '../course/course.js';
import { isProject } from '../course/disk-folder.js';
import { TEXT_DRAWING, type HandoutDrawing } from '../handouts/drawing.js';
import { projectCourse } from '../handouts/project-course.js';
import { lonePage } from '../handouts/site.js';
import { asBytes } from './student-project.js';

export const LAB_ANSWERS = 'lab-answers';

export interface EjectSettings {
  /** Of handouts, with or without `.md`. With none and no starter, all that students get. */
  readonly names: readonly string[];
  /** As typed after `--lang`. */
  readonly starter?: string;
  readonly drawing?: HandoutDrawing;
}

/** Paths are from `directory`, with forward slashes. */
export interface Ejected {
  readonly directory: string;
  readonly written: readonly string[];
  /** Those that were there already, and are as they were. */
  readonly kept: readonly string[];
}

export async function eject(
  syllabus: CourseGame,
  { names, starter, drawing = TEXT_DRAWING }: EjectSettings,
): Promise<Ejected> {
  const { file } = syllabus.course;
  if (file === undefined)
    throw new InputError(`There is no ${COURSE_FILE} here or above. Make one with: ludus course init`);
  const directory = path.dirname(file);
  if (isProject(directory))
    throw new InputError(
      `${directory} is a player's project, since it has the folder .ludus. Run this in the course's own folder.`,
    );

  const course = await projectCourse(syllabus);
  const wanted = names.map((name) => name.replace(/^(\.[\\/])?handouts[\\/]/, '').replace(/\.md$/i, ''));
  const files = new Map([
    ...(names.length > 0 || starter === undefined ? await handoutsNamed(course, wanted) : []),
    ...(wanted.includes(LAB_ANSWERS) ? await labAnswers(course, drawing) : []),
    ...(starter === undefined ? [] : await starterFiles(course, starter)),
  ]);
  const kept = [...files.keys()].filter((name) => existsSync(path.join(directory, name)));
  for (const name of kept) files.delete(name);
  writeFiles(directory, files);
  return { directory, written: [...files.keys()], kept };
}

async function handoutsNamed(course: ProjectCourse, wanted: readonly string[]): Promise<PlayerFiles> {
  const sources = [...(await handoutSources({ ...course, handouts: undefined }))];
  const all = [
    ...sources.map(([name, { text, isBackground }]) => ({ name, content: Buffer.from(text), isBackground })),
    ...[...gameHandoutFiles(course.gamePackage)].map(([name, content]) => ({ name, content, isBackground: false })),
  ].map((one) => ({ ...one, stem: one.name.replace(/\.md$/i, '') }));
  const unknown = wanted.find((name) => name !== LAB_ANSWERS && !all.some(({ stem }) => stem === name));
  if (unknown !== undefined) {
    const usual = [...all.filter(({ isBackground }) => !isBackground).map(({ stem }) => stem), LAB_ANSWERS];
    throw new InputError(`This course has no handout ${quote(unknown)}. ${suggest(unknown, usual)}`);
  }
  const chosen = all.filter(({ stem, isBackground }) => (wanted.length === 0 ? !isBackground : wanted.includes(stem)));
  return new Map(chosen.map(({ name, content }) => [`${FOLDERS.handouts}/${name}`, content]));
}

/** They go among the hidden cases, the one folder of which students never get anything. */
async function labAnswers(course: ProjectCourse, drawing: HandoutDrawing): Promise<PlayerFiles> {
  const sheet = (await makeHandouts(course, 'ts', { withAnswers: true })).find(({ name }) => name === LAB_SHEET);
  if (!sheet)
    throw new InputError(`This course has no lab sheet, ${FOLDERS.handouts}/${LAB_SHEET}, so there are no answers.`);
  const stem = `${FOLDERS.hidden}/${LAB_ANSWERS}`;
  return asBytes({
    [`${stem}.md`]: sheet.markdown,
    [`${stem}.html`]: lonePage({ course, handouts: [], drawing }, sheet),
  });
}

async function starterFiles(course: ProjectCourse, typed: string): Promise<PlayerFiles> {
  const language = starterLanguage(typed);
  const { starter } = await projectCode(course, language, 'ludus');
  return new Map([...asBytes(starter)].map(([name, content]) => [`${FOLDERS.starter}/${language}/${name}`, content]));
}
