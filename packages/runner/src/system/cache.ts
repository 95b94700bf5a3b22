import { createHash, randomUUID } from 'node:crypto';
import { renameSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { RECORD, sealOf, writeRecord } from './entry.js';

const DAY_MS = 86_400_000;
const KEEP_DAYS = 14;
const ATTEMPTS = 3;

type Write = (directory: string) => Promise<void>;

const making = new Map<string, Promise<string>>();

/**
 * A folder in the cache, filled by `write` unless it is there already and whole. It appears whole or not at all.
 * With `anew`, `write` runs in any case, though a whole entry stays as it is for those who are using it.
 */
export function cached(key: string, write: Write, anew = false): Promise<string> {
  // Versions of Ludus that keep no record may share the cache, under names of their own.
  const name = createHash('sha256').update(`${RECORD}\0`).update(key).digest('hex').slice(0, 32);
  if (anew) return make(name, write, anew);
  const made = making.get(name) ?? make(name, write, anew).finally(() => making.delete(name));
  making.set(name, made);
  return made;
}

export function keepsChanging(folder: string): Error {
  return new Error(
    `Something keeps changing or deleting the files in ${folder}, where Ludus builds players. Stop it, or set LUDUS_CACHE to another folder.`,
  );
}

async function make(name: string, write: Write, anew: boolean): Promise<string> {
  const cache = await cacheFolder();
  const directory = path.join(cache, name);
  if (!anew && sealOf(directory)) {
    // This only spares it the next sweep.
    await utimes(directory, new Date(), new Date()).catch(() => undefined);
    return directory;
  }
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) if (await makeOnce(directory, write)) return directory;
  throw keepsChanging(cache);
}

/**
 * False if the cache was cleared or damaged meanwhile. The draft is written and recorded outside the cache, since
 * damage to a file that is not yet recorded would be taken for what the compiler made.
 */
async function makeOnce(directory: string, write: Write): Promise<boolean> {
  const [cache, name] = [path.dirname(directory), path.basename(directory)];
  const draft = await mkdtemp(path.join(tmpdir(), 'ludus-build-'));
  const copy = path.join(cache, `draft-${randomUUID()}`);
  const replaced = `${copy}-replaced`;
  try {
    await write(draft);
    writeRecord(draft, name);
    try {
      await ownFolder(cache);
      await mkdir(copy);
      await cp(draft, copy, { recursive: true, verbatimSymlinks: true });
      return install(copy, directory, replaced) && sealOf(directory) !== undefined;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
      return false;
    }
  } finally {
    // What cannot be removed now goes in a later sweep.
    for (const folder of [draft, copy, replaced])
      await rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }
}

/** Another Ludus may be doing the same. Whichever whole entry is there first stays. */
function install(draft: string, directory: string, replaced: string): boolean {
  if (sealOf(directory)) return true;
  try {
    renameSync(directory, replaced);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  try {
    renameSync(draft, directory);
  } catch (error) {
    if (!sealOf(directory)) throw error;
  }
  return true;
}

let opening: Promise<string> | undefined;

export function usualCache(): string {
  const { LUDUS_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return LUDUS_CACHE ?? path.join(XDG_CACHE_HOME ?? LOCALAPPDATA ?? path.join(homedir(), '.cache'), 'ludus');
}

function cacheFolder(): Promise<string> {
  opening ??= openCache(usualCache()).catch(() =>
    openCache(path.join(tmpdir(), `ludus-${process.getuid?.() ?? 'cache'}`)),
  );
  return opening;
}

/** Once a day, this also drops the builds that have not been used for a while. */
async function openCache(base: string): Promise<string> {
  const folder = path.resolve(base, 'builds');
  await ownFolder(folder);
  const age = async (name: string): Promise<number> =>
    Date.now() - ((await stat(path.join(folder, name)).catch(() => undefined))?.mtimeMs ?? 0);
  if ((await age('swept')) > DAY_MS) {
    await writeFile(path.join(folder, 'swept'), '');
    for (const name of await readdir(folder)) {
      if ((await age(name)) > KEEP_DAYS * DAY_MS) await rm(path.join(folder, name), { recursive: true, force: true });
    }
  }
  return folder;
}

async function ownFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const stats = await stat(folder);
  if (process.getuid && stats.uid !== process.getuid())
    throw new Error(`The cache ${folder} belongs to another user. Set LUDUS_CACHE.`);
}
