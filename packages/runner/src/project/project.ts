import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, quote, suggest, type Game } from '@ludus/core';
import { loadGame } from '../games.js';
import type { GamePackage } from '../portable/types.js';
import { javaProject } from './java-project.js';
import { javascriptProject, typescriptProject } from './javascript-project.js';
import { pythonProject } from './python-project.js';
import type { ProjectTemplate } from './template.js';

/** By the name that follows `--lang`, which is also that of the starter's folder in a game package. */
const PROJECT_TEMPLATES: Readonly<Record<string, ProjectTemplate>> = {
  ts: typescriptProject,
  js: javascriptProject,
  java: javaProject,
  python: pythonProject,
};

/** A student's project, not yet written. Paths are relative, with forward slashes. */
export interface Project {
  readonly playerFile: string;
  /** The files that the student edits. */
  readonly starter: Readonly<Record<string, string>>;
  /** Types, settings and handouts, which can be replaced at any time. */
  readonly support: Readonly<Record<string, string>>;
}

const ALIASES: Readonly<Record<string, string>> = { typescript: 'ts', javascript: 'js', py: 'python' };

/** `command` is how the student runs Ludus. */
export async function createProject(gamePackage: GamePackage, language: string, command = 'ludus'): Promise<Project> {
  const lower = language.toLowerCase();
  const key = Object.hasOwn(ALIASES, lower) ? (ALIASES[lower] ?? lower) : lower;
  const template = Object.hasOwn(PROJECT_TEMPLATES, key) ? PROJECT_TEMPLATES[key] : undefined;
  if (!template)
    throw new InputError(`There is no starter in ${quote(language)}. ${suggest(key, Object.keys(PROJECT_TEMPLATES))}`);
  const game = await loadGame(gamePackage);
  const engine =
    gamePackage.track === 'engine'
      ? (await import('./engine/index.js')).engineProject(game, gamePackage.packageName, key)
      : undefined;
  const starter = engine
    ? { [template.playerFile]: engine.code }
    : readFolder(path.join(gamePackage.directory, 'starters', key), '');
  if (!(template.playerFile in starter))
    throw new InputError(`${gamePackage.packageName} has no starter in ${template.title}.`);
  const support = {
    ...(await template.files(game, gamePackage)),
    ...readFolder(path.join(gamePackage.directory, 'handouts'), 'handouts/'),
    ...engine?.support,
    'README.md': readme(game, template, command, engine !== undefined),
    '.gitignore': 'ludus-replays/\nludus-tuning/\nnode_modules/\n__pycache__/\n*.class\n',
  };
  return { playerFile: template.playerFile, starter, support };
}

function readFolder(folder: string, prefix: string): Record<string, string> {
  if (!existsSync(folder)) return {};
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (item) => item.isFile() && !item.name.endsWith('.class'),
  );
  return Object.fromEntries(files.map(({ name }) => [prefix + name, readFileSync(path.join(folder, name), 'utf8')]));
}

function readme(game: Game, template: ProjectTemplate, command: string, isReferee: boolean): string {
  const stages = game.stages.map((stage, i) => `${i + 1}. [${stage.title}](handouts/stage-${i + 1}.md): ${stage.goal}`);
  const opponent = game.playerCounts.includes(2) ? ' random' : '';
  const check = `${command} check --stage 1`;
  const commands = isReferee ? check : `${command} play .${opponent}\n${check}`;
  const first = isReferee ? 'It' : 'The first plays a game with your player as it is now. The second';
  return `# Your ${game.title} ${isReferee ? 'referee' : 'player'}

Your code goes in \`${template.playerFile}\`. Open a terminal in this folder, and try ${isReferee ? 'this' : 'these'}:

\`\`\`sh
${commands}
\`\`\`

${first} runs the checks of the first assignment, and tells you
what to write next. Run it as often as you like: it is the same checker that grades you.
${command === 'ludus' ? '' : `\nWhere a handout says \`ludus\`, type \`${command}\`.\n`}
Read [the rules](handouts/rules.md), and then take the stages in order:

${stages.join('\n')}

Print whatever helps you: it never disturbs a game, and Ludus shows it to you.

${template.notes}
`;
}
