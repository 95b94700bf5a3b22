import path from 'node:path';
import { InputError, isInputError } from '@ludus/core';
import { loadGame } from '../games.js';
import { languageNamed } from '../languages/index.js';
import { underTester } from '../languages/whole/index.js';
import type { Account, BrokenProgram, CodeRules, GamePackage, Program, Seal } from '../portable/types.js';
import { StartFailure } from '../portable/types.js';
import { cached, keepsChanging } from '../system/cache.js';
import { reserveRoom } from '../system/compiler.js';
import { holds, sealOf } from '../system/entry.js';
import { writeFiles, type PlayerFiles } from '../system/player-files.js';
import { leftOutWarnings } from './left-out.js';
import { withProvided, type Found, type ProvidedFiles } from './provided.js';
import { readSource, sourceOf, type Listing } from './source.js';

const ATTEMPTS = 3;

export interface BuildSettings extends CodeRules {
  readonly game: GamePackage;
  /** The default is the path as given. */
  readonly name?: string;
  /** For a player that has been found before: its entry and files, in place of a search. */
  readonly listed?: Listing;
  readonly provided?: ProvidedFiles;
  readonly sandbox?: boolean;
  readonly account?: Account;
  /** Other people's code is refused on a runtime older than the course's, unless the caller heeds `Program.shortfall`. */
  readonly acceptsShortfall?: boolean;
}

/** Finds and builds the player in a file, in a folder, or among files in memory. Builds are cached by their content. */
export function buildProgram(
  location: string | PlayerFiles,
  settings: BuildSettings,
): Promise<Program | BrokenProgram> {
  return findAndBuild(location, settings, false);
}

/**
 * Builds a tiny player with nothing wrong in it, which shows whether a failure is the machine's. With `anew`, it is
 * compiled and written now, with room to spare, even if it is in the cache.
 */
export async function buildKnownGood(language: string, settings: BuildSettings & { anew?: boolean }): Promise<Program> {
  const texts = Object.entries(languageNamed(language).knownGood);
  const files = new Map(texts.map(([file, text]) => [file, Buffer.from(text)]));
  const own = {
    ...settings,
    name: `Ludus's own ${language} player`,
    listed: undefined,
    foreign: undefined,
    provided: undefined,
    whole: undefined,
  };
  const cannot = `This machine cannot build ${own.name}, which has nothing wrong with it.`;
  const built = await findAndBuild(files, own, settings.anew ?? false).catch((error: unknown) => {
    throw isInputError(error) ? error : new Error(`${cannot} ${(error as Error).message}`, { cause: error });
  });
  if ('fault' in built) throw new Error(`${cannot} ${built.fault.message}`);
  return built;
}

/** Whether the build and its kit are whole, and have been ever since `buildProgram` gave this program. */
export function isIntact({ seals }: Program): boolean {
  return seals?.every(holds) ?? false;
}

async function findAndBuild(
  location: string | PlayerFiles,
  settings: BuildSettings,
  anew: boolean,
): Promise<Program | BrokenProgram> {
  const { foreign, listed, whole } = settings;
  const name = settings.name ?? (typeof location === 'string' ? location : 'your player');
  const { stages = [], extraStages = [] } = await loadGame(settings.game);
  const wanted = whole
    ? { whole }
    : { beside: [...stages, ...extraStages].flatMap((stage) => stage.whole?.name ?? []) };
  let source: Found | undefined;
  try {
    source =
      typeof location === 'string'
        ? readSource(location, foreign !== undefined, listed, wanted)
        : sourceOf(location, listed, wanted);
    if (settings.provided) source = withProvided(source, settings.provided);
    if (source.language.name === 'command' && foreign && !foreign.allowCommands) {
      const hint = 'The course allows it with `commands: true` in ludus.yaml.';
      throw new StartFailure({
        code: 'command-not-allowed',
        message: `${source.entry} names a command of its own, which this course does not allow.`,
        hint,
      });
    }
    for (let attempt = 1; ; attempt++) {
      try {
        return await buildOnce(source, { ...settings, name }, anew);
      } catch (error) {
        if (!(error instanceof Disturbed)) throw error;
        if (attempt === ATTEMPTS) throw keepsChanging(path.dirname(error.directory));
      }
    }
  } catch (error) {
    if (!(error instanceof StartFailure)) throw error;
    const { hash = '', language, restored } = source ?? {};
    return {
      name,
      hash,
      fault: error.fault,
      ...(language && { language: language.name }),
      ...(restored && { restored }),
    };
  }
}

/** An entry of the cache changed while a build relied on it. */
class Disturbed extends Error {
  constructor(readonly directory: string) {
    super(`${directory} has changed.`);
  }
}

async function buildOnce(found: Found, settings: BuildSettings & { name: string }, anew: boolean): Promise<Program> {
  const { game: gamePackage, name, imports, runtimes, foreign, whole, sandbox = false, account } = settings;
  const { files, hash, entry } = found;
  const language = underTester(found.language, whole);
  const writable = !sandbox && !account;
  const seals: Seal[] = [];
  const relyOn = (directory: string): string => {
    const seal = sealOf(directory);
    if (!seal) throw new Disturbed(directory);
    seals.push({ ...seal, writable });
    return directory;
  };
  const assertUndisturbed = (): void => {
    const broken = seals.find((seal) => !holds(seal));
    if (broken) throw new Disturbed(broken.directory);
  };
  try {
    const root = found.root ?? path.join(relyOn(await folderFor(found)), 'source');
    const game = await loadGame(gamePackage);
    const rules = { imports, runtimes, isForeign: foreign !== undefined, sandbox, account };
    const build = await language.build({ source: { ...found, root }, game, gamePackage, ...rules });
    if (build.shortfall && foreign && !settings.acceptsShortfall) throw new InputError(build.shortfall);
    if (build.kit !== undefined) relyOn(build.kit);
    const write = async (folder: string): Promise<void> => {
      const release = anew ? await reserveRoom(folder) : undefined;
      writeFiles(path.join(folder, 'source'), files, 0o755);
      await build.write(folder);
      await release?.();
      assertUndisturbed();
    };
    const directory = relyOn(await cached(`${hash}\0${entry}\0${build.key}`, write, anew));
    const leftOut = foreign || found.root === undefined ? [] : leftOutWarnings({ root, entry, files });
    return {
      name,
      language: language.name,
      hash,
      bytes: [...files.values()].reduce((sum, content) => sum + content.length, 0),
      directory,
      root,
      entry,
      recipe: { files: [...files.keys()], imports, foreign, runtimes, ...(whole !== undefined && { whole }) },
      runtime: build.runtime,
      warnings: leftOut.length === 0 ? build.warnings : [...(build.warnings ?? []), ...leftOut],
      shortfall: build.shortfall,
      newerRuntime: build.newerRuntime,
      seals,
      ...(found.restored && { restored: found.restored }),
    };
  } catch (error) {
    assertUndisturbed();
    throw error;
  }
}

/** A bundler looks for imports on the disk, and a player's own build command may change the build's copy. */
function folderFor({ hash, files }: Found): Promise<string> {
  return cached(`source ${hash}`, async (draft) => writeFiles(path.join(draft, 'source'), files));
}
