import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';

const DAY_MS = 86_400_000;
const KEEP_DAYS = 14;

const making = new Map<string, Promise<string>>();

/** A folder in the cache, filled by `write` unless it is there already. It appears whole or not at all. */
export function cached(key: string, write: (directory: string) => Promise<void>): Promise<string> {
  const name = createHash('sha256').update(key).digest('hex').slice(0, 32);
  const made = making.get(name) ?? make(name, write).finally(() => making.delete(name));
  making.set(name, made);
  return made;
}

async function make(name: string, write: (directory: string) => Promise<void>): Promise<string> {
  const cache = await cacheFolder();
  const directory = path.join(cache, name);
  if (existsSync(directory)) {
    await utimes(directory, new Date(), new Date());
    return directory;
  }
  const draft = path.join(cache, `draft-${randomUUID()}`);
  try {
    await mkdir(draft);
    await write(draft);
    await rename(draft, directory).catch((error: unknown) => {
      // Another Ludus has built the same thing meanwhile.
      if (!existsSync(directory)) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return directory;
}

let opening: Promise<string> | undefined;

function cacheFolder(): Promise<string> {
  const { LUDUS_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = LUDUS_CACHE ?? path.join(XDG_CACHE_HOME ?? LOCALAPPDATA ?? path.join(homedir(), '.cache'), 'ludus');
  opening ??= openCache(usual).catch(() => openCache(path.join(tmpdir(), `ludus-${process.getuid?.() ?? 'cache'}`)));
  return opening;
}

/** Once a day, this also drops the builds that have not been used for a while. */
async function openCache(base: string): Promise<string> {
  const folder = path.resolve(base, 'builds');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const stats = await stat(folder);
  if (process.getuid && stats.uid !== process.getuid())
    throw new Error(`The cache ${folder} belongs to another user. Set LUDUS_CACHE.`);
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
