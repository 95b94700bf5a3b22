// Gives a person's files the names that they were meant to have.
import { quote } from '@ludus/core';
import { decodeText, SOURCE_RULES } from '@ludus/runner';
import { groupBy } from '../group-by.js';
import { baseName, portableName, SubmissionRefused, splitTop } from './item.js';
import { References } from './references.js';

export interface Loaded {
  readonly name: string;
  readonly content: Buffer;
  /** It came in the person's own zip, where no LMS can have renamed it. */
  readonly zipped: boolean;
}

const LMS_NUMBER = /-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/i;
const COPY_NUMBER = / ?\(\d+\)(?=\.\w+$)/;
/** So many files can keep a name because the code asks for it. Each costs a search of all the code. */
const MOST_ASKED = 100;

/** Adds a sentence to `notes` for each change. */
export function tidy(loaded: readonly Loaded[], numbered: boolean, notes: string[]): Loaded[] {
  const references = new References(loaded);
  const wrapping = wrappingOf(loaded, references);
  if (wrapping) notes.push(`Took the files out of the folder ${wrapping.slice(0, -1)}.`);
  const wishes = loaded.map((file, index) => {
    const given = file.name.slice(wrapping.length);
    const wish = portableName(meantName({ ...file, name: given }, numbered));
    // stage-2.js is the real name if another file asks for it.
    const isKept = wish === given || (index < MOST_ASKED && references.namesFile(file.name));
    return { file, given, wish: isKept ? given : wish, isKept };
  });
  const rivals = groupBy(wishes, ({ wish }) => wish.toLowerCase());
  const renamed = wishes.map(({ file, given, wish, isKept }) => {
    const name = isKept || rivals.get(wish.toLowerCase())?.length === 1 ? wish : portableName(given);
    if (name !== given) notes.push(`Renamed ${given} to ${name}.`);
    return { ...file, name };
  });
  return distinct(renamed, notes);
}

/** The folders that all the files lie in, as far as the code does not need them. It is empty, or ends in a slash. */
function wrappingOf(files: readonly Loaded[], references: References): string {
  let wrapping = '';
  for (;;) {
    const next = `${wrapping}${splitTop(files[0]?.name.slice(wrapping.length) ?? '')[0]}/`;
    if (files.length === 0 || !files.every(({ name }) => name.startsWith(next))) return wrapping;
    const inside = files.map(({ name }) => name.slice(next.length));
    if (references.needsFolder(next.slice(0, -1), inside)) return wrapping;
    wrapping = next;
  }
}

function meantName(file: Loaded, numbered: boolean): string {
  const given = baseName(file.name);
  let name = given.replace(COPY_NUMBER, '');
  if (numbered && !file.zipped) name = name.replace(LMS_NUMBER, '').replace(COPY_NUMBER, '');
  const withoutTxt = name.replace(/\.txt$/i, '');
  if (SOURCE_RULES.isCode(withoutTxt)) name = withoutTxt.replace(/\.\w+$/, (extension) => extension.toLowerCase());
  if (name.endsWith('.java')) {
    const declared = javaFileName(file.content);
    if (declared?.toLowerCase() === name.toLowerCase()) name = declared;
  }
  return file.name.slice(0, -given.length) + name;
}

/** The name that Java demands for a file with a public class. */
export function javaFileName(content: Buffer): string | undefined {
  const name = /^public\s+(?:final\s+)?class\s+(\w+)/m.exec(decodeText(content))?.[1];
  return name && `${name}.java`;
}

function distinct(files: readonly Loaded[], notes: string[]): Loaded[] {
  const groups = groupBy(files, ({ name }) => name);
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
