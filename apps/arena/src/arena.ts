import type { MatchPool } from '@ludus/runner';

export type Value = string | number | Uint8Array | null;

/** SQLite, synchronously. A statement that returns has been written to the disk. Times are milliseconds since 1970. */
export interface Database {
  get<Row>(sql: string, ...values: Value[]): Row | undefined;
  all<Row>(sql: string, ...values: Value[]): Row[];
  run(sql: string, ...values: Value[]): { readonly id: number; readonly changes: number };
  transaction<T>(work: () => T): T;
}

export interface Log {
  info(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/** What every part of a running arena shares. */
export interface Arena {
  readonly db: Database;
  readonly pool: MatchPool;
  readonly log: Log;
  /** Where people reach it, with no slash at the end. */
  readonly origin: string;
  /** For what can be made again. The database alone is the data, so that a backup of it is whole. */
  readonly scratch: string;
  /** Holds this arena's builds of players, and nobody else's. Without it, they are in the machine's usual cache. */
  readonly cache?: string;
  /** Aborted when the arena is shutting down. */
  readonly stopping: AbortSignal;
}
