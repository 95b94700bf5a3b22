// Turns what one person handed in into a folder that holds a player.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { listOf, quote, shorten } from '@ludus/core';
import { SOURCE_RULES } from '@ludus/runner';
import type { Submission } from '../grade/class.js';
import { listFolder } from './folder.js';
import {
  baseName,
  escapes,
  isFolder,
  isLitter,
  isOtherArchive,
  isPlayerName,
  isZip,
  normalName,
  Refusal,
  type Item,
} from './item.js';
import { tidy, type Loaded } from './tidy.js';
import { openZip, type ZipProblem } from './zip.js';

// Zips may be larger than players, since people zip their node_modules too.
const MAX_ZIP_BYTES = 100_000_000;
const MAX_ZIP_ENTRIES = 50_000;
const MAX_ZIPS = 20;
const MAX_ZIP_DEPTH = 3;
const MAX_PATH_BYTES = 240;
const ADVICE = 'Hand in only the player and the files that it needs.';

type Outcome = Pick<Submission, 'tidied' | 'refused'>;

/** Writes one person's files, or the content of their zip, into `folder`. If they are refused, it is left empty. */
export function unpackUpload(
  files: readonly { name: string; content: Uint8Array }[],
  folder: string,
): Promise<Outcome> {
  const items = files.map(({ name, content }) => ({
    name: normalName(name),
    isLink: false,
    read: async (most: number) => (content.length > most ? undefined : Buffer.from(content)),
  }));
  return unpack(items, folder, false);
}

/** The same, for files that lie in the folder `upload`. */
export function unpackFolder(upload: string, folder: string): Promise<Outcome> {
  return unpack(listFolder(upload, folder), folder, false);
}

/** With `numbered`, the LMS may have put a number after the name of a file that was handed in again. */
export async function unpack(items: readonly Item[], folder: string, numbered: boolean): Promise<Outcome> {
  mkdirSync(folder, { recursive: true });
  const haul = new Haul();
  let files: readonly Loaded[];
  try {
    await haul.take(items, '', 0);
    if (haul.files.every((file) => file.content.length === 0)) throw empty(haul);
    files = tidy(haul.files, numbered, haul.notes);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { tidied: haul.sentences(), refused: { code: error.code, message: error.message } };
  }
  for (const { name, content } of files) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
  return { tidied: haul.sentences() };
}

/** One person's files, read within limits that all their zips share. */
class Haul {
  readonly files: Loaded[] = [];
  readonly notes: string[] = [];
  readonly litter = new Set<string>();
  private bytes = 0;
  private zipBytes = 0;
  private zipEntries = 0;
  private zips = 0;

  sentences(): string[] {
    return this.litter.size === 0 ? this.notes : [...this.notes, `Left out ${some(this.litter)}.`];
  }

  async take(items: readonly Item[], prefix: string, depth: number): Promise<void> {
    const wanted = items.filter((item) => this.wants(item));
    const archives = wanted.filter(({ name }) => isZip(name) || isOtherArchive(name));
    const loose = wanted.filter(({ name }) => !isZip(name) && !isOtherArchive(name));
    if (this.files.length + loose.length > SOURCE_RULES.maxFiles)
      throw new Refusal('too-many-files', `There are more than ${SOURCE_RULES.maxFiles} files. ${ADVICE}`);
    for (const item of loose) {
      const name = prefix + item.name;
      if (Buffer.byteLength(name) > MAX_PATH_BYTES)
        throw new Refusal('long-path', `The path ${quote(name)} is longer than ${MAX_PATH_BYTES} bytes. Shorten it.`);
      const content = await item.read(SOURCE_RULES.maxBytes - this.bytes);
      if (!content) throw tooLarge('files', item, SOURCE_RULES.maxBytes);
      this.bytes += content.length;
      this.files.push({ name, content, zipped: depth > 0 });
    }

    const hasPlayer = loose.some(({ name }) => isPlayerName(baseName(name)));
    const hasCode = loose.some(({ name }) => SOURCE_RULES.isCode(name));
    const zips = hasPlayer ? [] : archives.filter(({ name }) => isZip(name));
    if (archives[0] && !hasCode && zips.length === 0) throw notZip(archives[0].name);
    for (const { name } of archives) if (hasPlayer || !isZip(name)) this.litter.add(name);
    for (const zip of zips) {
      const folder = zips.length === 1 && loose.length === 0 ? '' : `${zip.name.slice(0, -'.zip'.length)}/`;
      await this.open(zip, prefix + folder, depth + 1);
    }
  }

