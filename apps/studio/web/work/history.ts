// Earlier versions of the work. They are held in memory too, so History works where nothing can be stored.
import type { Files } from '../../src/project.js';
import { sameFiles } from './files.js';
import { thinned, type Version } from './thinning.js';
import { within } from './waiting.js';

export interface VersionStore {
  read(): Promise<Version[]>;
  write(added: readonly Version[], removedIds: readonly string[]): Promise<void>;
}

const PATIENCE_MS = 3000;

export class History {
  /** The newest first. */
  versions: readonly Version[] = [];
  /** False while the browser will not store them. */
  isStored = true;
  private readonly added = new Map<string, Version>();
  private readonly removed = new Set<string>();
  private readonly unsavedId = newId();
  private queue: Promise<void> = Promise.resolve();

  constructor(private readonly store: VersionStore) {}

  keep(files: Files, label?: string): void {
    const newest = this.versions.find(({ isUnsaved }) => !isUnsaved);
    if (newest && sameFiles(newest.files, files)) {
      if (label === undefined || label === newest.label) return;
      if (newest.label === undefined) this.remove(newest.id);
    }
    this.put({ id: newId(), time: this.nextTime(), label, files });
  }

  /** One version follows the changes that cannot be saved, and goes when there are none. */
  keepUnsaved(files: Files | undefined): void {
    const last = this.versions.find(({ id }) => id === this.unsavedId);
    if (files === last?.files) return;
    if (files)
      return this.put({ id: this.unsavedId, time: this.nextTime(), label: 'Not saved', isUnsaved: true, files });
    this.remove(this.unsavedId);
    void this.flush();
  }

  /** Whether an earlier page left changes that these files lack. Each is reported once. */
  takeUnsaved(files: Files): boolean {
    const left = this.versions.filter(({ id, isUnsaved }) => isUnsaved && id !== this.unsavedId);
    const lost = left.filter((version) => !sameFiles(version.files, files));
    for (const { id } of left) this.remove(id);
    for (const version of lost) this.put({ ...version, isUnsaved: false });
    void this.flush();
    return lost.length > 0;
  }

  /** Reads the stored versions, which other tabs add to. */
  load(): Promise<void> {
    return this.inTurn(async () => {
      const stored = (await this.store.read()).filter(({ id }) => !this.added.has(id) && !this.removed.has(id));
      this.versions = newestFirst([...stored, ...this.added.values()]);
    });
  }

  flush(): Promise<void> {
    return this.inTurn(async () => {
      const [added, removed] = [[...this.added.values()], [...this.removed]];
      if (added.length + removed.length === 0) return;
      await this.store.write(added, removed);
      for (const version of added) if (this.added.get(version.id) === version) this.added.delete(version.id);
      for (const id of removed) this.removed.delete(id);
    });
  }

  private put(version: Version): void {
    this.added.set(version.id, version);
    this.removed.delete(version.id);
    this.versions = newestFirst([version, ...this.versions.filter(({ id }) => id !== version.id)]);
    const kept = new Set(thinned(this.versions, Date.now()));
    for (const other of this.versions) if (!kept.has(other)) this.remove(other.id);
    void this.flush();
  }

  private remove(id: string): void {
    this.added.delete(id);
    this.removed.add(id);
    this.versions = this.versions.filter((version) => version.id !== id);
  }

  /** Versions stay in order even within a millisecond, or if the clock is set back. */
  private nextTime(): number {
    return Math.max(Date.now(), (this.versions[0]?.time ?? 0) + 1);
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue
      .then(() => within(PATIENCE_MS, task(), 'The history does not answer.'))
      .then(
        () => void (this.isStored = this.added.size === 0 || this.isStored),
        () => void (this.isStored = false),
      ));
  }
}

function newestFirst(versions: Version[]): Version[] {
  return versions.sort((a, b) => b.time - a.time);
}

/** `crypto.randomUUID` needs a secure context. */
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
