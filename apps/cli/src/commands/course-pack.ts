import { statSync } from 'node:fs';
import { isInputError } from '@ludus/core';
import { courseWarnings, type CourseGame } from '@ludus/grading';
import { checkZipName, describePack, FIRST_PAGE, packWarnings, writePack } from '@ludus/grading/pack';
import { starterLanguage } from '@ludus/runner/project';
import { studioFile, studioWarnings } from '@ludus/studio';
import { handoutDrawing } from '@ludus/viewer';
import { CLI_FOLDER } from '../cli-folder.js';
import { colors, note, say, sayJson } from '../terminal.js';
import { VERSION } from '../version.js';
import { openWorkspace, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly lang: string;
  readonly out?: string;
}

export async function run(options: Options): Promise<number> {
  const syllabus = await openWorkspace(options);
  const { game, course } = syllabus;
  const { lang, out = `${game.name}-${lang.toLowerCase()}.zip` } = options;
  const language = starterLanguage(lang);
  checkZipName(out);
  const { studio, ...made } = await makeStudio(syllabus, language);
  const warnings = [...(await courseWarnings(syllabus)), ...packWarnings(syllabus, language), ...made.warnings];
  for (const warning of warnings) note(`Warning: ${warning}`);
  const drawing = handoutDrawing(syllabus.gamePackage);
  const { playerFile, version } = await writePack(out, { syllabus, language, cliFolder: CLI_FOLDER, drawing, studio });

  const bytes = statSync(out).size;
  const hasStudioFile = studio !== undefined;
  if (options.json)
    sayJson({ file: out, game: game.name, player: playerFile, bytes, warnings, pack: version, hasStudioFile });
  else
    say(
      `Wrote ${colors().bold(out)} (${(bytes / 1e6).toFixed(1)} MB): ${game.title}, with the starter ${playerFile}${hasStudioFile ? ' and studio.html' : ''}.`,
      `${describePack(version)}.`,
      course.file === undefined
        ? "There is no course file here, so it has the game's usual settings."
        : `It has the settings of ${course.file}, without extensions or comments.`,
      `Give it to your students, and tell them to unzip it and open ${FIRST_PAGE}.`,
    );
  return 0;
}

/** Java cannot run in a page, and Python can only with an optional package. */
async function makeStudio(syllabus: CourseGame, language: string): Promise<{ studio?: string; warnings: string[] }> {
  if (language === 'java') return { warnings: [] };
  try {
    const studio = await studioFile(syllabus, { language, version: VERSION });
    const limits = studioWarnings(syllabus, language);
    return { studio, warnings: limits.map((limit) => `In studio.html: ${limit.replace('the pack', 'the launcher')}`) };
  } catch (error) {
    if (!isInputError(error) || !error.message.includes('npm install pyodide')) throw error;
    return {
      warnings: [`This pack has no studio.html, so its students have to install Node and Python. ${error.message}`],
    };
  }
}
