import path from 'node:path';
import type { Source } from '../languages/language.js';
import type { Program } from '../portable/types.js';
import { inNameOrder, type PlayerFiles } from '../system/player-files.js';
import { decodeText } from '../system/text.js';
import { hashSource, sourceOf } from './source.js';

/** Given the name of a player's main file: the files that a course puts beside it, in place of the player's own. */
export type ProvidedFiles = (entry: string) => PlayerFiles;

/** A source whose files may be in memory alone. */
export type Found = Omit<Source, 'root'> & { readonly root?: string } & Pick<Program, 'restored'>;

/** A source that has them all as they were given stays as it is, in its own folder. */
export function withProvided(source: Found, provided: ProvidedFiles): Found {
  const { language, entry } = source;
  const files = new Map(source.files);
  const restored: string[] = [];
  for (const [given, content] of provided(entry)) {
    const name = path.posix.join(path.posix.dirname(entry), given);
    const own = files.get(name);
    if (name === entry || (own && isSame(own, content))) continue;
    if (own) restored.push(name);
    files.set(name, content);
  }
  if (restored.length === 0 && files.size === source.files.size) return source;
  const sorted = inNameOrder(files);
  return { language, entry, files: sorted, hash: hashSource(sorted), ...(restored.length > 0 && { restored }) };
}

/** The files of a player that is known to build, as they are built. */
export function filesWithProvided(files: PlayerFiles, provided: ProvidedFiles): PlayerFiles {
  return withProvided(sourceOf(files), provided).files;
}

/** An editor, or git, may have saved the same text in its own way. */
function isSame(one: Uint8Array, other: Uint8Array): boolean {
  if (Buffer.compare(one, other) === 0) return true;
  const textOf = (content: Uint8Array): string => decodeText(content).replace(/\r\n?/g, '\n').trimEnd();
  return !other.includes(0) && textOf(one) === textOf(other);
}
