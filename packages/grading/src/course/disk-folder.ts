// A course's folder on this machine.
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import {
  COURSE_IN_PROJECT,
  FOLDERS,
  LITTER,
  MAX_BYTES,
  MAX_FILES,
  NO_FILES,
  type CourseFolder,
} from './course-folder.js';
import type { Course } from './course.js';

/** Whether `ludus new` or a pack made this folder. Then its handouts are not the course's, and its cases are the student's. */
export function isProject(directory: string): boolean {
  return existsSync(path.join(directory, path.dirname(COURSE_IN_PROJECT)));
}

export function folderOnDisk({ file, isForeign }: Course): CourseFolder {
  if (file === undefined) return NO_FILES;
  const beside = path.dirname(file);
  if (!isProject(beside)) return readFolder(beside, !isForeign);
  const hidden = readFolder(beside, !isForeign).filesIn(FOLDERS.hidden, /^stage.*\.ya?ml$/i);
  if (hidden.size > 0 && !isForeign)
    throw new InputError(
      `${beside} has hidden cases, and is a player's project too, since it has the folder .ludus. Give the player a folder of its own, and move .ludus there.`,
    );
  return readFolder(path.join(beside, COURSE_IN_PROJECT), !isForeign);
}

export function readFolder(root: string, followsLinks = true): CourseFolder {
  const nameOf = (file: string): string => {
    const [whole, near] = [path.resolve(root, file), path.relative('.', path.resolve(root, file))];
    return near.startsWith('..') ? whole : near;
  };
  const look = (file: string): Stats | undefined => {
    const places = file.split('/').map((_, depth, parts) => path.join(root, ...parts.slice(0, depth + 1)));
    const isFolder = (place: string): boolean =>
      (followsLinks ? statSync : lstatSync)(place, { throwIfNoEntry: false })?.isDirectory() ?? false;
    if (!places.slice(0, -1).every(isFolder)) return undefined;
    const own = lstatSync(path.join(root, file), { throwIfNoEntry: false });
    if (!own?.isSymbolicLink() || !followsLinks) return own;
    const target = statSync(path.join(root, file), { throwIfNoEntry: false });
    if (!target) throw new InputError(`${nameOf(file)} is a link to something that is not there.`);
    return target;
  };
  const tooLarge = (file: string): InputError =>
    new InputError(
      `${nameOf(file)} is too large for a course: the most is ${MAX_FILES} files and ${MAX_BYTES / 1e6} MB.`,
    );

  return {
    nameOf,
    read(file) {
      const stats = look(file);
      if (stats && stats.size > MAX_BYTES) throw tooLarge(file);
      return stats?.isFile() ? readFileSync(path.join(root, file)) : undefined;
    },
    filesIn(folder, names) {
      const files: [string, Uint8Array][] = [];
      const folders = look(folder)?.isDirectory() ? [''] : [];
      let bytes = 0;
      for (const inner of folders)
        for (const name of readdirSync(path.join(root, folder, inner))) {
          const stats =
            LITTER.test(name) || names?.test(name) === false ? undefined : look(`${folder}/${inner}${name}`);
          if (stats?.isDirectory() && !names) folders.push(`${inner}${name}/`);
          if (stats?.isFile() && (bytes += stats.size) <= MAX_BYTES)
            files.push([inner + name, readFileSync(path.join(root, folder, inner, name))]);
          if (bytes > MAX_BYTES || files.length + folders.length > MAX_FILES) throw tooLarge(folder);
        }
      return new Map(files.sort(([a], [b]) => (a < b ? -1 : 1)));
    },
  };
}
