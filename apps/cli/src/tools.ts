// A game's own commands: `ludus GAME TOOL`.
import { InputError, loadResources, type Tool, type ToolHost } from '@ludus/core';
import { printable } from '@ludus/grading';
import { createProject, findGames, loadGame, loadTools, RefereeHost, type GamePackage } from '@ludus/runner';
import { Option, type Command } from 'commander';
import { saveReplay } from './replay-file.js';
import { commandLine, say, sayJson, table } from './terminal.js';
import { examples, setOption, wholeNumber } from './usage/parts.js';
import { conditionsFor, contestant, openWorkspace } from './workspace.js';

/** Adds the tools of the game called `name`, if there is such a game. */
export async function addTools(program: Command, name: string): Promise<void> {
  const gamePackage = findGames('.').find((game) => game.name === name);
  if (!gamePackage) return;
  const { tools = [] } = await loadTools(gamePackage);
  if (tools.length === 0)
    throw new InputError(`${name} has no commands of its own. To choose that game for a command, add -g ${name}.`);
  const group = program.command(name).description(`the commands of ${gamePackage.packageName}`);
  for (const tool of tools) {
    const command = group.command(tool.name).description(tool.summary).addOption(setOption());
    for (const { usage, description } of tool.arguments ?? []) command.argument(usage, description);
    for (const { usage, description, range, default: usual } of tool.flags ?? []) {
      const option = new Option(usage, description).default(usual);
      command.addOption(range ? option.argParser(wholeNumber(...range)) : option);
    }
    const rows = (tool.examples ?? []).map(
      ([words, meaning]) => [`${name} ${tool.name} ${words}`.trim(), meaning] as const,
    );
    if (rows.length > 0) command.addHelpText('after', examples(...rows));
    command.action(async () => void (process.exitCode = await runTool(gamePackage, tool, command)));
  }
}

async function runTool(gamePackage: GamePackage, tool: Tool, command: Command): Promise<number> {
  const { set, json, ...flags } = command.optsWithGlobals();
  const files = Object.keys((await loadGame(gamePackage)).resources ?? {}).filter((key) => flags[key] !== undefined);
  const choice = {
    game: gamePackage.name,
    set: { ...set, ...Object.fromEntries(files.map((key) => [key, flags[key]])) },
  };
  const workspace = await openWorkspace(choice, [], { needs: 'rules' });
  const withTypes = async (): Promise<GamePackage> => ({
    ...gamePackage,
    types: (await openWorkspace(choice, [], { needs: 'types' })).gamePackage.types,
  });
  const { game } = workspace;
  const resources = await loadResources(game, workspace.resources);
  const referee = new RefereeHost();
  const host: ToolHost = {
    args: command.args,
    flags,
    options: workspace.options,
    resources,
    say: (...lines) => void process[json ? 'stderr' : 'stdout'].write(`${printable(lines.join('\n'))}\n`),
    conclude: (value, text) => (json ? sayJson(value) : say(text)),
    table,
    command: commandLine,
    saveReplay,
    projectFiles: async (language) => (await createProject(gamePackage, language)).support,
    openSeat: async (name) =>
      referee.openSeat(await contestant(name, { game: await withTypes() }), {
        game: gamePackage,
        conditions: conditionsFor(workspace, {}),
        resources,
      }),
  };
  try {
    return await tool.run(host);
  } finally {
    referee.close();
  }
}
