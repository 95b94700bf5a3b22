// What a course no longer has must leave a project too: an old case would still be run, and an old handout still be read.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { COURSE_IN_PROJECT, FOLDERS } from '../course/course-folder.js';

/** The paths at which a project has nothing but what Ludus has put there. The pack's launcher is given this too. */
export const RENEWED = /^(\.ludus\/course\/.*|handouts\/(stage-\d+|background-[\w-]+)\.(md|html))$/;

/** Removes the files of that kind in one of the two folders, but for the current ones. */
export function removeOutdated(
  directory: string,
  folder: typeof COURSE_IN_PROJECT | typeof FOLDERS.handouts,
  current: ReadonlyMap<string, unknown>,
): void {
  if (!existsSync(path.join(directory, folder))) return;
  for (const entry of readdirSync(path.join(directory, folder), { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    const name = path.relative(directory, file).replaceAll(path.sep, '/');
    if (entry.isFile() && RENEWED.test(name) && !current.has(name)) rmSync(file);
  }
}
