import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { InputError, quote } from '@ludus/core';
import type { Store } from './store.js';
import { writeWhole } from './write-whole.js';

export function isWithin(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

const isFile = (file: string): boolean => existsSync(file) && statSync(file).isFile();
const isEmpty = (folder: string): boolean => existsSync(folder) && readdirSync(folder).length === 0;

/** Each entry is the file of that name. The folder is made when first written to. */
export function fileStore(folder: string): Store {
  const fileOf = (key: string): string => {
    const file = path.join(folder, key);
    if (!isWithin(folder, file)) throw new InputError(`${quote(key)} leads out of ${folder}.`);
    return file;
  };
  return {
    nameOf: fileOf,
    get: (key) => (isFile(fileOf(key)) ? readFileSync(fileOf(key)) : undefined),
    put: (key, content, settings) => writeWhole(fileOf(key), content, settings),
    async putStream(key, chunks) {
      const draft = `${fileOf(key)}.${process.pid}.tmp`;
      mkdirSync(path.dirname(draft), { recursive: true });
      try {
        await writeFile(draft, chunks);
        renameSync(draft, fileOf(key));
      } finally {
        rmSync(draft, { force: true });
      }
    },
    list: (prefix) =>
      (existsSync(fileOf(prefix)) ? readdirSync(fileOf(prefix), { recursive: true, withFileTypes: true }) : [])
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => path.relative(folder, path.join(parentPath, name)).split(path.sep).join('/'))
        .sort(),
    delete(key) {
      rmSync(fileOf(key), { force: true });
      // A folder's name may be a student's, and should not outlast their files.
      for (
        let above = path.posix.dirname(key);
        above !== '.' && isEmpty(fileOf(above));
        above = path.posix.dirname(above)
      )
        rmdirSync(fileOf(above));
    },
  };
}
