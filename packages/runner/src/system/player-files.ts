// A player's files, on the disk and in memory.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { StartFailure } from '../portable/types.js';

/** By name, relative to the player's folder and with forward slashes. */
export type PlayerFiles = ReadonlyMap<string, Uint8Array>;

export const MAX_FILES = 2000;
export const MAX_BYTES = 20_000_000;

/** Not part of a player: what tools and Ludus leave around it, and the course's own files. */
export const IGNORED =
  /^(\..*|node_modules|__pycache__|__MACOSX|venv|handouts|ludus-(replays|tools|tuning)|ludus\.(ya?ml|secret|sh|cmd)|START-HERE\.txt|.*\.(class|pyc|zip))$/i;

/** The files of a player's folder, relative to it. Links are not followed. */
export function listFiles(root: string): string[] {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const item of readdirSync(path.join(root, folder), { withFileTypes: true })) {
      if (IGNORED.test(item.name)) continue;
      if (item.isDirectory()) folders.push(`${folder}${item.name}/`);
      else if (item.isFile()) files.push(`${folder}${item.name}`);
      if (files.length + folders.length > MAX_FILES) throw tooMany();
    }
  }
  return files;
}

/** The names that `listFiles` would give, were these files in a folder. */
export function listNames(files: PlayerFiles): string[] {
  const names = [...files.keys()].filter((name) => !name.split('/').some((part) => IGNORED.test(part)));
  const folders = names.flatMap((name) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index)));
  if (names.length + new Set(['', ...folders]).size > MAX_FILES) throw tooMany();
  return names;
}

/** In the order of their names. */
export function readFiles(root: string, names: readonly string[] = listFiles(root)): PlayerFiles {
  return new Map(names.toSorted().map((name) => [name, readFileSync(path.join(root, name))]));
}

export function writeFiles(folder: string, files: PlayerFiles, mode?: number): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) {
    const file = path.resolve(folder, name);
    if (!file.startsWith(path.resolve(folder) + path.sep)) throw new Error(`${name} leads out of its folder.`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content, { mode });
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
