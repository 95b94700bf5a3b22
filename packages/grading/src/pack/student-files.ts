// Everything in a pack but Ludus itself.
import { decodeText, type PlayerFiles } from '@ludus/runner';
import type { CourseGame } from '../check/course-game.js';
import type { HandoutDrawing } from '../handouts/drawing.js';
import { FIRST_PAGE, firstPage } from './first-page.js';
import { studentProject } from './student-project.js';
import { courseFiles } from './toolbox.js';

export interface StudentFiles {
  readonly playerFile: string;
  /** A player, as the student first gets it. */
  readonly starter: PlayerFiles;
  /** By their paths in the student's folder, once the launcher has run. */
  readonly all: PlayerFiles;
  /** The names of those that are the student's to change, and that a newer pack leaves alone. */
  readonly own: readonly string[];
  /** The names of the course's code, which a newer pack renews. */
  readonly provided?: readonly string[];
}

/** `language` is as typed after `--lang`. Without `drawing`, the pages have their pictures as text. */
export async function studentFiles(
  syllabus: CourseGame,
  language: string,
  drawing?: HandoutDrawing,
): Promise<StudentFiles> {
  const project = await studentProject(syllabus, language, './ludus.sh', drawing);
  const { playerFile, editable, provided, personal, support } = project;
  const readme = decodeText(personal.get('README.md') ?? editable.get('README.md') ?? new Uint8Array());
  const forWindows = `\nOn Windows, type \`.\\ludus.cmd\` in place of \`./ludus.sh\`. ${FIRST_PAGE} has the first steps.\n`;
  const all = new Map([
    ...[...editable, ...provided, ...personal, ...support],
    ['README.md', Buffer.from(readme + forWindows)],
    [FIRST_PAGE, Buffer.from(firstPage(syllabus, { playerFile, language: project.language }))],
    ...(await courseFiles(syllabus)),
  ]);
  return {
    playerFile,
    starter: new Map([...editable, ...provided]),
    all,
    own: [...editable.keys(), ...personal.keys()],
    provided: [...provided.keys()],
  };
}
