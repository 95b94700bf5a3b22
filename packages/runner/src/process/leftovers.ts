import { lstatSync, statfsSync } from 'node:fs';
import path from 'node:path';
import { read, unlessGone } from '../system/kernel-files.js';
import { PLACES, SANDBOX_ENV } from '../system/sandbox.js';
import type { WorkingCopy } from './working-copy.js';

const SCRATCH = SANDBOX_ENV.LUDUS_SCRATCH;

/** Tells from outside a sandbox whether a match has left anything in it. The kit's word is the player's, and not enough. */
export class Leftovers {
  /** Each file system that the player can write to. */
  readonly scratch: readonly string[];
  private readonly root: string;
  private readonly watched: readonly string[];
  private readonly untouched: string;

  /** Made before the first request. `first` is the sandbox's first process, and `mounted` are the paths that it shows. */
  constructor(
    private readonly first: number,
    mounted: readonly string[],
    private readonly copy?: WorkingCopy,
  ) {
    this.root = `/proc/${first}/root`;
    const spaces = [SCRATCH, PLACES.sharedMemory, ...(copy ? [PLACES.work] : [])];
    const copied = copy?.names.map((name) => path.join(PLACES.work, name)) ?? [];
    this.scratch = spaces.map((folder) => this.root + folder);
    this.watched = [...new Set([...spaces, ...mounted.flatMap(foldersAbove), ...copied])].map(
      (file) => this.root + file,
    );
    this.untouched = this.describeScratch();
  }

  get found(): boolean {
    // The first process adopts whatever has lost its parent.
    const children = read(`/proc/${this.first}/task/${this.first}/children`).trim().split(' ');
    if (children.length > 1 || this.describeScratch() !== this.untouched) return true;
    return this.copy?.hasSameContent(this.root + PLACES.work) === false;
  }

  /** No change to a folder, be it only to its dates or attributes, leaves its ctime as it was. */
  private describeScratch(): string {
    const changed = this.watched
      .map((file) => unlessGone(() => lstatSync(file)))
      .map((stats) => [stats?.ctimeMs, stats?.size]);
    return [...this.scratch.map((folder) => unlessGone(() => statfsSync(folder).ffree)), ...changed].join();
  }
}

/** The folders that bubblewrap makes in the scratch space to mount this path. They can be written to. */
function foldersAbove(file: string): string[] {
  const parent = path.dirname(file);
  return parent.startsWith(`${SCRATCH}/`) ? [parent, ...foldersAbove(parent)] : [];
}
