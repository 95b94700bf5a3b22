import { isInputError } from '@ludus/core';
import { describePack, findPack } from '@ludus/grading/pack';
import { examineMachine, findGames, sandboxProblem, unmetNeeds, type Finding } from '@ludus/runner';
import { CLI_FOLDER } from '../cli-folder.js';
import { colors, say, sayJson } from '../terminal.js';
import { courseHere, type GlobalOptions } from '../workspace.js';

export async function run(options: GlobalOptions): Promise<number> {
  const { runtimes, protections } = examineMachine();
  const games = findGames('.').map(({ name, version }) => ({ name, version }));
  const course = await courseNeeds();
  const pack = findPack('.') ?? findPack(CLI_FOLDER);
  if (options.json) {
    sayJson({ platform: process.platform, games, runtimes, protections, course, pack });
    return 0;
  }
  const { bold, green, yellow } = colors();
  const line = ({ name, available, detail }: Finding): string =>
    `  ${available ? green('yes') : yellow('no ')}  ${name.padEnd(13)}  ${detail}`;
  say(bold('Languages') + ' (you need only the one that you write in, and Node)', ...runtimes.map(line), '');
  say(bold('Protections') + " (these matter when you run other people's code)", ...protections.map(line), '');
  say(bold('Games'), `  ${games.map(({ name, version }) => `${name} ${version}`).join(', ') || 'None is installed.'}`);
  if (pack) say('', bold('Your pack'), `  ${describePack(pack)}`);
  if (course.length > 0) say('', bold('This course'), ...course.map((need) => `  ${yellow('no ')}  ${need}`));
  return 0;
}

/** What the course file here asks for and this machine lacks, or else what is wrong with the file. */
async function courseNeeds(): Promise<string[]> {
  try {
    const { game: name, imports, runtimes } = courseHere();
    const games = findGames('.');
    const game = games.find((one) => one.name === name) ?? games[0];
    return game ? await unmetNeeds({ game, imports, runtimes, sandbox: sandboxProblem() === undefined }) : [];
  } catch (error) {
    if (!isInputError(error)) throw error;
    return [error.message];
  }
}
