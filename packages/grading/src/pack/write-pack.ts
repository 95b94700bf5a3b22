import { createProject } from '@ludus/runner';
import type { CourseGame } from '../check/course-game.js';
import { FIRST_PAGE, firstPage } from './first-page.js';
import { courseFiles, textFile, toolbox, TOOLS } from './toolbox.js';
import { isStudentsOwn } from './write-project.js';
import { checkZipName, saveZip } from './zip-file.js';

export interface PackSettings {
  readonly syllabus: CourseGame;
  /** As typed after `--lang`. */
  readonly language: string;
  /** The folder of the package `@ludus/cli`, which is copied into the pack. */
  readonly cliFolder: string;
}

/** Writes the zip that students get: a project, the course's public settings, and Ludus itself. */
export async function writePack(
  file: string,
  { syllabus, language, cliFolder }: PackSettings,
): Promise<{ playerFile: string }> {
  const { playerFile, starter, support } = await createProject(syllabus.gamePackage, language, './ludus.sh');
  checkZipName(file);
  const supporting = Object.entries(support);
  const own = { ...starter, ...Object.fromEntries(supporting.filter(([name]) => isStudentsOwn(name))) };
  own['README.md'] +=
    `\nOn Windows, type \`.\\ludus.cmd\` in place of \`./ludus.sh\`. ${FIRST_PAGE} has the first steps.\n`;
  await saveZip(file, [
    textFile(FIRST_PAGE, firstPage(syllabus, playerFile, language.toLowerCase())),
    ...courseFiles(syllabus),
    ...supporting.filter(([name]) => !isStudentsOwn(name)).map(([name, text]) => textFile(name, text)),
    textFile(`${TOOLS}/starter.json`, JSON.stringify({ version: 1, playerFile, files: own })),
    ...toolbox(cliFolder, syllabus.gamePackage),
  ]);
  return { playerFile };
}
