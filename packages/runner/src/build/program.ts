import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { loadGame } from '../games.js';
import type { Source } from '../languages/language.js';
import type { Account, BrokenProgram, CodeRules, GamePackage, Program } from '../portable/types.js';
import { StartFailure } from '../portable/types.js';
import { cached } from '../system/cache.js';
import { readListedSource, readSource } from './source.js';

export interface BuildSettings extends CodeRules {
  readonly game: GamePackage;
  /** The default is the path as given. */
  readonly name?: string;
  /** For a folder whose player has been found before: its entry and files, in place of a search. */
  readonly listed?: { readonly entry: string; readonly files: readonly string[] };
  readonly sandbox?: boolean;
  readonly account?: Account;
}

/** Finds and builds the player in a file or folder. Builds are cached by their content. */
export async function buildProgram(location: string, settings: BuildSettings): Promise<Program | BrokenProgram> {
  const { game: gamePackage, name = location, imports, foreign, listed, sandbox = false } = settings;
  let source: Source | undefined;
  try {
    source = listed
      ? readListedSource(path.resolve(location), listed.entry, listed.files)
      : readSource(location, foreign !== undefined);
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
      for (const [file, content] of files) {
        await mkdir(path.dirname(path.join(folder, 'source', file)), { recursive: true });
        await writeFile(path.join(folder, 'source', file), content, { mode: 0o755 });
      }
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
