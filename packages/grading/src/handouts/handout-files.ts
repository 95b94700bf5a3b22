import {
  gameHandoutFiles,
  isMarkdown,
  makeHandouts,
  type ProjectCourse,
  type StarterLanguage,
} from '@ludus/runner/project';
import type { PlayerFiles } from '@ludus/runner';
import { FOLDERS } from '../course/course-folder.js';
import type { HandoutDrawing } from './drawing.js';
import { sitePages } from './site.js';

/** All of a project's folder of handouts. `own` are the files in the course's. */
export async function handoutFiles(
  course: ProjectCourse,
  own: PlayerFiles,
  language: StarterLanguage,
  drawing: HandoutDrawing,
): Promise<PlayerFiles> {
  const handouts = await makeHandouts(course, language);
  const texts = [
    ...handouts.map(({ name, markdown }) => [name, markdown] as const),
    ...sitePages({ course, handouts, drawing }),
  ];
  const files = [
    ...gameHandoutFiles(course.gamePackage),
    ...texts.map(([name, text]) => [name, Buffer.from(text)] as const),
    ...[...own].filter(([name]) => !isMarkdown(name)),
  ];
  return new Map(files.map(([name, content]) => [`${FOLDERS.handouts}/${name}`, content]));
}
