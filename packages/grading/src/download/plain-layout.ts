// One file or folder for each student, named after them.
import path from 'node:path';
import { SOURCE_RULES } from '@ludus/runner';
import type { Unmatched } from '../grade/class.js';
import { groupBy } from '../group-by.js';
import type { Attempt, Sorted } from './attempt.js';
import { isFolder, isOtherArchive, isZip, splitTop, type Item } from './item.js';
import { javaFileName } from './tidy.js';

export function couldBeWork({ name, isLink }: Item): boolean {
  return isLink || name.includes('/') || isZip(name) || isOtherArchive(name) || SOURCE_RULES.isCode(name);
}

export async function readPlain(items: readonly Item[]): Promise<Sorted> {
  const attempts: Attempt[] = [];
  const unmatched: Unmatched[] = items
    .filter((item) => !couldBeWork(item))
    .map(({ name }) => ({ file: name, reason: 'It is not code, a zip or a folder.' }));
  for (const [id, own] of groupBy(items.filter(couldBeWork), ownerOf)) {
    const inFolder = own.filter(({ name }) => name.includes('/'));
    const [first] = inFolder.length > 0 ? [inFolder[0] as Item] : own;
    const label = splitTop(first.name)[0];
    for (const item of own) {
      if (!isFolder(item) && splitTop(item.name)[0] !== label)
        unmatched.push({ file: item.name, reason: `${label} has the same name, and was taken instead.` });
    }
    const files = inFolder.map((item) => ({ ...item, name: splitTop(item.name)[1] }));
    const notes: string[] = [];
    if (files.length === 0) {
      const name = await playerName(first);
      if (name !== label) notes.push(`Renamed ${label} to ${name}.`);
      files.push({ ...first, name });
    }
    attempts.push({ owner: id, label, authors: [{ id, name: id }], items: files, notes, feedbackName: `${id}.html` });
  }
  return { layout: 'folder', attempts, unmatched };
}

function ownerOf({ name }: Item): string {
  return name.includes('/') ? splitTop(name)[0] : name.replace(/(\.tar)?\.\w+$/i, '');
}

/** A student's name need not be one that their language can load. */
async function playerName(item: Item): Promise<string> {
  if (item.isLink || !SOURCE_RULES.isCode(item.name) || /\.json$/i.test(item.name)) return item.name;
  const extension = path.posix.extname(item.name).toLowerCase();
  if (extension !== '.java') return `player${extension}`;
  const content = await item.read(SOURCE_RULES.maxBytes);
  return (content && javaFileName(content)) || 'Player.java';
}
