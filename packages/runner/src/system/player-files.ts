// A player's files, on the disk and in memory.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isIgnored } from '../portable/file-names.js';
import { StartFailure } from '../portable/types.js';
import { findEnvironments } from './environments.js';

/** By name, relative to the player's folder and with forward slashes. */
export type PlayerFiles = ReadonlyMap<string, Uint8Array>;

export const MAX_FILES = 2000;
export const MAX_BYTES = 20_000_000;

/** The files of a player's folder, relative to it. Links are not followed. */
export function listFiles(root: string): string[] {
  return [...findFiles(root).keys()];
}

/** The same, each with its path as the system spells it, which need not be valid text. */
export function findFiles(root: string): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  const folders = [{ name: '', place: Buffer.from(root) }];
  const markers: string[] = [];
  for (const folder of folders) {
    const entries = readdirSync(folder.place, { withFileTypes: true, encoding: 'buffer' })
      .filter((entry) => (entry.isFile() || entry.isDirectory()) && !isIgnored(entry.name.toString()))
      .map((entry) => ({
        name: `${folder.name}${entry.name.toString()}${entry.isDirectory() ? '/' : ''}`,
        place: Buffer.concat([folder.place, Buffer.from(path.sep), entry.name]),
      }));
    const names = entries.map(({ name }) => name);
    const environmentOf = findEnvironments([...markers, ...names]);
    markers.push(...names.filter((name) => /(^|\/)pyvenv\.cfg$|\/venv\/[^/]+\.py$|^venv\/[^/]+\.py$/i.test(name)));
    for (const { name, place } of entries) {
      // Only what is inside it tells whether a folder called venv is an environment.
      if (environmentOf(name) !== undefined && !/(^|\/)venv\/$/i.test(name)) continue;
      if (name.endsWith('/')) folders.push({ name, place });
      else files.set(name, place);
      if (files.size + folders.length > MAX_FILES) throw tooMany();
    }
  }
  return files;
}

/** The names that `listFiles` would give, were these files in a folder. */
export function listNames(files: PlayerFiles): string[] {
  const environmentOf = findEnvironments([...files.keys()]);
  const names = [...files.keys()].filter((name) => environmentOf(name) === undefined && !isIgnored(name));
  const folders = names.flatMap((name) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index)));
  if (names.length + new Set(['', ...folders]).size > MAX_FILES) throw tooMany();
  return names;
}

/** In the order of their names. */
export function readFiles(root: string, names?: readonly string[]): PlayerFiles {
  const places = names ? new Map(names.map((name) => [name, path.join(root, name)])) : findFiles(root);
  return inNameOrder([...places].map(([name, place]) => [name, readFileSync(place)]));
}

/** The order in which a player's files are hashed. */
export function inNameOrder(files: Iterable<readonly [string, Uint8Array]>): PlayerFiles {
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function writeFiles(
  folder: string,
  files: Iterable<readonly [string, Uint8Array | string]>,
  mode?: number,
): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) {
    const file = path.resolve(folder, name);
    if (!file.startsWith(path.resolve(folder) + path.sep)) throw new Error(`${name} leads out of its folder.`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content, { mode });
  }
}

export function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function tooMany(): StartFailure {
  return tooLarge(`more than ${MAX_FILES} files`);
}

export function tooLarge(what: string): StartFailure {
  return new StartFailure({
    code: 'too-large',
    message: `This player has ${what}.`,
    hint: 'Keep the player in a folder of its own, with only what it needs.',
  });
}
