import path from 'node:path';
import { SOURCE_RULES } from '@ludus/runner';

/** A file in a zip, a folder or an upload, not yet read. */
export interface Item {
  /** With forward slashes, and one at the end for a folder. It may lead anywhere: see `escapes`. */
  readonly name: string;
  /** A link, a pipe or a device. */
  readonly isLink: boolean;
  /** The content, or undefined if there is more than `most` bytes of it. */
  read(most: number): Promise<Buffer | undefined>;
}

/** Work that cannot be taken, by the student's doing. Any other error is ours. */
export class SubmissionRefused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const baseName = (name: string): string => path.posix.basename(name);
export const isFolder = (item: Item): boolean => item.name === '' || item.name.endsWith('/');
export const isZip = (name: string): boolean => /\.zip$/i.test(name);
export const isOtherArchive = (name: string): boolean => /\.(rar|7z|tar|tgz|gz|bz2|xz|zst)$/i.test(name);
/** A file that is only compressed, such as `table.txt.gz`, is none: it may be the player's data. */
export const isBundle = (name: string): boolean => /\.(zip|rar|7z|tgz|tar(\.\w+)?)$/i.test(name);
export const escapes = (name: string): boolean => /^\/|^[a-z]:\/|(^|\/)\.\.(\/|$)|\0/i.test(name);

export function isPlayerName(name: string): boolean {
  return /^(ludus-player|player|bot|index|main)\.\w+$/i.test(name) && SOURCE_RULES.isCode(name);
}

/** Whether a file or folder of this name is left by tools or by the course, and is no part of anybody's work. */
export function isLitter(name: string): boolean {
  if (/^(thumbs\.db|desktop\.ini)$/i.test(name)) return true;
  return SOURCE_RULES.ignores(name) && (!isBundle(name) || name.startsWith('.'));
}

/** One spelling of a path, whichever system wrote it. */
export function normalName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\\/]+/g, '/')
    .replace(/(?<=^|\/)(\.\/)+/g, '');
}

/** A path that Windows can hold too. */
export function portableName(name: string): string {
  return name
    .split('/')
    .map((part) =>
      part.replace(/[<>:"|?*\\\p{Cc}]|[. ]$/gu, '_').replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_'),
    )
    .join('/');
}

/** A path's first part, and the rest. */
export function splitTop(name: string): [top: string, rest: string] {
  const slash = name.indexOf('/');
  return slash < 0 ? [name, ''] : [name.slice(0, slash), name.slice(slash + 1)];
}