  private wants(item: Item): boolean {
    if (escapes(item.name))
      throw new Refusal(
        'unsafe-path',
        `The path ${quote(item.name)} leads out of the submission. Zip the player's own folder.`,
      );
    const litter = item.name.split('/').find(isLitter);
    if (litter !== undefined) this.litter.add(litter);
    if (litter !== undefined || isFolder(item)) return false;
    if (item.isLink) throw new Refusal('link', `${quote(item.name)} is a link, not a file. Hand in the file itself.`);
    return true;
  }

  private async open(item: Item, prefix: string, depth: number): Promise<void> {
    if (depth > MAX_ZIP_DEPTH)
      throw new Refusal(
        'too-deep',
        `There are zips inside zips, more than ${MAX_ZIP_DEPTH} deep. Zip the player once.`,
      );
    if (++this.zips > MAX_ZIPS) throw new Refusal('too-many-files', `There are more than ${MAX_ZIPS} zips. ${ADVICE}`);
    const content = await item.read(MAX_ZIP_BYTES - this.zipBytes);
    if (!content) throw tooLarge('zips', item, MAX_ZIP_BYTES);
    if (content.length === 0) throw new Refusal('empty', `${quote(item.name)} is empty. Zip the player again.`);
    if (/^(Rar!|7z\xbc\xaf)/.test(content.toString('latin1', 0, 4))) throw notZip(item.name);
    this.zipBytes += content.length;
    const zip = await openZip(content, MAX_ZIP_ENTRIES - this.zipEntries, (problem) => badZip(item.name, problem));
    this.zipEntries += zip.items.length;
    this.notes.push(`Unpacked ${item.name}.`);
    await this.take(zip.items, prefix, depth).finally(zip.close);
  }
}

function some(names: ReadonlySet<string>): string {
  const shown = [...names]
    .sort()
    .slice(0, 5)
    .map((name) => shorten(name, 80));
  return listOf(names.size > shown.length ? [...shown, `${names.size - shown.length} more`] : shown);
}

function empty({ files, litter }: Haul): Refusal {
  if (files.length > 0) return new Refusal('empty', 'Every file that was handed in is empty. Save the player first.');
  if (litter.size > 0)
    return new Refusal('empty', `Nothing was handed in but ${some(litter)}. Hand in the player's code.`);
  return new Refusal('empty', 'No files were handed in.');
}

function tooLarge(what: string, item: Item, most: number): Refusal {
  return new Refusal(
    'too-large',
    `With ${quote(item.name)}, the ${what} come to more than ${most / 1e6} MB. ${ADVICE}`,
  );
}

function notZip(name: string): Refusal {
  return new Refusal(
    'not-zip',
    `${quote(name)} is a kind of archive that Ludus cannot open. Hand in a zip, or the files themselves.`,
  );
}

function badZip(name: string, problem: ZipProblem): Refusal {
  const causes = {
    corrupt: 'is damaged, or is not a zip that Ludus can read. Zip the player again.',
    encrypted: 'needs a password. Zip the player without one.',
    'too-many-files': `brings the zipped files to more than ${MAX_ZIP_ENTRIES}. ${ADVICE}`,
  };
  return new Refusal(problem, `${quote(name)} ${causes[problem]}`);
}
