import { statSync } from 'node:fs';
import { courseWarnings } from '@ludus/grading';
import { FIRST_PAGE, writePack } from '@ludus/grading/pack';
import { handoutDrawing } from '@ludus/viewer';
import { CLI_FOLDER } from '../cli-folder.js';
import { colors, note, say, sayJson } from '../terminal.js';
import { openWorkspace, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly lang: string;
  readonly out?: string;
}

export async function run(options: Options): Promise<number> {
  const syllabus = await openWorkspace(options);
  const { game, course } = syllabus;
  const { lang, out = `${game.name}-${lang.toLowerCase()}.zip` } = options;
  const warnings = await courseWarnings(syllabus);
  for (const warning of warnings) note(`Warning: ${warning}`);
  const drawing = handoutDrawing(syllabus.gamePackage);
  const { playerFile } = await writePack(out, { syllabus, language: lang, cliFolder: CLI_FOLDER, drawing });

  const bytes = statSync(out).size;
  if (options.json) sayJson({ file: out, game: game.name, player: playerFile, bytes, warnings });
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
