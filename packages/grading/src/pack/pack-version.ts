// What tells one pack from another.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { foldersUp, hashSource, type GamePackage } from '@ludus/runner';
import * as z from 'zod';
import { TOOLS } from './toolbox.js';
import type { VendoredFile } from './vendor.js';

export const PACK_FILE = `${TOOLS}/pack.json`;
const ID_LENGTH = 8;

export interface PackVersion {
  /** The same for two packs with the same contents. */
  readonly id: string;
  readonly ludus: string;
  readonly game: { readonly name: string; readonly version: string };
}

const stored = z.object({
  id: z.string(),
  ludus: z.string(),
  game: z.object({ name: z.string(), version: z.string() }),
});

export function packVersion(
  cliFolder: string,
  { name, version }: GamePackage,
  files: readonly VendoredFile[],
): PackVersion {
  const manifest = JSON.parse(readFileSync(path.join(cliFolder, 'package.json'), 'utf8')) as { version: string };
  // esbuild's binary depends only on the computer that made the pack.
  const counted = new Map(
    files.filter((file) => !file.name.includes('/@esbuild/')).map((file) => [file.name, file.content]),
  );
  const id = hashSource([...counted].sort(([a], [b]) => (a < b ? -1 : 1))).slice(0, ID_LENGTH);
  return { id, ludus: manifest.version, game: { name, version } };
}

export function describePack({ id, ludus, game }: PackVersion): string {
  return `Pack ${id}, with Ludus ${ludus} and ${game.name} ${game.version}`;
}

/** That of the pack which this folder is in, if it is in one. */
export function findPack(directory: string): PackVersion | undefined {
  for (const folder of foldersUp(path.resolve(directory))) {
    try {
      return stored.parse(JSON.parse(readFileSync(path.join(folder, PACK_FILE), 'utf8')));
    } catch {
      continue;
    }
  }
  return undefined;
}
