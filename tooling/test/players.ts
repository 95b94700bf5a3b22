import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { REPOSITORY } from './ludus.js';

/** The code of one of the examples, by file name. */
export function example(game: string, language: string): Record<string, string> {
  const root = path.join(REPOSITORY, 'examples', game, language);
  const names = readdirSync(root).filter((name) => /\.(ts|py|java)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(root, name), 'utf8')]));
}

/** The same files, within a folder. */
export function within<T>(prefix: string, files: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${prefix}/${name}`, content]));
}
