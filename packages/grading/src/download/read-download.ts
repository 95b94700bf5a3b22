import { mkdirSync, mkdtempSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError, plural } from '@ludus/core';
import { hashSource, readFiles, SOURCE_RULES, writeFiles, type PlayerFiles } from '@ludus/runner';
import type { Download, Submission, Unmatched } from '../grade/class.js';
import { groupBy } from '../group-by.js';
import type { Attempt, Sorted } from './attempt.js';
import { listFolder } from './folder.js';
import { readGradescope } from './gradescope.js';
import { baseName, escapes, isFolder, isLitter, isPlayerName, portableName, splitTop, type Item } from './item.js';
import { readNamed, type IsStudent } from './named-layouts.js';
import { couldBeWork, readPlain } from './plain-layout.js';
import { unpack } from './unpack.js';
import { openZip, type OpenZip } from './zip.js';

const MAX_ENTRIES = 500_000;
const MAX_WRAPPING = 10;

export interface ReadingSettings {
  /** Settles which of the numbers in a file's name is a student's. */
  readonly isStudent?: IsStudent;
  /** Whether to unpack each submission's `earlier` attempts too. */
  readonly withEarlier?: boolean;
}

/** Reads a class's work from a zip or a folder, and puts a tidied copy of each submission under `scratch`. */
export async function readDownload(
  location: string,
  scratch: string,
  { isStudent, withEarlier }: ReadingSettings = {},
): Promise<Download> {
  mkdirSync(scratch, { recursive: true });
  const source = await open(location, scratch);
  try {
    const items = [...source.items].sort((a, b) => compare(a.name, b.name));
    const { layout, attempts, unmatched } = await recognise(items, 0, isStudent);
    const copies = mkdtempSync(path.join(path.resolve(scratch), 'work-'));
    const submissions: Submission[] = [];
    let made = 0;
    const take = (parts: Parts, notes?: string[]): Promise<Submission> =>
      submissionOf(parts, path.join(copies, String(made++)), layout === 'canvas', notes);
    for (const own of groupBy(attempts, ({ owner }) => owner).values()) {
      const [last, ...others] = newestFirst(own);
      const earlier: Submission[] = [];
      for (const parts of withEarlier ? others.filter(hasFiles) : []) earlier.unshift(await take(parts));
      const leftOut = others.length - earlier.length;
      const time = last[0].submittedAt?.replace('T', ' ');
      const note = `Took the latest attempt with files, of ${time}, and left out ${plural(leftOut, 'other')}.`;
      submissions.push({ ...(await take(last, leftOut > 0 ? [note] : [])), ...(earlier.length > 0 && { earlier }) });
    }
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

async function recognise(all: readonly Item[], depth: number, isStudent?: IsStudent): Promise<Sorted> {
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
    (await readNamed(items, couldBeWork, isStudent)) ??
    (depth < MAX_WRAPPING ? await readWrapped(items, depth, isStudent) : undefined) ??
    (await readPlain(items));
  return { ...sorted, unmatched: [...strays.values(), ...sorted.unmatched] };
}

/** Looks inside the only folder, unless that is one student's player. */
async function readWrapped(items: readonly Item[], depth: number, isStudent?: IsStudent): Promise<Sorted | undefined> {
  const work = items.filter(couldBeWork);
  const top = `${splitTop(work[0]?.name ?? '')[0]}/`;
  if (work.length === 0 || !work.every(({ name }) => name.startsWith(top))) return undefined;
  const inside = work.map((item) => ({ ...item, name: item.name.slice(top.length) })).filter(({ name }) => name);
  const sorted = await recognise(inside, depth + 1, isStudent);
  const isOwnFolder = isStudent?.(top.slice(0, -1)) && !sorted.attempts.some(({ owner }) => isStudent(owner));
  if (sorted.layout === 'folder' && (isOwnFolder || !isClass(inside, sorted))) return undefined;
  const beside = await readPlain(items.filter((item) => !couldBeWork(item)));
  const within = sorted.unmatched.map(({ file, reason }) => ({ file: top + file, reason }));
  return { ...sorted, unmatched: [...beside.unmatched, ...within] };
}

function isClass(inside: readonly Item[], { attempts }: Sorted): boolean {
  const players = attempts.filter(
    ({ label, items }) => !SOURCE_RULES.isCode(label) && items.some(({ name }) => isPlayerName(baseName(name))),
  );
  if (players.length > 1) return true;
  if (inside.some(({ name }) => isPlayerName(name) || /^(src\/|(ludus-)?client\.\w+$)/i.test(name))) return false;
  return attempts.length > 1 || players.length === 1;
}

/** All that was handed in at one time. */
type Parts = readonly [Attempt, ...Attempt[]];

const hasFiles = (parts: Parts): boolean => parts.some(({ items }) => items.some((item) => !isFolder(item)));

/** Those with files come first: a comment sent afterwards does not withdraw the work. */
function newestFirst(own: Parts): [Parts, ...Parts[]] {
  const timeOf = ({ submittedAt }: Attempt): string => submittedAt ?? '';
  const all: Parts[] = [...groupBy(own, timeOf).values()];
  const [first = own, ...rest] = all.sort(
    (a, b) => Number(hasFiles(b)) - Number(hasFiles(a)) || compare(timeOf(b[0]), timeOf(a[0])),
  );
  return [first, ...rest];
}

async function submissionOf(
  parts: Parts,
  folder: string,
  numbered: boolean,
  more: readonly string[] = [],
): Promise<Submission> {
  const { label, authors, submittedAt, feedbackName, upload } = parts.find((part) => hasFiles([part])) ?? parts[0];
  const notes = new Set([...parts.flatMap((part) => part.notes ?? []), ...more]);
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
    ...(upload && { upload }),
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
