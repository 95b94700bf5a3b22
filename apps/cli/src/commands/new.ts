import path from 'node:path';
import { TOOLS, WORKFLOW_FILE, writeProject } from '@ludus/grading/pack';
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
  const { playerFile, written } = await writeProject(directory, {
    syllabus,
    language: options.lang,
    command: LUDUS,
    games: { installed: installed.map(({ name }) => name), unnamed: other ? undefined : only?.name },
    update: options.update,
    workflow: options.workflow ? { cliFolder: CLI_FOLDER } : undefined,
  });

  const inside = (file: string): string => path.join(directory, file);
  if (options.json) sayJson({ directory, game: game.name, player: inside(playerFile), files: written });
  else if (options.update) say(`Renewed the types and handouts in ${directory}. Your code is as it was.`);
  else {
    const { bold } = colors();
    say(`Made a ${game.title} project in ${bold(directory)}.`, '');
    say(
      `  1. Read ${bold(inside(path.join('handouts', 'stage-1.md')))}`,
      `  2. Write your code in ${bold(inside(playerFile))}`,
    );
    say(`  3. Check it:  ${bold(commandLine('check', directory, '--stage', '1'))}`);
  }
  if (options.workflow && !options.json)
    say('', `Commit ${inside(WORKFLOW_FILE)} and ${inside(TOOLS)} too, and GitHub checks your work at each push.`);
  return 0;
}
