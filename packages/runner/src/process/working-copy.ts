// The copy of its own folder in which an isolated player runs, and which goes when its process ends.
import { closeSync, constants, lstatSync, openSync, readdirSync, readFileSync, readSync, type Stats } from 'node:fs';
import path from 'node:path';
import { unlessGone } from '../system/kernel-files.js';

/** A player's own files are well under this. Only what its own build command makes can be more. */
const MOST_BYTES = 64 * 2 ** 20;
const PAGE_BYTES = 4096;

export class WorkingCopy {
  /** What the copy takes in memory, which is not the player's doing. */
  readonly bytes: number;

  private constructor(
    private readonly original: string,
    private readonly items: ReadonlyMap<string, Stats>,
  ) {
    const files = [...items.values()].filter((stats) => stats.isFile());
    this.bytes = files.reduce((sum, { size }) => sum + Math.ceil(size / PAGE_BYTES) * PAGE_BYTES, 0);
  }

  /** Undefined for a folder that is too large to copy for each process, or whose names are not text. */
  static of(original: string): WorkingCopy | undefined {
    const items = new Map<string, Stats>();
    const folders = ['.'];
    for (const folder of folders) {
      for (const name of readdirSync(path.join(original, folder)).map((name) => path.join(folder, name))) {
        const stats = lstatSync(path.join(original, name), { throwIfNoEntry: false });
        if (!stats) return undefined;
        items.set(name, stats);
        if (stats.isDirectory()) folders.push(name);
      }
    }
    const copy = new WorkingCopy(original, items);
    return copy.bytes <= MOST_BYTES ? copy : undefined;
  }

  /** Looks at the copy that has been made at `place`. The result tells whether it has changed since. */
  watch(place: string): () => boolean {
    const describe = (): string =>
      ['.', ...this.items.keys()]
        .map((name) => unlessGone(() => lstatSync(path.join(place, name))))
        .map((stats) => [stats?.ctimeMs, stats?.size])
        .join();
    const untouched = describe();
    return () => describe() !== untouched || !this.hasSameContent(place);
  }

  /** A write through a mapping leaves a file's times as they were, so only its content shows it. */
  private hasSameContent(copy: string): boolean {
    return [...this.items].every(
      ([name, stats]) =>
        !stats.isFile() ||
        unlessGone(() => beginsWith(path.join(copy, name), readFileSync(path.join(this.original, name)))),
    );
  }
}

/** The player may have put a link or a pipe in the file's place. */
function beginsWith(file: string, content: Buffer): boolean {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const found = Buffer.allocUnsafe(content.length);
    return readSync(descriptor, found, 0, found.length, 0) === found.length && found.equals(content);
  } finally {
    closeSync(descriptor);
  }
}
