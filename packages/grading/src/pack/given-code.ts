import { existsSync } from 'node:fs';
import path from 'node:path';
import { decodeText, STARTER_LANGUAGES, type PlayerFiles, type Project } from '@ludus/runner';
import { projectCode } from '@ludus/runner/project';
import type { CourseGame } from '../check/course-game.js';
import { FOLDERS, NO_FILES } from '../course/course-folder.js';
import { projectCourse } from '../handouts/project-course.js';

/** All the code that a course's students may have started from: ours, and the course's own. */
export async function givenProjects(syllabus: CourseGame): Promise<Project[]> {
  const { gamePackage, folder = NO_FILES, provided } = syllabus;
  const course = await projectCourse(syllabus);
  const languages = STARTER_LANGUAGES.filter((one) => existsSync(path.join(gamePackage.directory, 'starters', one)));
  const ours = await Promise.all(languages.map((language) => projectCode(course, language, 'ludus')));
  const own = STARTER_LANGUAGES.map((language) => ({
    playerFile: '',
    starter: asTexts(folder.filesIn(`${FOLDERS.starter}/${language}`)),
    support: asTexts(provided?.get(language) ?? new Map()),
  }));
  return [...ours, ...own];
}

function asTexts(files: PlayerFiles): Record<string, string> {
  const texts = [...files].filter(([, content]) => !content.includes(0));
  return Object.fromEntries(texts.map(([name, content]) => [name, decodeText(content)]));
}
