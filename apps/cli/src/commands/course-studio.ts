import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { courseWarnings } from '@ludus/grading';
import { studioFile, studioWarnings } from '@ludus/studio';
import { colors, note, say, sayJson } from '../terminal.js';
import { VERSION } from '../version.js';
import { openWorkspace, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly lang: string;
  readonly out: string;
}

export async function run(options: Options): Promise<number> {
  const { lang, out } = options;
  // So that a slip in typing cannot replace someone's code with a page.
  if (!/\.html?$/i.test(out)) throw new InputError(`--out names the page to write, and ${out} does not end in .html.`);
  const syllabus = await openWorkspace(options);
  const { game, course } = syllabus;
  const text = await studioFile(syllabus, { language: lang, version: VERSION });
  const warnings = [...(await courseWarnings(syllabus)), ...studioWarnings(syllabus, lang)];
  for (const warning of warnings) note(`Warning: ${warning}`);
  mkdirSync(path.dirname(out), { recursive: true });
  writeFileSync(out, text);

  const bytes = Buffer.byteLength(text);
  if (options.json) sayJson({ file: out, game: game.name, bytes, warnings });
  else
    say(
      `Wrote ${colors().bold(out)} (${(bytes / 1e6).toFixed(1)} MB): the studio for ${game.title}.`,
      course.file === undefined
        ? "There is no course file here, so it has the game's usual settings."
        : `It has the settings of ${course.file}, and none of its hidden cases.`,
      'Give it to your students as a file, or put it on any web site. It opens in a browser, with nothing installed.',
    );
  return 0;
}
