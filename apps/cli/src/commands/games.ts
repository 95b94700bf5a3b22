import { listOf, type Game } from '@ludus/core';
import { findGames, loadGame, loadTools } from '@ludus/runner';
import { colors, commandLine, say, sayJson, table } from '../terminal.js';
import { chooseGame, type GlobalOptions } from '../workspace.js';

export async function run(options: GlobalOptions): Promise<number> {
  const installed = findGames('.');
  const chosen = options.game === undefined ? installed : [chooseGame(installed, options.game)];
  const games = await Promise.all(
    chosen.map(async (gamePackage) => {
      const { name, packageName, version } = gamePackage;
      // One broken game must not hide the others.
      const about = await loadGame(gamePackage).then(describe, (error: Error) => ({ problem: error.message }));
      return { name, package: packageName, version, ...about };
    }),
  );
  const [first] = games;
  if (options.json) sayJson({ games });
  else if (!first) say('No game is installed. Install the package that your course uses: npm install @ludus/NAME');
  else if (options.game !== undefined && 'title' in first) {
    sayDetails(first);
    const { tools = [] } = await loadTools(chooseGame(installed, options.game));
    const lines = tools.map(({ name, summary }) => `  ${commandLine(first.name, name)}: ${summary}`);
    if (lines.length > 0) say('', colors().bold('Commands of its own'), ...lines);
  } else {
    const rows = games.map((game) => [
      game.name,
      game.version,
      'problem' in game ? '' : game.players.join(', '),
      'problem' in game ? game.problem : game.summary,
    ]);
    say(
      table(['game', 'version', 'players', ''], rows),
      '',
      `For a game's options and stages: ${commandLine('games', '-g', first.name)}`,
    );
  }
  return 0;
}

interface About {
  readonly title: string;
  readonly summary: string;
  readonly players: readonly number[];
  readonly notation: string;
  readonly options: readonly { name: string; description: string }[];
  readonly stages: readonly { stage: number; title: string; goal: string }[];
}

function describe(game: Game): About {
  const options = Object.entries<{ description?: string }>({ ...game.options, ...game.resources });
  return {
    title: game.title,
    summary: game.summary,
    players: game.playerCounts,
    notation: game.notation,
    options: options.map(([name, { description = '' }]) => ({ name, description })),
    stages: game.stages.map(({ title, goal }, index) => ({ stage: index + 1, title, goal })),
  };
}

function sayDetails({ title, summary, players, notation, options, stages }: About): void {
  const { bold } = colors();
  say(`${bold(title)}, for ${listOf(players, 'or')} players. ${summary}`, `A move is ${notation}.`, '');
  say(bold('Stages'), ...stages.map(({ stage, title, goal }) => `  ${stage}. ${title}: ${goal}`), '');
  say(bold('Options, for --set'), ...options.map(({ name, description }) => `  ${name}: ${description}`));
}
