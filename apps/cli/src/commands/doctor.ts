import { examineMachine, findGames, type Finding } from '@ludus/runner';
import { colors, say, sayJson } from '../terminal.js';
import type { GlobalOptions } from '../workspace.js';

export async function run(options: GlobalOptions): Promise<number> {
  const { runtimes, protections } = examineMachine();
  const games = findGames('.').map(({ name, version }) => ({ name, version }));
  if (options.json) {
    sayJson({ platform: process.platform, games, runtimes, protections });
    return 0;
  }
  const { bold, green, yellow } = colors();
  const line = ({ name, available, detail }: Finding): string =>
    `  ${available ? green('yes') : yellow('no ')}  ${name.padEnd(13)}  ${detail}`;
  say(bold('Languages') + ' (you need only the one that you write in, and Node)', ...runtimes.map(line), '');
  say(bold('Protections') + " (these matter when you run other people's code)", ...protections.map(line), '');
  say(bold('Games'), `  ${games.map(({ name, version }) => `${name} ${version}`).join(', ') || 'None is installed.'}`);
  return 0;
}
