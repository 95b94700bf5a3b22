import { readdirSync } from 'node:fs';
import path from 'node:path';
import { StartFailure } from '../portable/types.js';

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
      if (files.length + folders.length > MAX_FILES) throw tooLarge(`more than ${MAX_FILES} files`);
    }
  }
  return files;
}

export function tooLarge(what: string): StartFailure {
  return new StartFailure({
    code: 'too-large',
    message: `This player has ${what}.`,
    hint: 'Keep the player in a folder of its own, with only what it needs.',
  });
}
