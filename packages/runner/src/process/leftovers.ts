import { statfsSync, statSync } from 'node:fs';
import path from 'node:path';
import { read, unlessGone } from '../system/kernel-files.js';
import { PLACES, SANDBOX_ENV } from '../system/sandbox.js';
import type { WorkingCopy } from './working-copy.js';

const SCRATCH = SANDBOX_ENV.LUDUS_SCRATCH;

/** Tells from outside a sandbox whether a match has left anything in it. The kit's word is the player's, and not enough. */
export class Leftovers {
  /** Each file system that the player can write to. */
  readonly scratch: readonly string[];
  private readonly folders: readonly string[];
  private readonly untouched: string;
  private readonly hasCopyChanged: (() => boolean) | undefined;

  /** Made before the first request. `first` is the sandbox's first process, and `mounted` are the paths that it shows. */
  constructor(
    private readonly first: number,
    mounted: readonly string[],
    copy?: WorkingCopy,
  ) {
    const root = `/proc/${first}/root`;
    const spaces = [SCRATCH, PLACES.sharedMemory, ...(copy ? [PLACES.work] : [])];
    this.scratch = spaces.map((folder) => root + folder);
    this.folders = [...new Set([...spaces, ...mounted.flatMap(foldersAbove)])].map((folder) => root + folder);
    this.untouched = this.describeScratch();
    this.hasCopyChanged = copy?.watch(root + PLACES.work);
  }

  get found(): boolean {
    // The first process adopts whatever has lost its parent.
    const children = read(`/proc/${this.first}/task/${this.first}/children`).trim().split(' ');
    return children.length > 1 || this.describeScratch() !== this.untouched || (this.hasCopyChanged?.() ?? false);
  }

  /** No change to a folder, be it only to its dates or attributes, leaves its ctime as it was. */
  private describeScratch(): string {
    const changed = this.folders.map((folder) => unlessGone(() => statSync(folder).ctimeMs));
    return [...this.scratch.map((folder) => unlessGone(() => statfsSync(folder).ffree)), ...changed].join();
  }
}

/** The folders that bubblewrap makes in the scratch space to mount this path. They can be written to. */
function foldersAbove(file: string): string[] {
  const parent = path.dirname(file);
  return parent.startsWith(`${SCRATCH}/`) ? [parent, ...foldersAbove(parent)] : [];
}
