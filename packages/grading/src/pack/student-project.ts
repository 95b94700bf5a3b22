// A student's project for one course: our files, with the course's laid over them.
import type { PlayerFiles } from '@ludus/runner';
import { projectCode, starterLanguage, type ProjectCourse, type StarterLanguage } from '@ludus/runner/project';
import type { CourseGame } from '../check/course-game.js';
import { FOLDERS, NO_FILES } from '../course/course-folder.js';
import { ownHandouts } from '../course/public-copy.js';
import { TEXT_DRAWING, type HandoutDrawing } from '../handouts/drawing.js';
import { handoutFiles } from '../handouts/handout-files.js';
import { projectCourse } from '../handouts/project-course.js';

export interface StudentProject {
  readonly course: ProjectCourse;
  readonly language: StarterLanguage;
  readonly playerFile: string;
  /** The code that the student fills in. */
  readonly editable: PlayerFiles;
  /** The course's code that the student uses as it is. */
  readonly provided: PlayerFiles;
  /** The README and the editor's settings, which the student may have changed. */
  readonly personal: PlayerFiles;
  /** Types and handouts. */
  readonly support: PlayerFiles;
}

const PERSONAL = /^(README\.md|\.gitignore|\.(vscode|idea)\/.*)$/;

/** `typed` is what follows `--lang`, and `command` is how the student runs Ludus. */
export async function studentProject(
  syllabus: CourseGame,
  typed: string,
  command: string,
  drawing: HandoutDrawing = TEXT_DRAWING,
): Promise<StudentProject> {
  const language = starterLanguage(typed);
  const course = await projectCourse(syllabus);
  const { playerFile, starter, support } = await projectCode(course, language, command);
  const provided = syllabus.provided?.get(language) ?? new Map<string, Uint8Array>();
  const own = (syllabus.folder ?? NO_FILES).filesIn(`${FOLDERS.starter}/${language}`);
  const files = [...new Map([...asBytes(starter), ...asBytes(support), ...own])].filter(
    ([name]) => !provided.has(name),
  );
  const isEditable = (name: string): boolean => name in starter || (syllabus.course.editable?.includes(name) ?? false);
  const rest = files.filter(([name]) => !isEditable(name));
  return {
    ...{ course, language, playerFile, provided },
    editable: new Map(files.filter(([name]) => isEditable(name))),
    personal: new Map(rest.filter(([name]) => PERSONAL.test(name))),
    support: new Map([
      ...rest.filter(([name]) => !PERSONAL.test(name)),
      ...(await handoutFiles(course, ownHandouts(syllabus), language, drawing)),
    ]),
  };
}

export function asBytes(texts: Readonly<Record<string, string>>): PlayerFiles {
  return new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));
}
