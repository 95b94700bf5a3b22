import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Database, Value } from '../arena.js';
import { MIGRATIONS } from '../schema.js';

/** "LUDA", in the header of the file. */
const APPLICATION_ID = 0x4c554441;
const MAX_STATEMENTS = 500;

export function databaseFile(folder: string): string {
  return path.join(folder, 'arena.db');
}

export function existingFile(folder: string): string {
  const file = databaseFile(folder);
  if (existsSync(file)) return file;
  throw new InputError(`There is no arena here: ${file} does not exist. Go to the folder that it is started in.`);
}

/** For a command that works beside a running arena. */
export function openExisting(folder: string): ReturnType<typeof openDatabase> {
  return openDatabase(existingFile(folder));
}

/** Keeps a second arena, or a restore, out of the folder. The system lets go of it when a process is killed. */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Sqlite(path.join(folder, 'lock'));
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
    throw new InputError(`An arena is already running with the data in ${folder}. Stop it first.`);
  }
  return () => void lock.close();
}

/** How many migrations the file has had: 0 if it is empty. A foreign, damaged or newer file is refused. */
export function schemaVersion(sqlite: Sqlite.Database, file: string): number {
  let header: { id: number; version: number; tables: number };
  try {
    const sql = `SELECT application_id AS id, user_version AS version, (SELECT count(*) FROM sqlite_master) AS tables
                 FROM pragma_application_id, pragma_user_version`;
    header = sqlite.prepare(sql).get() as typeof header;
  } catch (error) {
    throw new InputError(`${file} is damaged, or is not an arena's database: ${(error as Error).message}.`);
  }
  if (header.tables === 0) return 0;
  if (header.id !== APPLICATION_ID) throw new InputError(`${file} is a database, but not an arena's.`);
  if (header.version > MIGRATIONS.length)
    throw new InputError(
      `${file} was written by a newer Ludus Arena: its format is ${header.version}, and this one reads up to ${MIGRATIONS.length}. Nothing was changed. Update with: npm install @ludus/arena@latest`,
    );
  return header.version;
}

export function openDatabase(file: string): Database & { close(): void } {
  const sqlite = new Sqlite(file, { timeout: 5000 });
  const statements = new LRUCache<string, Sqlite.Statement<unknown[]>>({
    max: MAX_STATEMENTS,
    memoMethod: (sql) => sqlite.prepare(sql),
  });

  function transaction<T>(work: () => T): T {
    const nested = sqlite.inTransaction;
    sqlite.exec(nested ? 'SAVEPOINT part' : 'BEGIN IMMEDIATE');
    try {
      const result = work();
      sqlite.exec(nested ? 'RELEASE part' : 'COMMIT');
      return result;
    } catch (error) {
      // After some errors, such as a full disk, SQLite has rolled back already.
      if (sqlite.inTransaction) sqlite.exec(nested ? 'ROLLBACK TO part; RELEASE part' : 'ROLLBACK');
      throw error;
    }
  }

  try {
    const version = schemaVersion(sqlite, file);
    sqlite.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON',
    );
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < version) continue;
      const stamp = `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${index + 1};`;
      transaction(() => sqlite.exec(stamp + migration));
    }
  } catch (error) {
    sqlite.close();
    throw error;
  }

  const all = <Row>(sql: string, ...values: Value[]): Row[] =>
    statements
      .memo(sql)
      .all(bind(values))
      .map(tidy<Row>);
  return {
    all,
    transaction,
    get<Row>(sql: string, ...values: Value[]) {
      // A statement that writes is committed only when its last row has been read.
      if (!/^\s*SELECT/i.test(sql)) return all<Row>(sql, ...values)[0];
      const row = statements.memo(sql).get(bind(values));
      if (row === undefined) return undefined;
      const { _metadata, ...columns } = row as Record<string, unknown>;
      return columns as Row;
    },
    run(sql, ...values) {
      const { lastInsertRowid, changes } = statements.memo(sql).run(bind(values));
      return { id: Number(lastInsertRowid), changes };
    },
    close() {
      sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      statements.clear();
      sqlite.close();
    },
  };
}

/** libsql binds every number as a real, and ends the process when it meets a boolean. */
function bind(values: readonly Value[]): unknown[] {
  return values.map((value) => {
    if (typeof value === 'boolean') throw new TypeError('SQLite has no booleans. Bind 0 or 1.');
    return Number.isSafeInteger(value) ? BigInt(value as number) : value;
  });
}

/** libsql gives a blob as a Buffer from `get`, but as an ArrayBuffer from `all`. */
function tidy<Row>(found: unknown): Row {
  const row = found as Record<string, unknown>;
  for (const column in row) if (row[column] instanceof ArrayBuffer) row[column] = Buffer.from(row[column]);
  return row as Row;
}
