// Turns what one person handed in into a player's files.
import { listOf, quote, shorten } from '@ludus/core';
import { SOURCE_RULES, writeFiles, type PlayerFiles } from '@ludus/runner';
import type { Submission } from '../grade/class.js';
import { listFolder } from './folder.js';
import {
  baseName,
  escapes,
  isBundle,
  isFolder,
  isLitter,
  isOtherArchive,
  isPlayerName,
  isZip,
  normalName,
  SubmissionRefused,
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

/** What one person handed in, as a player's files. There are none if it was refused. */
export interface TidiedWork extends Pick<Submission, 'tidied' | 'refused'> {
  readonly files: PlayerFiles;
}

type Upload = readonly { readonly name: string; readonly content: Uint8Array }[];
type Outcome = Omit<TidiedWork, 'files'>;

/** Takes one person's files, or the content of their zip. `upload` is the files, or a folder that has them. */
export function tidyUpload(upload: Upload | string): Promise<TidiedWork> {
  return unpack(typeof upload === 'string' ? listFolder(upload) : itemsOf(upload), false);
}

/** Writes what `tidyUpload` gives into `folder`. */
export async function unpackUpload(files: Upload, folder: string): Promise<Outcome> {
  return saveWork(await tidyUpload(files), folder);
}

/** The same, for files that lie in the folder `upload`. */
export async function unpackFolder(upload: string, folder: string): Promise<Outcome> {
  return saveWork(await unpack(listFolder(upload, folder), false), folder);
}

function saveWork({ files, ...outcome }: TidiedWork, folder: string): Outcome {
  writeFiles(folder, files);
  return outcome;
}

/** With `numbered`, the LMS may have put a number after the name of a file that was handed in again. */
export async function unpack(items: readonly Item[], numbered: boolean): Promise<TidiedWork> {
  const collector = new FileCollector();
  try {
    await collector.take(items, '', 0);
    if (collector.files.every((file) => file.content.length === 0)) throw empty(collector);
    const files = new Map(tidy(collector.files, numbered, collector.notes).map(({ name, content }) => [name, content]));
    return { files, tidied: collector.sentences() };
  } catch (error) {
    if (!(error instanceof SubmissionRefused)) throw error;
    return { files: new Map(), tidied: collector.sentences(), refused: { code: error.code, message: error.message } };
  }
}

function itemsOf(upload: Upload): Item[] {
  return upload.map(({ name, content }) => ({
    name: normalName(name),
    isLink: false,
    read: async (most) => (content.length > most ? undefined : Buffer.from(content)),
  }));
}

/** One person's files, read within limits that all their zips share. */
class FileCollector {
  readonly files: Loaded[] = [];
  readonly notes: string[] = [];
  readonly litter = new Set<string>();
  readonly links = new Set<string>();
  private bytes = 0;
  private zipBytes = 0;
  private zipEntries = 0;
  private zips = 0;

  sentences(): string[] {
    const { notes, litter, links } = this;
    return [
      ...notes,
      ...(litter.size > 0 ? [`Left out ${some(litter)}.`] : []),
      ...(links.size > 0 ? [`Left out what is a link, and not a file: ${some(links)}.`] : []),
    ];
  }

  async take(items: readonly Item[], prefix: string, depth: number): Promise<void> {
    const environmentOf = SOURCE_RULES.findEnvironments(items.map(({ name }) => name));
    const wanted = items.filter((item) => this.wants(item, environmentOf(item.name)));
    const hasCode = wanted.some(({ name }) => SOURCE_RULES.isCode(name));
    const isArchive = ({ name }: Item): boolean => isBundle(name) || (!hasCode && isOtherArchive(name));
    const archives = wanted.filter(isArchive);
    const loose = wanted.filter((item) => !isArchive(item));
    const before = this.files.length;
    if (this.files.length + loose.length > SOURCE_RULES.maxFiles)
      throw new SubmissionRefused('too-many-files', `There are more than ${SOURCE_RULES.maxFiles} files. ${ADVICE}`);
    for (const item of loose) {
      const name = prefix + item.name;
      if (Buffer.byteLength(name) > MAX_PATH_BYTES)
        throw new SubmissionRefused(
          'long-path',
          `The path ${quote(name)} is longer than ${MAX_PATH_BYTES} bytes. Shorten it.`,
        );
      const content = await item.read(SOURCE_RULES.maxBytes - this.bytes);
      if (!content) throw tooLarge('files', item, SOURCE_RULES.maxBytes);
      this.bytes += content.length;
      this.files.push({ name, content, zipped: depth > 0 });
    }

    const hasPlayer = archives.length > 0 && this.files.slice(before).some(isPlayer);
    const zips = hasPlayer ? [] : archives.filter(({ name }) => isZip(name));
    if (archives[0] && !hasCode && zips.length === 0) throw notZip(archives[0].name);
    for (const { name } of archives) if (hasPlayer || !isZip(name)) this.litter.add(name);
    for (const zip of zips) {
      const folder = zips.length === 1 && loose.length === 0 ? '' : `${zip.name.slice(0, -'.zip'.length)}/`;
      await this.open(zip, prefix + folder, depth + 1);
    }
  }

  /** What is left out is what `ludus check` leaves out. */
  private wants(item: Item, environment: string | undefined): boolean {
    if (escapes(item.name))
      throw new SubmissionRefused(
        'unsafe-path',
        `The path ${quote(item.name)} leads out of the submission. Zip the player's own folder.`,
      );
    const litter = item.name.split('/').find(isLitter) ?? environment;
    if (litter !== undefined) this.litter.add(litter);
    if (litter !== undefined || isFolder(item)) return false;
    if (item.isLink) this.links.add(item.name);
    return !item.isLink;
  }

  private async open(item: Item, prefix: string, depth: number): Promise<void> {
    if (depth > MAX_ZIP_DEPTH)
      throw new SubmissionRefused(
        'too-deep',
        `There are zips inside zips, more than ${MAX_ZIP_DEPTH} deep. Zip the player once.`,
      );
    if (++this.zips > MAX_ZIPS)
      throw new SubmissionRefused('too-many-files', `There are more than ${MAX_ZIPS} zips. ${ADVICE}`);
    const content = await item.read(MAX_ZIP_BYTES - this.zipBytes);
    if (!content) throw tooLarge('zips', item, MAX_ZIP_BYTES);
    if (content.length === 0)
      throw new SubmissionRefused('empty', `${quote(item.name)} is empty. Zip the player again.`);
    if (/^(Rar!|7z\xbc\xaf)/.test(content.toString('latin1', 0, 4))) throw notZip(item.name);
    this.zipBytes += content.length;
    const zip = await openZip(content, MAX_ZIP_ENTRIES - this.zipEntries, (problem) => badZip(item.name, problem));
    this.zipEntries += zip.items.length;
    this.notes.push(`Unpacked ${item.name}.`);
    await this.take(zip.items, prefix, depth).finally(zip.close);
  }
}

function isPlayer({ name, content }: Loaded): boolean {
  return isPlayerName(baseName(name)) || (SOURCE_RULES.isCode(name) && SOURCE_RULES.definesPlayer(content));
}

function some(names: ReadonlySet<string>): string {
  const shown = [...names]
    .sort()
    .slice(0, 5)
    .map((name) => shorten(name, 80));
  return listOf(names.size > shown.length ? [...shown, `${names.size - shown.length} more`] : shown);
}

function empty({ files, litter, links: [link] }: FileCollector): SubmissionRefused {
  if (link !== undefined)
    return new SubmissionRefused('link', `${quote(link)} is a link, not a file. Hand in the file itself.`);
  if (files.length > 0)
    return new SubmissionRefused('empty', 'Every file that was handed in is empty. Save the player first.');
  if (litter.size > 0)
    return new SubmissionRefused('empty', `Nothing was handed in but ${some(litter)}. Hand in the player's code.`);
  return new SubmissionRefused('empty', 'No files were handed in.');
}

function tooLarge(what: string, item: Item, most: number): SubmissionRefused {
  return new SubmissionRefused(
    'too-large',
    `With ${quote(item.name)}, the ${what} come to more than ${most / 1e6} MB. ${ADVICE}`,
  );
}

function notZip(name: string): SubmissionRefused {
  return new SubmissionRefused(
    'not-zip',
    `${quote(name)} is a kind of archive that Ludus cannot open. Hand in a zip, or the files themselves.`,
  );
}

function badZip(name: string, problem: ZipProblem): SubmissionRefused {
  const causes = {
    corrupt: 'is damaged, or is not a zip that Ludus can read. Zip the player again.',
    encrypted: 'needs a password. Zip the player without one.',
    'too-many-files': `brings the zipped files to more than ${MAX_ZIP_ENTRIES}. ${ADVICE}`,
  };
  return new SubmissionRefused(problem, `${quote(name)} ${causes[problem]}`);
}
