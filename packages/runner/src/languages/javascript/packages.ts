import { existsSync } from 'node:fs';
import path from 'node:path';
import { foldersUp } from '../../games.js';

/** The packages that a course allows are those of the project that Ludus was started in. */
export function packageFolders(): string[] {
  return foldersUp('.').map((folder) => path.join(folder, 'node_modules'));
}

/** "lodash" for "lodash/fp". */
export function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

export function hasNodePackage(specifier: string): boolean {
  return packageFolders().some((folder) => existsSync(path.join(folder, packageOf(specifier), 'package.json')));
}
