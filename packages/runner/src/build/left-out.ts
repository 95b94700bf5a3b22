// Files that a player finds in its author's folder, and would not find in grading.
import { statSync } from 'node:fs';
import path from 'node:path';
import { LANGUAGES } from '../languages/index.js';
import { LAUNCHER } from '../languages/java/java.js';
import type { Source } from '../languages/language.js';
import { isIgnored } from '../portable/file-names.js';
import { countLineEndings, decodeText } from '../system/text.js';

const MOST_NAMES = 5000;
const MOST_WARNINGS = 5;
const QUOTED_NAME = /(["'`])([\p{L}\w./\\:][\p{L}\w ./\\:-]{0,240})\1/gu;
/** What the sandbox has as well, and names such as "." and "/" that are only parts of a path. */
const EVERYWHERE = /^\/(dev|proc|usr|bin|tmp\/?$)|^[./]*$/;

/** One warning for each file or folder that the code names in quotes, that is there, and that is not handed in. */
export function leftOutWarnings({ root, entry, files }: Omit<Source, 'language' | 'hash'>): string[] {
  const kept = new Set([...files.keys()].flatMap(withFolders).map((name) => name.toLowerCase()));
  const warnings = new Map<string, string>();
  const tried = new Set<string>();
  for (const [file, content] of files) {
    const name = path.posix.basename(file).toLowerCase();
    if (file === LAUNCHER || !LANGUAGES.some((language) => language.owns(name))) continue;
    const text = decodeText(content);
    for (const { 2: quoted = '', index } of text.matchAll(QUOTED_NAME)) {
      const written = quoted.replace(/\\+/g, '/');
      if (EVERYWHERE.test(written) || tried.has(written) || tried.size >= MOST_NAMES) continue;
      tried.add(written);
      const places = path.isAbsolute(written)
        ? [written]
        : ['.', path.posix.dirname(entry)].flatMap((folder) => withFolder(path.posix.join(folder, written)));
      const lost = places.find((place) => !kept.has(place.toLowerCase()) && isThere(root, place));
      if (lost === undefined || warnings.has(lost)) continue;
      const line = countLineEndings(text.slice(0, index)) + 1;
      warnings.set(
        lost,
        `Line ${line} of ${file} names ${lost}, which is left out when you hand in. If your player needs it, it works on this computer, but fails when it is graded. ${cureFor(root, lost)}`,
      );
      if (warnings.size === MOST_WARNINGS) return [...warnings.values()];
    }
  }
  return [...warnings.values()];
}

function withFolders(name: string): string[] {
  return name.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
}

/** A file that the player is going to make still needs its folder. */
function withFolder(place: string): string[] {
  return [place.replace(/\/$/, ''), path.posix.dirname(place)].filter((name) => !EVERYWHERE.test(name));
}

function isThere(root: string, place: string): boolean {
  try {
    const stats = statSync(path.resolve(root, place));
    return stats.isFile() || (stats.isDirectory() && !path.isAbsolute(place));
  } catch {
    return false;
  }
}

function cureFor(root: string, place: string): string {
  if (path.isAbsolute(place) || place.startsWith('../'))
    return "Copy it into your player's folder, and use its name alone.";
  const ignored = place.split('/').find(isIgnored);
  if (ignored?.startsWith('.')) return `Rename ${ignored}, so that it does not begin with a dot.`;
  if (ignored !== undefined) return `Give ${ignored} another name or ending, such as .dat.`;
  return statSync(path.join(root, place)).isDirectory()
    ? "Put a file in it and hand in your player's whole folder, or have your code make it."
    : "Make sure that it is a file and not a link, and give Ludus your player's whole folder.";
}
