// Ludus and one game, copied from what is installed into a tree that runs anywhere with nothing from npm.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { foldersUp, type GamePackage } from '@ludus/runner';
import type { ZipEntry } from '../download/zip.js';

export type VendoredFile = ZipEntry & { readonly content: Uint8Array };

interface Manifest {
  readonly name: string;
  readonly files?: readonly string[];
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly optionalDependencies?: Readonly<Record<string, string>>;
}

/** Libraries publish their sources and source maps too. Nothing reads them, and they are slow to unzip. */
const UNUSED = /\.(map|d\.cts)$|^src\/.*(?<!\.d)\.ts$/;
const ESBUILD_BINARY = `@esbuild/${process.platform}-${process.arch}`;

/**
 * `cliFolder` is that of the package `@ludus/cli`. Every name starts with `node_modules/`. Start it with
 * `node node_modules/@ludus/cli/dist/main.js`. On another platform, `node_modules/ready.mjs` fetches esbuild's binary.
 */
export function* vendoredFiles(cliFolder: string, gamePackage: GamePackage): Iterable<VendoredFile> {
  yield { name: 'node_modules/ready.mjs', content: packAsset(cliFolder, 'ready.mjs') };
  const roots = new Map([
    ['node_modules/@ludus/cli', realpathSync(cliFolder)],
    [placeOfGame(gamePackage), gamePackage.directory],
  ]);
  for (const [place, directory] of layOut(roots)) {
    for (const file of publishedFiles(directory)) {
      // Installing esbuild leaves a second copy of the binary here, for a command that Ludus never runs.
      if (`${place}/${file}`.endsWith('node_modules/esbuild/bin/esbuild')) continue;
      const source = path.join(directory, file);
      const mode = statSync(source).mode & 0o100 ? 0o755 : 0o644;
      yield { name: `${place}/${file}`, content: readFileSync(source), mode };
    }
  }
}

/** With no project around it, Ludus looks for games only beside its own packages, so anyone's game goes there. */
export function placeOfGame({ name, packageName }: GamePackage): string {
  return `node_modules/${packageName.startsWith('@ludus/') ? packageName : `@ludus/game-${name}`}`;
}

/** A file from the command line's `pack` folder. */
export function packAsset(cliFolder: string, name: string): Buffer {
  return readFileSync(path.join(cliFolder, 'pack', name));
}

/** Each package's folder by its place in the tree: at the top, or inside its user if another version is in the way. */
function layOut(roots: ReadonlyMap<string, string>): Map<string, string> {
  const placed = new Map(roots);
  for (const [place, directory] of placed) {
    const { name: user, dependencies = {}, optionalDependencies = {} } = readManifest(directory);
    const needed = Object.keys(dependencies).filter((name) => !(name in optionalDependencies));
    for (const name of ESBUILD_BINARY in optionalDependencies ? [...needed, ESBUILD_BINARY] : needed) {
      const installed = foldersUp(directory)
        .map((folder) => path.join(folder, 'node_modules', name))
        .find(existsSync);
      // A pack on another platform has none until it needs one.
      if (installed === undefined && name === ESBUILD_BINARY) continue;
      if (installed === undefined)
        throw new InputError(`${user} needs ${name}, which is not installed. Install Ludus again.`);
      const visible = nearestPlaced(placed, place, name);
      if (visible !== realpathSync(installed))
        placed.set(`${visible === undefined ? '' : `${place}/`}node_modules/${name}`, realpathSync(installed));
    }
  }
  return placed;
}

function nearestPlaced(placed: ReadonlyMap<string, string>, from: string, name: string): string | undefined {
  const found = placed.get(path.posix.join(from, 'node_modules', name));
  return found ?? (from === '.' ? undefined : nearestPlaced(placed, path.posix.dirname(from), name));
}

/** A package from a registry is as it was published. A checkout also holds sources and tests, which stay behind. */
function publishedFiles(directory: string): string[] {
  const entries = readdirSync(directory);
  if (directory.split(path.sep).includes('node_modules'))
    return entries.flatMap((name) => filesAt(directory, name)).filter((file) => !UNUSED.test(file));
  const { name, files } = readManifest(directory);
  if (!files || files.some((entry) => /[*?!{]/.test(entry))) {
    throw new InputError(
      `${path.join(directory, 'package.json')}: "files" has to list, with no wildcards, the files and folders of ${name} that students may have.`,
    );
  }
  const always = entries.filter((entry) => /^(package\.json$|readme|licen[cs]e)/i.test(entry));
  return [...new Set([...always, ...files].flatMap((entry) => filesAt(directory, path.posix.join(entry, '.'))))];
}

function filesAt(directory: string, name: string): string[] {
  const stats = statSync(path.join(directory, name), { throwIfNoEntry: false });
  if (!stats || /(^|\/)(node_modules|__pycache__|\.DS_Store)$/.test(name)) return [];
  if (!stats.isDirectory()) return [name];
  return readdirSync(path.join(directory, name))
    .sort()
    .flatMap((entry) => filesAt(directory, `${name}/${entry}`));
}

function readManifest(directory: string): Manifest {
  return JSON.parse(readFileSync(path.join(directory, 'package.json'), 'utf8').replace(/^\uFEFF/, '')) as Manifest;
}
