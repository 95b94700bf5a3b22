import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, quote } from '@ludus/core';
import { findGames } from '@ludus/runner';
import { gameFiles, nameGame } from '../game-template.js';
import { colors, commandLine, say, sayJson } from '../terminal.js';
import type { GlobalOptions } from '../workspace.js';

export async function run(directory: string, options: GlobalOptions): Promise<number> {
  const existing = statSync(directory, { throwIfNoEntry: false });
  if (existing && (!existing.isDirectory() || readdirSync(directory).some((entry) => entry !== '.git')))
    throw new InputError(`${directory} is already there, so nothing was written. Choose a new or empty folder.`);
  const { name, title } = nameGame(path.basename(path.resolve(directory)));
  if (findGames('.').some((game) => game.name === name))
    throw new InputError(`A game called ${quote(name)} is already installed. Give the folder another name.`);

  const files = gameFiles({ name, title });
  for (const [file, text] of files) {
    mkdirSync(path.dirname(path.join(directory, file)), { recursive: true });
    writeFileSync(path.join(directory, file), text);
  }

  if (options.json) sayJson({ directory, game: name, files: [...files.keys()] });
  else {
    const { bold } = colors();
    say(
      `Made the game ${title} in ${bold(directory)}. It is four-in-a-row until you change it. In that folder:`,
      '',
      `  1. Fetch its tools:    ${bold('npm install')}`,
      `  2. Build and test it:  ${bold('npm test')}`,
      `  3. Play it:            ${bold(commandLine('play', 'human', 'basic'))}`,
      `  4. Read ${bold('README.md')}, and make it yours.`,
    );
  }
  return 0;
}
