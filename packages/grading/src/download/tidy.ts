// Gives a person's files the names that they were meant to have.
import path from 'node:path';
import { quote } from '@ludus/core';
import { decodeText, SOURCE_RULES } from '@ludus/runner';
import { baseName, groupBy, portableName, SubmissionRefused, splitTop } from './item.js';

export interface Loaded {
  readonly name: string;
  readonly content: Buffer;
  /** It came in the person's own zip, where no LMS can have renamed it. */
  readonly zipped: boolean;
}

const LMS_NUMBER = /-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/i;
const COPY_NUMBER = / ?\(\d+\)(?=\.\w+$)/;

/** Adds a sentence to `notes` for each change. */
export function tidy(loaded: readonly Loaded[], numbered: boolean, notes: string[]): Loaded[] {
  const files = unwrapped(loaded, notes);
  const wishes = files.map((file) => ({ file, name: meantName(file, files, numbered) }));
  const rivals = groupBy(wishes, ({ name }) => name.toLowerCase());
  const renamed = wishes.map(({ file, name: wish }) => {
    const name = portableName(rivals.get(wish.toLowerCase())?.length === 1 ? wish : file.name);
    if (name !== file.name) notes.push(`Renamed ${file.name} to ${name}.`);
    return { ...file, name };
  });
  return distinct(renamed, notes);
}

function unwrapped(loaded: readonly Loaded[], notes: string[]): readonly Loaded[] {
  let files = loaded;
  let wrapping = '';
  for (;;) {
    const top = `${splitTop(files[0]?.name ?? '')[0]}/`;
    if (files.length === 0 || !files.every(({ name }) => name.startsWith(top))) break;
    files = files.map((file) => ({ ...file, name: file.name.slice(top.length) }));
    wrapping += top;
  }
  if (wrapping) notes.push(`Took the files out of the folder ${wrapping.slice(0, -1)}.`);
  return files;
}

function meantName(file: Loaded, files: readonly Loaded[], numbered: boolean): string {
  const given = baseName(file.name);
  let name = given.replace(COPY_NUMBER, '');
  if (numbered && !file.zipped) name = name.replace(LMS_NUMBER, '').replace(COPY_NUMBER, '');
  // stage-2.js is the real name if another file asks for it.
  const stem = path.posix.parse(given).name;
  if (name !== given && files.length <= 100 && files.some((other) => mentions(other, file, stem))) name = given;

  const withoutTxt = name.replace(/\.txt$/i, '');
  if (SOURCE_RULES.isCode(withoutTxt)) name = withoutTxt.replace(/\.\w+$/, (extension) => extension.toLowerCase());
  if (name.endsWith('.java')) {
    const declared = javaFileName(file.content);
    if (declared?.toLowerCase() === name.toLowerCase()) name = declared;
  }
  return file.name.slice(0, -given.length) + name;
}

function mentions(reader: Loaded, file: Loaded, stem: string): boolean {
  return reader !== file && SOURCE_RULES.isCode(reader.name) && reader.content.includes(stem);
}

/** The name that Java demands for a file with a public class. */
export function javaFileName(content: Buffer): string | undefined {
  const name = /^public\s+(?:final\s+)?class\s+(\w+)/m.exec(decodeText(content))?.[1];
  return name && `${name}.java`;
}

/** Names that are one name on Windows and macOS are one here too, so that a grade is the same everywhere. */
function distinct(files: readonly Loaded[], notes: string[]): Loaded[] {
  const groups = groupBy(files, ({ name }) => name.toLowerCase());
  return [...groups].map(([key, [file, ...copies]]) => {
    let rival = copies.find((copy) => !copy.content.equals(file.content));
    for (let slash = key.indexOf('/'); slash >= 0; slash = key.indexOf('/', slash + 1))
      rival ??= groups.get(key.slice(0, slash))?.[0];
    if (rival)
      throw new SubmissionRefused(
        'name-clash',
        `${quote(file.name)} and ${quote(rival.name)} cannot both be in one folder. Rename or remove one.`,
      );
    if (copies.length > 0) notes.push(`Left out a second copy of ${file.name}.`);
    return file;
  });
}
