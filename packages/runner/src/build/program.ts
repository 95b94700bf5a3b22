import path from 'node:path';
import { loadGame } from '../games.js';
import type { Source } from '../languages/language.js';
import type { Account, BrokenProgram, CodeRules, GamePackage, Program } from '../portable/types.js';
import { StartFailure } from '../portable/types.js';
import { cached } from '../system/cache.js';
import { writeFiles, type PlayerFiles } from '../system/player-files.js';
import { readSource, sourceOf, type Listing } from './source.js';

export interface BuildSettings extends CodeRules {
  readonly game: GamePackage;
  /** The default is the path as given. */
  readonly name?: string;
  /** For a player that has been found before: its entry and files, in place of a search. */
  readonly listed?: Listing;
  readonly sandbox?: boolean;
  readonly account?: Account;
}

/** Finds and builds the player in a file, in a folder, or among files in memory. Builds are cached by their content. */
export async function buildProgram(
  location: string | PlayerFiles,
  settings: BuildSettings,
): Promise<Program | BrokenProgram> {
  const { game: gamePackage, imports, foreign, listed, sandbox = false } = settings;
  const name = settings.name ?? (typeof location === 'string' ? location : 'your player');
  let source: Source | undefined;
  try {
    source =
      typeof location === 'string'
        ? readSource(location, foreign !== undefined, listed)
        : await withFolder(sourceOf(location, listed));
    if (source.language.name === 'command' && foreign && !foreign.allowCommands) {
      const hint = 'The course allows it with `commands: true` in ludus.yaml.';
      throw new StartFailure({
        code: 'command-not-allowed',
        message: `${source.entry} names a command of its own, which this course does not allow.`,
        hint,
      });
    }
    const build = await source.language.build({
      source,
      game: await loadGame(gamePackage),
      gamePackage,
      imports,
      sandbox,
      account: settings.account,
    });
    const files = source.files;
    const directory = await cached(`${source.hash}\0${source.entry}\0${build.key}`, async (folder) => {
      writeFiles(path.join(folder, 'source'), files, 0o755);
      await build.write(folder);
    });
    const bytes = [...files.values()].reduce((sum, content) => sum + content.length, 0);
    return {
      name,
      language: source.language.name,
      hash: source.hash,
      bytes,
      directory,
      root: source.root,
      entry: source.entry,
      recipe: { files: [...files.keys()], imports, foreign },
    };
  } catch (error) {
    if (error instanceof StartFailure) return { name, hash: source?.hash ?? '', fault: error.fault };
    throw error;
  }
}

/** A bundler looks for imports on the disk, and a player's own build command may change the build's copy. */
async function withFolder(source: Omit<Source, 'root'>): Promise<Source> {
  const folder = await cached(`source ${source.hash}`, async (draft) =>
    writeFiles(path.join(draft, 'source'), source.files),
  );
  return { ...source, root: path.join(folder, 'source') };
}
