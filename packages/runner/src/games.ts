import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { engineTrack, GAME_CONTRACT, InputError, type Game, type OpenSession, type Tool } from '@ludus/core';
import type { GamePackage } from './portable/types.js';

interface Manifest {
  readonly name?: string;
  readonly version?: string;
  readonly ludus?: { readonly contract?: number; readonly game?: string };
  readonly exports?: Readonly<Record<string, string | Readonly<Record<string, string>>>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

export const CORE = '@ludus/core';

const coreFolder = (): string => path.dirname(createRequire(import.meta.url).resolve(`${CORE}/package.json`));

/** The games among the dependencies of the project around `folder`, and then those installed beside Ludus. */
export function findGames(folder: string): GamePackage[] {
  const core = coreFolder();
  const beside = readdirSync(path.dirname(core)).map((name) => path.join(core, '..', name));
  const games = new Map<string, GamePackage>();
  for (const [directories, inProject] of [
    [projectPackages(folder), true],
    [beside, false],
  ] as const) {
    for (const directory of directories) {
      const { name: packageName, version = '0.0.0', ludus } = readManifest(directory) ?? {};
      if (!ludus || packageName === undefined) continue;
      const name = ludus.game ?? path.basename(packageName);
      const game = {
        name,
        packageName,
        version,
        directory: realpathSync(directory),
        contract: ludus.contract ?? 1,
        inProject,
      };
      if (!games.has(name)) games.set(name, game);
    }
  }
  return [...games.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The file behind one of a game's entry points: `.`, `./game`, `./view` or `./tools`. */
export function gameEntry(
  game: GamePackage,
  entry: string,
  condition: 'default' | 'types' = 'default',
): string | undefined {
  return entryIn(game.directory, entry, condition);
}

function entryIn(directory: string, entry: string, condition: string): string | undefined {
  const target = readManifest(directory)?.exports?.[entry];
  const file = typeof target === 'string' ? target : (target?.[condition] ?? target?.import);
  return file === undefined ? undefined : path.join(directory, file);
}

/** The same for core, as separate modules. Of those that Node would take, a bundler could leave out next to nothing. */
export function coreEntry(entry: string): string | undefined {
  return entryIn(coreFolder(), entry, 'default');
}

const loaded = new Map<string, Promise<Game>>();

export function loadGame(game: GamePackage): Promise<Game> {
  const key = `${game.track ?? 'player'} ${game.directory}`;
  const loading = loaded.get(key) ?? importGame(game).then((own) => (game.track === 'engine' ? engineTrack(own) : own));
  loaded.set(key, loading);
  return loading;
}

async function importGame(game: GamePackage): Promise<Game> {
  if (game.contract > GAME_CONTRACT) {
    throw new InputError(
      `${game.packageName} ${game.version} needs a newer Ludus: it follows version ${game.contract} of the game ` +
        `contract, and this Ludus knows version ${GAME_CONTRACT}. Update it with: npm install @ludus/cli@latest`,
    );
  }
  const file = gameEntry(game, './game');
  if (file === undefined || !existsSync(file)) {
    throw new InputError(
      `${game.packageName} has no built "./game" entry in ${game.directory}. Build or reinstall it.`,
    );
  }
  const module = (await import(pathToFileURL(file).href)) as { game?: Game };
  if (!module.game) throw new InputError(`${game.packageName}/game does not export "game".`);
  return module.game;
}

/** What a game's `./tools` entry exports. Most games have none. */
export async function loadTools(
  game: GamePackage,
): Promise<{ readonly tools?: readonly Tool[]; readonly openSession?: OpenSession }> {
  await loadGame(game);
  const file = gameEntry(game, './tools');
  return file === undefined ? {} : import(pathToFileURL(file).href);
}

/** The folder and those above it, nearest first. */
export function foldersUp(folder: string): string[] {
  const here = path.resolve(folder);
  return path.dirname(here) === here ? [here] : [here, ...foldersUp(path.dirname(here))];
}

function projectPackages(folder: string): string[] {
  const folders = foldersUp(folder);
  return folders.flatMap((project, depth) => {
    const manifest = readManifest(project);
    const installed = Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies }).flatMap(
      (name) =>
        folders
          .slice(depth)
          .map((above) => path.join(above, 'node_modules', name))
          .find(existsSync) ?? [],
    );
    // Someone who is writing a game runs Ludus inside it.
    return manifest?.ludus ? [project, ...installed] : installed;
  });
}

function readManifest(directory: string): Manifest | undefined {
  try {
    return JSON.parse(readFileSync(path.join(directory, 'package.json'), 'utf8').replace(/^\uFEFF/, '')) as Manifest;
  } catch {
    return undefined;
  }
}
