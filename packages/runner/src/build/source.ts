import { fail } from 'node:assert';
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError, listOf, type Fault } from '@ludus/core';
import { command } from '../languages/command.js';
import { LANGUAGES } from '../languages/index.js';
import type { Language, Source } from '../languages/language.js';
import { StartFailure } from '../portable/types.js';
import { findFiles, listNames, MAX_BYTES, MAX_FILES, tooLarge, type PlayerFiles } from '../system/player-files.js';
import { findEnvironments } from '../system/environments.js';
import { isIgnored } from '../portable/file-names.js';
import { decodeText } from '../system/text.js';
import { isPlayerFile, manifestOf, noWhole, wholeGuesses } from './find-whole.js';

/** What may be in a player, for those who unpack one. The names are of one file or folder, without a path. */
export const SOURCE_RULES = {
  maxFiles: MAX_FILES,
  maxBytes: MAX_BYTES,
  ignores: isIgnored,
  isCode: (name: string): boolean => languageOf(name) !== undefined,
  /** Whether code of this content could be a player's main file. */
  definesPlayer,
  findEnvironments,
};

/** A player's main file and all its files, where they are known and need no search. */
export interface Listing {
  readonly entry: string;
  readonly files: readonly string[];
}

/** What to look for among the files. By default that is a player. */
interface Wanted {
  /** The name of a whole program, to look for that instead. */
  readonly whole?: string;
  /** The names of the whole programs that may lie beside a player. */
  readonly beside?: readonly string[];
}

/** Files that are read only once they are known to be needed, and small enough. */
interface FileReader {
  size(name: string): number;
  read(name: string): Uint8Array;
}

/**
 * Reads a player: a folder, or a file with the neighbours that it imports. With `alone`, a file comes without them,
 * since they may be other people's.
 */
export function readSource(location: string, alone: boolean, listed?: Listing, wanted: Wanted = {}): Source {
  const { whole } = wanted;
  const stats = statSync(location, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file or folder ${location}.`);
  const root = path.resolve(stats.isDirectory() ? location : path.dirname(location));
  const found = stats.isDirectory() && !listed ? findFiles(root) : new Map<string, Buffer>();
  const placeOf = (name: string): Buffer | string => found.get(name) ?? path.join(root, name);
  const reader: FileReader = {
    size: (name) => statSync(placeOf(name)).size,
    read: (name) => readFileSync(placeOf(name)),
  };
  if (stats.isDirectory())
    return { ...readListed(reader, listed ?? search(reader, [...found.keys()], location, wanted), whole), root };
  const entry = path.basename(location);
  if (whole !== undefined && isPlayerFile(entry)) throw noWhole(whole, `${location} is a player, not a ${whole}.`);
  const companions = alone ? [] : (languageOf(entry, whole)?.companions(root, entry) ?? []);
  return { ...readListed(reader, { entry, files: [entry, ...companions] }, whole), root };
}

/** The same as for a folder that held these files, with the same hash. */
export function sourceOf(files: PlayerFiles, listed?: Listing, wanted: Wanted = {}): Omit<Source, 'root'> {
  const read = (name: string): Uint8Array => files.get(name) ?? fail(`${name} is not among the player's files.`);
  const reader = { read, size: (name: string) => read(name).length };
  return readListed(reader, listed ?? search(reader, listNames(files), 'the submission', wanted), wanted.whole);
}

/** SHA-256 of files' names and contents, in the order given. */
export function hashSource(files: Iterable<readonly [string, Uint8Array]>): string {
  const hash = createHash('sha256');
  for (const [name, content] of files) hash.update(`${name}\0${content.length}\0`).update(content);
  return hash.digest('hex');
}

function readListed(reader: FileReader, { entry, files: names }: Listing, whole?: string): Omit<Source, 'root'> {
  const language = languageOf(entry, whole);
  if (!language) throw noPlayer(`${entry} is not in a language that Ludus knows.`);
  const sorted = [...new Set(names)].sort();
  const bytes = sorted.reduce((sum, name) => sum + reader.size(name), 0);
  if (bytes > MAX_BYTES) throw tooLarge(`${Math.ceil(bytes / 1e6)} MB of files, and the most is ${MAX_BYTES / 1e6} MB`);
  const files = new Map(sorted.map((name) => [name, reader.read(name)]));
  return { language, entry, files, hash: hashSource(files) };
}

function languageOf(file: string, whole?: string): Language | undefined {
  const name = path.posix.basename(file).toLowerCase();
  if (whole !== undefined && name === manifestOf(whole)) return command;
  return LANGUAGES.find((language) => language.owns(name));
}

/** Finds the main file among a folder's files. `location` is what a fault calls the folder. */
function search(
  reader: FileReader,
  files: readonly string[],
  location: string,
  { whole, beside = [] }: Wanted,
): Listing {
  const code = files.filter((file) => languageOf(file, whole));
  const refuse = (message: string): StartFailure => (whole === undefined ? noPlayer(message) : noWhole(whole, message));
  const named = (pattern: RegExp): string[] => code.filter((file) => pattern.test(path.posix.basename(file)));
  const isPlayer = (file: string): boolean => reader.size(file) <= MAX_BYTES && definesPlayer(reader.read(file));
  const textOf = (file: string): string => (reader.size(file) <= MAX_BYTES ? decodeText(reader.read(file)) : '');
  const playerGuesses = [
    () => named(/^ludus-player\.json$/i),
    () => named(/^player\.\w+$/i),
    () => named(/^(bot|index|main)\.\w+$/i).filter(isPlayer),
    () => code.filter(isPlayer),
    () => code,
  ];
  for (const guess of whole === undefined ? playerGuesses : wholeGuesses(whole, code, textOf)) {
    const tied = shallowest(guess());
    const rest = tied.filter((file) => !beside.includes(path.posix.parse(file).name.toLowerCase()));
    const found = rest.length > 0 ? rest : tied;
    // A student who has run tsc has player.js beside player.ts.
    const [first, ...others] = found.filter((file) => !(/js$/.test(file) && found.includes(file.replace(/js$/, 'ts'))));
    if (first === undefined) continue;
    if (others.length === 0) return { entry: first, files };
    throw refuse(
      `Cannot tell which file in ${location} is the ${whole ?? 'player'}: it could be ${listOf([first, ...others.slice(0, 4)], 'or')}.`,
    );
  }
  throw refuse(
    files.length === 0
      ? `${location} is empty.`
      : `There is no ${code.length === 0 ? 'code' : whole} in ${location}, only ${listOf(files.slice(0, 5))}.`,
  );
}

function definesPlayer(content: Uint8Array): boolean {
  const text = decodeText(content);
  return ['init', 'move', 'update'].every((name) => new RegExp(`\\b${name}\\b`).test(text));
}

function shallowest(files: readonly string[]): string[] {
  const depth = (file: string): number => file.split('/').length;
  const least = Math.min(...files.map(depth));
  return files.filter((file) => depth(file) === least).sort();
}

function noPlayer(message: string): StartFailure {
  const names = LANGUAGES.flatMap((language) => language.playerFiles);
  const fault: Omit<Fault, 'kind'> = {
    code: 'no-player',
    message,
    hint: `Put the player in one file called ${listOf(names, 'or')}.`,
  };
  return new StartFailure(fault);
}
