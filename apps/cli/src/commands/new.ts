import path from 'node:path';
import { listOf, plural } from '@ludus/core';
import { TOOLS, WORKFLOW_FILE, writeProject } from '@ludus/grading/pack';
import { handoutDrawing } from '@ludus/viewer';
import { CLI_FOLDER } from '../cli-folder.js';
import { colors, commandLine, LUDUS, say, sayJson } from '../terminal.js';
import { candidateGames, openWorkspace, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly lang: string;
  readonly update?: boolean;
  readonly workflow?: boolean;
}

export async function run(directory: string, options: Options): Promise<number> {
  const syllabus = await openWorkspace(options, [directory]);
  const { game, installed } = syllabus;
  const [only, other] = candidateGames(installed);
  const {
    playerFile,
    written,
    newFunctions,
    kept = [],
  } = await writeProject(directory, {
    syllabus,
    language: options.lang,
    command: LUDUS,
    games: { installed: installed.map(({ name }) => name), unnamed: other ? undefined : only?.name },
    update: options.update,
    drawing: handoutDrawing(syllabus.gamePackage),
    workflow: options.workflow ? { cliFolder: CLI_FOLDER } : undefined,
  });

  const inside = (file: string): string => path.join(directory, file);
  if (options.json) sayJson({ directory, game: game.name, player: inside(playerFile), files: written, newFunctions });
  else if (options.update) {
    const provided = [...(syllabus.provided?.values() ?? [])].flatMap((files) => [...files.keys()]);
    const renewed = [...new Set(provided)].filter((file) => written.includes(file));
    say(`Renewed the types and handouts in ${directory === '.' ? 'this folder' : directory}. Your code is as it was.`);
    if (renewed.length > 0) say(`Renewed what your course provides too: ${listOf(renewed)}.`);
    if (kept.length > 0) say(`What had such a name before is now ${listOf(kept)}.`);
    if (newFunctions.length > 0)
      say(
        '',
        `Your course asks for ${plural(newFunctions.length, 'new function')}, which you have to add to ${inside(playerFile)}:`,
        ...newFunctions.map(({ stage, signature }) => `  Stage ${stage}:  ${signature}`),
      );
  } else {
    const first = String(syllabus.stages[0]?.number ?? 1);
    const { bold } = colors();
    say(`Made a ${game.title} project in ${bold(directory)}.`, '');
    say(
      `  1. Read ${bold(inside(path.join('handouts', `stage-${first}.md`)))}, or open ${inside(path.join('handouts', 'index.html'))} in your browser`,
      `  2. Write your code in ${bold(inside(playerFile))}`,
    );
    say(`  3. Check it:  ${bold(commandLine('check', directory, '--stage', first))}`);
  }
  if (options.workflow && !options.json)
    say('', `Commit ${inside(WORKFLOW_FILE)} and ${inside(TOOLS)} too, and GitHub checks your work at each push.`);
  return 0;
}
