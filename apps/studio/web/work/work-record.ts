// What the browser stores of one project, besides its history.
import type { Files } from '../../src/project.js';
import { namesIn, textIn, withText } from './files.js';

/** Raise it when an older studio would misread or damage what is stored. */
export const FORMAT = 1;
export const NEWER_FORMAT =
  'A newer studio has saved your work in this browser. Open the newest studio file to go on with it.';

export interface WorkRecord {
  readonly format: number;
  readonly files: Files;
  /** The starter's files that the student has been given. One that they then delete stays deleted. */
  readonly offered: readonly string[];
  readonly folder?: RememberedFolder;
}

export interface RememberedFolder {
  readonly handle: FileSystemDirectoryHandle;
  /** What it held when `files` last agreed with it. */
  readonly base: Files;
}

/** The same record, unless the starter has files that are new. */
export function withStarter(record: WorkRecord | undefined, starter: Files): WorkRecord {
  if (record === undefined) return { format: FORMAT, files: starter, offered: Object.keys(starter) };
  if (record.format !== FORMAT) throw new Error(NEWER_FORMAT);
  const added = Object.entries(starter).filter(([name]) => !record.offered.includes(name));
  if (added.length === 0) return record;
  const offered = [...record.offered, ...added.map(([name]) => name)];
  return { ...record, files: { ...Object.fromEntries(added), ...record.files }, offered };
}

/**
 * Copies what the folder holds. A file that a tab without the folder has changed stays, to be merged when the folder is
 * next opened. `taken` is what this tab brought to the folder, and so has merged already.
 */
export function withFolderCopy(record: WorkRecord, inFolder: Files, taken: Files): WorkRecord {
  if (!record.folder) return record;
  let [files, base] = [record.files, record.folder.base];
  for (const name of namesIn(files, base, inFolder)) {
    if (![base, taken, inFolder].some((known) => textIn(known, name) === textIn(files, name))) continue;
    files = withText(files, name, textIn(inFolder, name));
    base = withText(base, name, textIn(inFolder, name));
  }
  return { ...record, files, folder: { ...record.folder, base } };
}
