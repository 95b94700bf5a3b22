import { existsSync, readFileSync } from 'node:fs';
import { InputError } from '@ludus/core';
import { folderOf, readCourseZip, stageCodeHash } from '@ludus/grading';
import { existingFile, openDatabase } from './database.js';

/** Lets the stages in a course's zip run inside the server, exactly as they are now. It gives their files' names. */
export async function trustStages(folder: string, zip: string): Promise<string[]> {
  const source = existingFile(folder);
  if (!existsSync(zip)) throw new InputError(`There is no file ${zip}.`);
  const { files } = await readCourseZip(readFileSync(zip), zip);
  const names = [...folderOf(files).filesIn('stages').keys()];
  if (names.length === 0) throw new InputError(`${zip} has no stages of its own, so there is nothing to trust.`);
  const db = openDatabase(source);
  try {
    db.run('INSERT OR IGNORE INTO trusted_stages VALUES (?)', stageCodeHash(files));
  } finally {
    db.close();
  }
  return names.map((name) => `stages/${name}`);
}
