import { isUtf8 } from 'node:buffer';
import { BUNDLED_TESTER, bundleTester, starterLanguage } from '@ludus/runner/project';
import type { CourseGame } from '../check/course-game.js';
import type { HandoutDrawing } from '../handouts/drawing.js';
import { FIRST_PAGE, firstPage, STUDIO_FILE } from './first-page.js';
import { PACK_FILE, packVersion, type PackVersion } from './pack-version.js';
import { RENEWED } from './renewed.js';
import { studentFiles } from './student-files.js';
import { textFile, toolbox, TOOLS } from './toolbox.js';
import { placeOfGame, type VendoredFile } from './vendor.js';
import { checkZipName, saveZip } from './zip-file.js';

export interface PackSettings {
  readonly syllabus: CourseGame;
  /** As typed after `--lang`. */
  readonly language: string;
  /** The folder of the package `@ludus/cli`, which is copied into the pack. */
  readonly cliFolder: string;
  /** Without one, the handouts' pages have their pictures as text. */
  readonly drawing?: HandoutDrawing;
  /** The studio as one page. Without it, the first page leads with `ludus studio`. */
  readonly studio?: string;
}

/** Writes the zip that students get: a project, the course's public part, and Ludus itself. */
export async function writePack(
  file: string,
  { syllabus, language, cliFolder, drawing, studio }: PackSettings,
): Promise<{ playerFile: string; version: PackVersion }> {
  const { playerFile, all, own, provided = [] } = await studentFiles(syllabus, language, drawing);
  checkZipName(file);
  const files = [...all].map(([name, content]) => ({ name, content: Buffer.from(content) }));
  const isHeld = (name: string): boolean => own.includes(name) || provided.includes(name);
  const loose = files.filter(({ name }) => !isHeld(name) && name !== FIRST_PAGE);
  const held = (encoding: 'utf8' | 'base64'): Record<string, string> =>
    Object.fromEntries(
      files
        .filter(({ name, content }) => isHeld(name) && isUtf8(content) === (encoding === 'utf8'))
        .map(({ name, content }) => [name, content.toString(encoding)]),
    );
  const current = loose.map(({ name }) => name).filter((name) => RENEWED.test(name));
  const contents = [
    ...loose,
    ...(studio === undefined ? [] : [textFile(STUDIO_FILE, studio)]),
    textFile(
      `${TOOLS}/starter.json`,
      JSON.stringify({ version: 1, playerFile, files: held('utf8'), binary: held('base64'), provided }),
    ),
    textFile(`${TOOLS}/unzipped.json`, JSON.stringify({ version: 1, renewed: RENEWED.source, current })),
    ...toolbox(cliFolder, syllabus.gamePackage),
    ...(await testerFiles(syllabus)),
  ];
  const version = packVersion(cliFolder, syllabus.gamePackage, contents);
  const page = { playerFile, language: starterLanguage(language), hasStudioFile: studio !== undefined, version };
  await saveZip(file, [
    textFile(FIRST_PAGE, firstPage(syllabus, page)),
    textFile(PACK_FILE, JSON.stringify({ version: 1, ...version })),
    ...contents,
  ]);
  return { playerFile, version };
}

async function testerFiles({ stages, gamePackage }: CourseGame): Promise<VendoredFile[]> {
  if (!stages.some(({ stage }) => stage.whole)) return [];
  return [textFile(`${TOOLS}/${placeOfGame(gamePackage)}/${BUNDLED_TESTER}`, await bundleTester(gamePackage))];
}
