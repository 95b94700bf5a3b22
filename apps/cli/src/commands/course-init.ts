import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { COURSE_FILE, courseTemplate, DEFAULT_COURSE, openCourseGame } from '@ludus/grading';
import { findGames } from '@ludus/runner';
import { colors, say, sayJson } from '../terminal.js';
import { candidateGames, chooseGame, type GlobalOptions } from '../workspace.js';

export async function run(directory: string, options: GlobalOptions): Promise<number> {
  if (existsSync(directory) && !statSync(directory).isDirectory())
    throw new InputError(`${directory} is a file. Name the folder that ${COURSE_FILE} should go in.`);
  const clash = [COURSE_FILE, 'ludus.yml'].map((name) => path.join(directory, name)).find(existsSync);
  if (clash !== undefined)
    throw new InputError(`${clash} is already there, so nothing was written. Edit it, or name another folder.`);

  const installed = findGames('.');
  const syllabus = await openCourseGame(DEFAULT_COURSE, chooseGame(installed, options.game));
  const namesGame = options.game !== undefined || candidateGames(installed).length > 1;
  const file = path.join(directory, COURSE_FILE);
  mkdirSync(directory, { recursive: true });
  writeFileSync(file, courseTemplate(syllabus, namesGame), { flag: 'wx' });

  if (options.json) sayJson({ file, game: syllabus.game.name });
  else {
    say(
      `Wrote ${colors().bold(file)} for a ${syllabus.game.title} course.`,
      'Every setting is explained in it. To change one, remove the "# " in front of it.',
    );
  }
  return 0;
}
