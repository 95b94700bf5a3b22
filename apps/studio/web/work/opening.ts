// Turns a zip or some loose files into the student's work.
import { unzipSync, type UnzipFileInfo } from 'fflate';
import type { Files, Project } from '../../src/project.js';
import { MAX_FILE_BYTES } from '../../src/edited-files.js';
import { isPassedOver, isOwn, MAX_FILES, MAX_TOTAL_BYTES } from './names.js';
import { decodeText, utf8 } from './text.js';

export interface Opened {
  /** All of the work, as it would be. */
  readonly files: Files;
  /** What the studio cannot hold, such as pictures. */
  readonly leftOut: readonly string[];
}

/** Room for a whole pack, which has Ludus itself in it. */
const MAX_ZIP_BYTES = 100_000_000;

/** A zip takes the place of all the work, and loose files join it. It rejects with a message for the student. */
export async function openFiles(picked: readonly File[], project: Project, now: Files): Promise<Opened> {
  const zip = picked.find(({ name }) => /\.zip$/i.test(name));
  if (zip && picked.length > 1) throw new Error(`Open ${zip.name} by itself, without other files.`);
  const opened = await (zip ? openZip(zip, project, now) : openLoose(picked, project, now));
  checkTotal(
    Object.values(opened.files).map(({ length }) => length),
    zip?.name ?? 'Your work',
  );
  return opened;
}

async function openLoose(picked: readonly File[], project: Project, now: Files): Promise<Opened> {
  const texts = new Map<string, string>();
  const leftOut: string[] = [];
  for (const file of picked) {
    // A second download of player.py is called "player (1).py".
    const plain = file.name.normalize().replace(/ ?\(\d+\)(?=\.\w+$)/, '');
    const known = [project.playerFile, ...Object.keys(now)];
    const name =
      known.find((other) => other.toLowerCase() === plain.toLowerCase()) ??
      known.find((other) => other.toLowerCase().endsWith(`/${plain.toLowerCase()}`)) ??
      plain;
    if (texts.has(name)) throw new Error(`Two of those files would both be ${name}. Choose one of them.`);
    if (isOwn(name, project)) {
      checkSize(file.size, file.name);
      texts.set(name, textOf(await bytesOf(file), file.name));
    } else leftOut.push(file.name);
  }
  if (texts.size === 0)
    throw new Error(
      `${leftOut[0]} is not a file that you can edit here. Choose a zip of your work, or a file such as ${project.playerFile}.`,
    );
  return { files: { ...now, ...Object.fromEntries(texts) }, leftOut };
}

async function openZip(zip: File, project: Project, now: Files): Promise<Opened> {
  if (zip.size > MAX_ZIP_BYTES) throw new Error(`${zip.name} is too large. Make a zip of only your own files.`);
  const bytes = await bytesOf(zip);
  const unzip = (filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(bytes, { filter });
    } catch (error) {
      throw new Error(`${zip.name} cannot be read. It may be damaged, have a password, or not be a zip.`, {
        cause: error,
      });
    }
  };
  const entries: { stored: string; path: string; size: number }[] = [];
  unzip(({ name, size, originalSize }) => {
    entries.push({ stored: name, path: pathOf(name), size: Math.max(size, originalSize) });
    return false;
  });

  const root = findRoot(
    entries.map(({ path }) => path),
    zip.name,
    project,
  );
  const inside = entries
    .filter(({ path }) => path.startsWith(root) && !path.endsWith('/'))
    .map((entry) => ({ ...entry, name: entry.path.slice(root.length) }))
    .map((entry) =>
      entry.name.toLowerCase() === project.playerFile.toLowerCase() ? { ...entry, name: project.playerFile } : entry,
    )
    .filter(({ name }) => !isPassedOver(name, project));
  const own = inside.filter(({ name }) => isOwn(name, project));
  for (const { name, size } of own) checkSize(size, `${name} in ${zip.name}`);
  checkTotal(
    own.map(({ size }) => size),
    zip.name,
  );

  const contents = unzip(({ name }) => own.some(({ stored }) => stored === name));
  const texts = own.map(({ name, stored }) => [
    name,
    textOf(contents[stored] ?? new Uint8Array(), `${name} in ${zip.name}`),
  ]);
  // A real folder may have files that no zip is allowed to bring, and those are not to be deleted.
  const staying = Object.entries(now).filter(([name]) => !isOwn(name, project));
  const leftOut = inside.filter((entry) => !own.includes(entry)).map(({ name }) => name);
  return { files: Object.fromEntries([...staying, ...texts]) as Files, leftOut };
}

/** macOS writes names in UTF-8 without saying so, and some tools on Windows write backslashes. */
function pathOf(stored: string): string {
  const bytes = /[\u0100-\uffff]/.test(stored) ? undefined : Uint8Array.from(stored, (letter) => letter.charCodeAt(0));
  return ((bytes && utf8(bytes)) ?? stored)
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '');
}

/** The folder in the zip that has the player, with its slash. */
function findRoot(paths: readonly string[], zip: string, { playerFile }: Project): string {
  const depthOf = (root: string): number => root.split('/').length;
  const [first, second] = paths
    .filter((path) => `/${path}`.toLowerCase().endsWith(`/${playerFile.toLowerCase()}`))
    .map((path) => path.slice(0, -playerFile.length))
    .filter((root) => !/(^|\/)(\.|__MACOSX\/)/.test(root))
    .sort((a, b) => depthOf(a) - depthOf(b));
  if (first === undefined) throw new Error(`${zip} has no ${playerFile} in it. Is it the right zip?`);
  if (second !== undefined && depthOf(second) === depthOf(first))
    throw new Error(`${zip} has both ${first}${playerFile} and ${second}${playerFile}. Make a zip of just one folder.`);
  return first;
}

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    throw new Error(`${file.name} cannot be read. Has it been moved?`, { cause: error });
  }
}

function textOf(bytes: Uint8Array, name: string): string {
  const text = decodeText(bytes);
  if (text === undefined) throw new Error(`${name} is not plain text. It may be damaged, or have a password.`);
  return text;
}

function checkSize(size: number, name: string): void {
  if (size > MAX_FILE_BYTES)
    throw new Error(`${name} is too large. A file can have up to ${MAX_FILE_BYTES / 1000} kB.`);
}

function checkTotal(sizes: readonly number[], name: string): void {
  if (sizes.length > MAX_FILES || sizes.reduce((sum, size) => sum + size, 0) > MAX_TOTAL_BYTES)
    throw new Error(
      `${name} is too large. The studio holds up to ${MAX_FILES} files, with ${MAX_TOTAL_BYTES / 1e6} MB in all.`,
    );
}
