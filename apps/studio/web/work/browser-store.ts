// Work and its history in IndexedDB.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Change, Files, Project, Store } from '../../src/project.js';
import { withChanges } from './files.js';
import type { VersionStore } from './history.js';
import type { Version } from './thinning.js';
import { FORMAT, NEWER_FORMAT, withStarter, type WorkRecord } from './work-record.js';

interface Schema extends DBSchema {
  work: { key: string; value: WorkRecord };
  versions: { key: [project: string, id: string]; value: Version & { format: number } };
}

const DATABASE = 'ludus-studio';
const REFUSED = 'This browser will not store anything for this page.';
const REASONS: Readonly<Record<string, string>> = {
  QuotaExceededError: 'This browser has no room left to store your work.',
  VersionError: NEWER_FORMAT,
};

export class BrowserStore implements Store {
  private database: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(private readonly project: Pick<Project, 'key' | 'starter'>) {}

  readonly versions: VersionStore = {
    read: () =>
      this.use(async (database) => {
        const { key } = this.project;
        const all = await database.getAll('versions', IDBKeyRange.bound([key], [key, []]));
        return all.filter(({ format }) => format === FORMAT);
      }),
    write: (added, removedIds) =>
      this.use(async (database) => {
        const { key } = this.project;
        const { store, done } = database.transaction('versions', 'readwrite');
        await Promise.all([
          done,
          ...removedIds.map((id) => store.delete([key, id])),
          ...added.map((version) => store.put({ ...version, format: FORMAT }, [key, version.id])),
        ]);
      }),
  };

  async read(): Promise<Files> {
    return (await this.update((record) => record)).files;
  }

  async write(changes: readonly Change[]): Promise<Files> {
    return (await this.update((record) => ({ ...record, files: withChanges(record.files, changes) }))).files;
  }

  /** One transaction, so no other tab comes between the reading and the writing. */
  update(change: (record: WorkRecord) => WorkRecord): Promise<WorkRecord> {
    const { key, starter } = this.project;
    return this.use(async (database) => {
      const { store, done } = database.transaction('work', 'readwrite');
      const replace = async (): Promise<WorkRecord> => {
        const before = await store.get(key);
        const after = change(withStarter(before, starter));
        if (after !== before) await store.put(after, key);
        return after;
      };
      return (await Promise.all([replace(), done]))[0];
    });
  }

  private async use<T>(task: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    try {
      return await task(await (this.database ??= this.open()));
    } catch (error) {
      this.close();
      const { name = '', message } = Object(error) as Partial<Error>;
      throw new Error(message === NEWER_FORMAT ? message : (REASONS[name] ?? REFUSED), { cause: error });
    }
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    return openDB<Schema>(DATABASE, 1, {
      upgrade(database) {
        database.createObjectStore('work');
        database.createObjectStore('versions');
      },
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
  }

  private close(): void {
    void this.database?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.database = undefined;
  }
}
