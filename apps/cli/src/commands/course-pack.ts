import { statSync } from 'node:fs';
import { createProject } from '@ludus/runner';
import { FIRST_PAGE, firstPage } from '../../../../packages/grading/src/pack/first-page.js';
import { courseFiles, textFile, toolbox, TOOLS } from '../../../../packages/grading/src/pack/toolbox.js';
import { checkZipName, saveZip } from '../../../../packages/grading/src/pack/zip-file.js';
import { colors, say, sayJson } from '../terminal.js';
import { openWorkspace, type GlobalOptions } from '../workspace.js';
import { isStudentsOwn } from './new.js';

interface Options extends GlobalOptions {
  readonly lang: string;
  readonly out?: string;
}

export async function run(options: Options): Promise<number> {
  const workspace = await openWorkspace(options);
  const { game, gamePackage, course } = workspace;
  const { playerFile, starter, support } = await createProject(gamePackage, options.lang, './ludus.sh');
  const lang = options.lang.toLowerCase();
  const { out = `${game.name}-${lang}.zip` } = options;
  checkZipName(out);

  const supporting = Object.entries(support);
  const own = { ...starter, ...Object.fromEntries(supporting.filter(([name]) => isStudentsOwn(name))) };
  own['README.md'] +=
    `\nOn Windows, type \`.\\ludus.cmd\` in place of \`./ludus.sh\`. ${FIRST_PAGE} has the first steps.\n`;
  await saveZip(out, [
    textFile(FIRST_PAGE, firstPage(workspace, playerFile, lang)),
    ...courseFiles(workspace),
    ...supporting.filter(([name]) => !isStudentsOwn(name)).map(([name, text]) => textFile(name, text)),
    textFile(`${TOOLS}/starter.json`, JSON.stringify({ version: 1, playerFile, files: own })),
    ...toolbox(gamePackage),
  ]);

  const bytes = statSync(out).size;
  if (options.json) sayJson({ file: out, game: game.name, player: playerFile, bytes });
  else
    say(
      `Wrote ${colors().bold(out)} (${(bytes / 1e6).toFixed(1)} MB): ${game.title}, with the starter ${playerFile}.`,
      course.file === undefined
        ? "There is no course file here, so it has the game's usual settings."
        : `It has the settings of ${course.file}, without extensions or comments.`,
      `Give it to your students, and tell them to unzip it and open ${FIRST_PAGE}.`,
    );
  return 0;
}
