// A player's folder, as the page edits it.
import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, quote } from '@ludus/core';
import { listFiles, readFiles, SOURCE_RULES, watchFiles, type PlayerFiles } from '@ludus/runner';
import { EDITED, MAX_FILE_BYTES } from '../edited-files.js';
import type { Change, Files, Store } from '../project.js';
import { textsOf } from '../studio-data.js';

export class Folder implements Store {
  /** `isGiven` says which files Ludus or the course has put there, which are not the student's to change. */
  constructor(
    readonly root: string,
    private readonly isGiven: (name: string) => boolean,
  ) {}

  async read(): Promise<Files> {
    return textsOf(readFiles(this.root, this.names()));
  }

  async write(changes: readonly Change[]): Promise<Files> {
    const now = await this.read();
    for (const { name, base, text } of changes) {
      const file = this.placeOf(name);
      const isUnseen = !Object.hasOwn(now, name) && existsSync(file);
      if (isUnseen) throw new InputError(`There is already a file ${name}, which the studio cannot show.`);
      if ((Object.hasOwn(now, name) ? now[name] : null) !== base) continue;
      if (text === null) rmSync(file, { force: true });
      else save(file, text);
    }
    return this.read();
  }

  /** The result stops it. */
  watch(onChange: () => void): () => void {
    return watchFiles(this.root, () => this.names(), onChange);
  }

  /** All of the player, with these texts in place of those that are edited. Where they are the same, the disk's bytes stay. */
  withTexts(files: Files): PlayerFiles {
    const all = new Map(readFiles(this.root));
    const saved = textsOf(
      new Map(this.names().flatMap((name) => (all.has(name) ? [[name, all.get(name) as Uint8Array]] : []))),
    );
    for (const name of Object.keys(saved)) if (!Object.hasOwn(files, name)) all.delete(name);
    for (const [name, text] of Object.entries(files))
      if (saved[name] !== text && this.mayEdit(name)) all.set(name, Buffer.from(text));
    return new Map([...all].sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  private names(): string[] {
    const isSmall = (name: string): boolean =>
      (statSync(path.join(this.root, name), { throwIfNoEntry: false })?.size ?? Infinity) <= MAX_FILE_BYTES;
    return listFiles(this.root).filter((name) => this.mayEdit(name) && isSmall(name));
  }

  private mayEdit(name: string): boolean {
    const isPlain = (part: string): boolean => /^[^\\:]+$/.test(part) && !SOURCE_RULES.ignores(part);
    return EDITED.test(name) && name.split('/').every(isPlain) && !this.isGiven(name);
  }

  private placeOf(name: string): string {
    const places = name.split('/').map((_, depth, parts) => path.join(this.root, ...parts.slice(0, depth + 1)));
    if (!this.mayEdit(name) || places.some((place) => lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()))
      throw new InputError(`${quote(name)} cannot be the name of one of your files.`);
    return path.join(this.root, name);
  }
}

/** The file appears whole or not at all, and keeps its line endings and its permissions. */
function save(file: string, text: string): void {
  const before = statSync(file, { throwIfNoEntry: false });
  const hasReturns = before !== undefined && readFileSync(file).includes('\r\n');
  const draft = path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}`);
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    writeFileSync(draft, hasReturns ? text.replaceAll('\n', '\r\n') : text, { mode: before?.mode });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
