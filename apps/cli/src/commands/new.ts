import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { COURSE_FILE } from '@ludus/grading';
import { createProject } from '@ludus/runner';
import { TOOLS } from '../../../../packages/grading/src/pack/toolbox.js';
import { addWorkflow, WORKFLOW_FILE } from '../../../../packages/grading/src/pack/workflow.js';
import { colors, commandLine, LUDUS, say, sayJson } from '../terminal.js';
import { candidateGames, openWorkspace, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly lang: string;
  readonly update?: boolean;
  readonly workflow?: boolean;
}

/** The supporting files that a student may have changed, and that no update replaces. */
export function isStudentsOwn(file: string): boolean {
  return /^(README\.md|\.gitignore|\.vscode\/.*)$/.test(file);
}

export async function run(directory: string, options: Options): Promise<number> {
  const workspace = await openWorkspace(options, [directory]);
  const { game, gamePackage, installed, course } = workspace;
  const { playerFile, starter, support } = await createProject(gamePackage, options.lang, LUDUS);
  const inside = (file: string): string => path.join(directory, file);
  const clash = Object.keys(starter).find((file) => existsSync(inside(file)));
  if (clash !== undefined && !options.update) {
    throw new InputError(
      `${inside(clash)} is already there, so nothing was written. Choose another folder, or add --update to renew the types and handouts and keep your code.`,
    );
  }
  if (options.update && clash === undefined) {
    throw new InputError(
      `There is no ${inside(playerFile)} to update a project around. Is --lang ${options.lang} right?`,
    );
  }

  if (options.workflow) addWorkflow(directory, workspace, playerFile);
  const namesGame = candidateGames(installed).length > 1;
  const track = gamePackage.track === 'engine' ? 'track: engine\n' : '';
  // A course file in the project would hide the course's own, so there is none where that says it all.
  const needsFile = namesGame || (gamePackage.track ?? 'player') !== (course.track ?? 'player');
  const files = {
    ...starter,
    ...support,
    ...(needsFile && { [COURSE_FILE]: `version: 1\ngame: ${game.name}\n${track}` }),
  };
  const renewable = (file: string): boolean => options.update === true && file in support && !isStudentsOwn(file);
  const written = Object.entries(files).filter(([file]) => renewable(file) || !existsSync(inside(file)));
  for (const [file, text] of written) {
    mkdirSync(path.dirname(inside(file)), { recursive: true });
    writeFileSync(inside(file), text);
  }

  if (options.json)
    sayJson({ directory, game: game.name, player: inside(playerFile), files: written.map(([file]) => file) });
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
