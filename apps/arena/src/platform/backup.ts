// A backup is a SQLite file: the whole database as it stood at one moment.
import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '@ludus/core';
import Sqlite from 'libsql';
import AsyncSqlite from 'libsql/promise';
import { databaseFile, existingFile, lockFolder, schemaVersion } from './database.js';

/** For a file's name, on every system. */
export function timeStamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-');
}

/** Works beside a running arena, and holds up neither its pages nor its writing. */
export async function backUp(folder: string, target: string): Promise<void> {
  const source = existingFile(folder);
  if (existsSync(target)) throw new InputError(`${target} exists already. Give the backup a new name.`);
  if (!existsSync(path.dirname(target))) throw new InputError(`There is no folder ${path.dirname(target)}.`);
  renameSync(await copyBeside(source, target), target);
}

/** Gives the name under which the replaced database was kept, if there was one. */
export async function restore(folder: string, backup: string): Promise<string | undefined> {
  checkBackup(backup);
  const unlock = lockFolder(folder);
  try {
    const target = databaseFile(folder);
    const copy = await copyBeside(backup, target);
    const kept = path.join(folder, `before-restore-${timeStamp()}.db`);
    // After a kill the newest writes are in the -wal file, which belongs with the old database and would spoil the new.
    for (const ending of ['', '-wal', '-shm'])
      if (existsSync(target + ending)) renameSync(target + ending, kept + ending);
    renameSync(copy, target);
    return existsSync(kept) ? kept : undefined;
  } finally {
    unlock();
  }
}

function checkBackup(file: string): void {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new InputError(`There is no file ${file}.`);
  const sqlite = new Sqlite(path.resolve(file));
  try {
    if (schemaVersion(sqlite, file) === 0) throw new InputError(`${file} is empty, so it is not a backup.`);
    if (!isWhole(sqlite)) throw new InputError(`${file} is damaged. Nothing was changed. Try an earlier backup.`);
  } finally {
    sqlite.close();
  }
}

function isWhole(sqlite: Sqlite.Database): boolean {
  try {
    return (sqlite.prepare('PRAGMA integrity_check(1)').get() as { integrity_check: string }).integrity_check === 'ok';
  } catch {
    return false;
  }
}

/** Under another name, so that a copy that was cut short is never taken for a whole one. */
async function copyBeside(source: string, target: string): Promise<string> {
  const partial = path.resolve(`${target}.${process.pid}.partial`);
  await writeFile(partial, '', { mode: 0o600 });
  const sqlite = new AsyncSqlite(path.resolve(source), { timeout: 5000 });
  try {
    await sqlite.exec(`VACUUM INTO '${partial.replaceAll("'", "''")}'`);
    const file = await open(partial, 'r+');
    await file.sync().finally(() => file.close());
    return partial;
  } catch (error) {
    rmSync(partial, { force: true });
    throw new InputError(`Cannot copy ${source} to ${target}: ${(error as Error).message}.`);
  } finally {
    sqlite.close();
  }
}
