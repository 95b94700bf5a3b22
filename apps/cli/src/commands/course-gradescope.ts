import { at } from '@ludus/core';
import { writeAutograder } from '@ludus/grading/pack';
import { CLI_FOLDER } from '../cli-folder.js';
import { note, say, sayJson } from '../terminal.js';
import { chooseStages, openWorkspace, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly stage: number;
  readonly lang?: string;
  readonly minutes: number;
  readonly out?: string;
}

export async function run(options: Options): Promise<number> {
  const { stage, lang, minutes, out = `autograder-stage-${stage}.zip` } = options;
  const syllabus = await openWorkspace(options);
  const chosen = at(chooseStages(syllabus, stage), 0);
  const { warnings } = await writeAutograder(out, {
    syllabus,
    stage: chosen,
    language: lang,
    minutes,
    cliFolder: CLI_FOLDER,
  });

  const { game } = syllabus;
  const { points } = chosen.settings;
  for (const warning of warnings) note(warning);
  if (options.json) sayJson({ file: out, game: game.name, stage, points, minutes });
  else
    say(
      `Wrote ${out}, the autograder for stage ${stage} of ${game.title}.`,
      `Upload it to a programming assignment with ${points} autograder points and a timeout of ${minutes} min.`,
      'It holds the course secret, so keep it from students.',
    );
  return 0;
}
