import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import type { Fault } from '@ludus/core';
import type { Account } from '../system/account.js';
import { loadGame, type GamePackage } from '../games.js';
import { StartFailure } from '../languages/language.js';
import { readListedSource, readSource, type Source } from './source.js';

const DAY_MS = 86_400_000;
const KEEP_DAYS = 14;

/** A player's code, built and ready to start. It is plain JSON. */
export interface Program {
  readonly name: string;
  readonly language: string;
  /** SHA-256 of the source. */
  readonly hash: string;
  /** The size of the source. */
  readonly bytes: number;
  /** The build, in the cache. Its `source` folder is a copy of the student's files. */
  readonly directory: string;
  /** Where the student's own files are. */
  readonly root: string;
  readonly entry: string;
  /** What it takes to build the same again elsewhere: the source's files, and the rules that they were held to. */
  readonly recipe: { readonly files: readonly string[] } & Pick<BuildSettings, 'imports' | 'foreign'>;
}

/** Code that cannot be started. It can still be seated, and forfeits. */
export interface BrokenProgram {
  readonly name: string;
  readonly hash: string;
  readonly fault: Fault;
}

export interface BuildSettings {
  readonly game: GamePackage;
  /** The default is the path as given. */
  readonly name?: string;
  /** For checked code: what it may import beyond its own files and the game's types. Without this, anything. */
  readonly imports?: readonly string[];
  /** For other people's code: a single file comes without its neighbours. */
  readonly foreign?: { readonly allowCommands: boolean };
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

const making = new Map<string, Promise<string>>();

/** A folder in the cache, filled by `write` unless it is there already. It appears whole or not at all. */
export function cached(key: string, write: (directory: string) => Promise<void>): Promise<string> {
  const name = createHash('sha256').update(key).digest('hex').slice(0, 32);
  const made = making.get(name) ?? make(name, write).finally(() => making.delete(name));
  making.set(name, made);
  return made;
}

async function make(name: string, write: (directory: string) => Promise<void>): Promise<string> {
  const cache = await cacheFolder();
  const directory = path.join(cache, name);
  if (existsSync(directory)) {
    await utimes(directory, new Date(), new Date());
    return directory;
  }
  const draft = path.join(cache, `draft-${randomUUID()}`);
  try {
    await mkdir(draft);
    await write(draft);
    await rename(draft, directory).catch((error: unknown) => {
      // Another Ludus has built the same thing meanwhile.
      if (!existsSync(directory)) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return directory;
}

let opening: Promise<string> | undefined;

function cacheFolder(): Promise<string> {
  const { LUDUS_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = LUDUS_CACHE ?? path.join(XDG_CACHE_HOME ?? LOCALAPPDATA ?? path.join(homedir(), '.cache'), 'ludus');
  opening ??= openCache(usual).catch(() => openCache(path.join(tmpdir(), `ludus-${process.getuid?.() ?? 'cache'}`)));
  return opening;
}

/** Once a day, this also drops the builds that have not been used for a while. */
async function openCache(base: string): Promise<string> {
  const folder = path.resolve(base, 'builds');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const stats = await stat(folder);
  if (process.getuid && stats.uid !== process.getuid())
    throw new Error(`The cache ${folder} belongs to another user. Set LUDUS_CACHE.`);
  const age = async (name: string): Promise<number> =>
    Date.now() - ((await stat(path.join(folder, name)).catch(() => undefined))?.mtimeMs ?? 0);
  if ((await age('swept')) > DAY_MS) {
    await writeFile(path.join(folder, 'swept'), '');
    for (const name of await readdir(folder)) {
      if ((await age(name)) > KEEP_DAYS * DAY_MS) await rm(path.join(folder, name), { recursive: true, force: true });
    }
  }
  return folder;
}
