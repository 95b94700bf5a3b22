import { isUtf8 } from 'node:buffer';
import type { CourseGame } from '../check/course-game.js';
import type { HandoutDrawing } from '../handouts/drawing.js';
import { RENEWED } from './renewed.js';
import { studentFiles } from './student-files.js';
import { textFile, toolbox, TOOLS } from './toolbox.js';
import { checkZipName, saveZip } from './zip-file.js';

export interface PackSettings {
  readonly syllabus: CourseGame;
  /** As typed after `--lang`. */
  readonly language: string;
  /** The folder of the package `@ludus/cli`, which is copied into the pack. */
  readonly cliFolder: string;
  /** Without one, the handouts' pages have their pictures as text. */
  readonly drawing?: HandoutDrawing;
}

/** Writes the zip that students get: a project, the course's public part, and Ludus itself. */
export async function writePack(
  file: string,
  { syllabus, language, cliFolder, drawing }: PackSettings,
): Promise<{ playerFile: string }> {
  const { playerFile, all, own } = await studentFiles(syllabus, language, drawing);
  checkZipName(file);
  const files = [...all].map(([name, content]) => ({ name, content: Buffer.from(content) }));
  const loose = files.filter(({ name }) => !own.includes(name));
  const held = (encoding: 'utf8' | 'base64'): Record<string, string> =>
    Object.fromEntries(
      files
        .filter(({ name, content }) => own.includes(name) && isUtf8(content) === (encoding === 'utf8'))
        .map(({ name, content }) => [name, content.toString(encoding)]),
    );
  const current = loose.map(({ name }) => name).filter((name) => RENEWED.test(name));
  await saveZip(file, [
    ...loose,
    textFile(
      `${TOOLS}/starter.json`,
      JSON.stringify({ version: 1, playerFile, files: held('utf8'), binary: held('base64') }),
    ),
    textFile(`${TOOLS}/unzipped.json`, JSON.stringify({ version: 1, renewed: RENEWED.source, current })),
    ...toolbox(cliFolder, syllabus.gamePackage),
  ]);
  return { playerFile };
}
