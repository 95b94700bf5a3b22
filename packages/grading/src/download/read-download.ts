import { mkdirSync, mkdtempSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError, plural } from '@ludus/core';
import { hashSource, readFiles, SOURCE_RULES, writeFiles, type PlayerFiles } from '@ludus/runner';
import type { Download, Submission, Unmatched } from '../grade/class.js';
import type { Attempt, Sorted } from './attempt.js';
import { listFolder } from './folder.js';
import { readGradescope } from './gradescope.js';
import {
  baseName,
  escapes,
  groupBy,
  isFolder,
  isLitter,
  isPlayerName,
  portableName,
  splitTop,
  type Item,
} from './item.js';
import { readNamed } from './named-layouts.js';
import { couldBeWork, readPlain } from './plain-layout.js';
import { unpack } from './unpack.js';
import { openZip, type OpenZip } from './zip.js';

const MAX_ENTRIES = 500_000;
const MAX_WRAPPING = 10;

/** Reads a class's work from a zip or a folder, and puts a tidied copy of each submission under `scratch`. */
export async function readDownload(location: string, scratch: string): Promise<Download> {
  mkdirSync(scratch, { recursive: true });
  const source = await open(location, scratch);
  try {
    const items = [...source.items].sort((a, b) => compare(a.name, b.name));
    const { layout, attempts, unmatched } = await recognise(items, 0);
    const copies = mkdtempSync(path.join(path.resolve(scratch), 'work-'));
    const submissions: Submission[] = [];
    for (const own of groupBy(attempts, ({ owner }) => owner).values())
      submissions.push(await latest(own, path.join(copies, String(submissions.length)), layout === 'canvas'));
    return { layout, submissions, unmatched };
  } finally {
    source.close();
  }
}

async function open(location: string, scratch: string): Promise<OpenZip> {
  const stats = statSync(location, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file or folder ${location}.`);
  if (stats.isDirectory()) return { items: listFolder(realpathSync(location), realpathSync(scratch)), close() {} };
  // Damage to the download itself is no student's doing.
  const causes = {
    corrupt: 'is damaged, or is not a zip. Download it again, or unpack it and give the folder.',
    encrypted: 'needs a password. Unpack it and give the folder.',
    'too-many-files': `holds more than ${MAX_ENTRIES} files. Unpack it and give the folder.`,
  };
  return openZip(location, MAX_ENTRIES, (problem) => new InputError(`${location} ${causes[problem]}`));
}

async function recognise(all: readonly Item[], depth: number): Promise<Sorted> {
  const items: Item[] = [];
  const strays = new Map<string, Unmatched>();
  const environmentOf = SOURCE_RULES.findEnvironments(all.map(({ name }) => name));
  for (const item of all) {
    const [top] = splitTop(item.name);
    // A compiled file may be all that a student handed in, under a name that says who they are.
    const isCompiled = /^[^.].*\.(class|pyc)$/i.test(top);
    if (escapes(`${top}/`)) strays.set(item.name, { file: item.name, reason: 'Its path leads out of the download.' });
    else if ((isLitter(top) && !isCompiled) || environmentOf(item.name) === top)
      strays.set(top, { file: top, reason: "It is a tool's or the course's, and nobody's work." });
    else items.push(item);
  }
  const sorted =
    (await readGradescope(items)) ??
    (await readNamed(items, couldBeWork)) ??
    (depth < MAX_WRAPPING ? await readWrapped(items, depth) : undefined) ??
    (await readPlain(items));
  return { ...sorted, unmatched: [...strays.values(), ...sorted.unmatched] };
}

/** Looks inside the only folder, unless that is one student's player. */
async function readWrapped(items: readonly Item[], depth: number): Promise<Sorted | undefined> {
  const work = items.filter(couldBeWork);
  const top = `${splitTop(work[0]?.name ?? '')[0]}/`;
  if (work.length === 0 || !work.every(({ name }) => name.startsWith(top))) return undefined;
  const inside = work.map((item) => ({ ...item, name: item.name.slice(top.length) })).filter(({ name }) => name);
  const sorted = await recognise(inside, depth + 1);
  if (sorted.layout === 'folder' && !isClass(inside, sorted)) return undefined;
  const beside = await readPlain(items.filter((item) => !couldBeWork(item)));
  const within = sorted.unmatched.map(({ file, reason }) => ({ file: top + file, reason }));
  return { ...sorted, unmatched: [...beside.unmatched, ...within] };
}

function isClass(inside: readonly Item[], { attempts }: Sorted): boolean {
  const players = attempts.filter(
    ({ label, items }) => !SOURCE_RULES.isCode(label) && items.some(({ name }) => isPlayerName(baseName(name))),
  );
  if (players.length > 1) return true;
  if (inside.some(({ name }) => isPlayerName(name) || name.startsWith('src/'))) return false;
  return attempts.length > 1 || players.length === 1;
}

/** Unpacks the last attempt that has files: a comment sent afterwards does not withdraw the work. */
async function latest(own: readonly [Attempt, ...Attempt[]], folder: string, numbered: boolean): Promise<Submission> {
  const hasFiles = ({ items }: Attempt): boolean => items.some((item) => !isFolder(item));
  const timeOf = ({ submittedAt }: Attempt): string => submittedAt ?? '';
  const main = own.reduce((best, next) => {
    const order = Number(hasFiles(next)) - Number(hasFiles(best)) || compare(timeOf(next), timeOf(best));
    return order > 0 ? next : best;
  });
  const { label, authors, submittedAt, feedbackName } = main;
  const parts = own.filter((part) => part.submittedAt === submittedAt);
  const notes = new Set(parts.flatMap((part) => part.notes ?? []));
  const others = new Set(own.map(timeOf)).size - 1;
  if (others > 0)
    notes.add(
      `Took the latest attempt with files, of ${timeOf(main).replace('T', ' ')}, and left out ${plural(others, 'other')}.`,
    );
  const items = parts.flatMap((part) => part.items);
  const { files, tidied, refused } = await unpack(items, numbered);
  return {
    label,
    authors,
    folder,
    read: save(folder, files),
    ...(submittedAt && { submittedAt }),
    markedLate: parts.some(({ markedLate }) => markedLate),
    tidied: [...notes, ...tidied],
    ...(refused && { refused }),
    feedbackName: portableName(feedbackName),
  };
}

/** Writes the files, and gives the way to read them back. Anything may happen to a folder while a class is graded. */
function save(folder: string, files: PlayerFiles): () => PlayerFiles {
  writeFiles(folder, files);
  const names = [...files.keys()].sort();
  const hash = hashSource([...files].sort(([a], [b]) => compare(a, b)));
  return reader(folder, names, hash);
}

/** Apart from `save`, so that it does not keep the files in memory. */
function reader(folder: string, names: readonly string[], hash: string): () => PlayerFiles {
  return () => {
    const files = readFiles(folder, names);
    if (hashSource(files) !== hash) throw new Error(`The copy of this work in ${folder} is not as it was unpacked.`);
    return files;
  };
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
