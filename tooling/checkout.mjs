// The packages of a built checkout, this one or another, as their manifests offer them to users.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const THIS_CHECKOUT = path.resolve(fileURLToPath(import.meta.url), '../..');
export const inRepository = (file) => path.join(THIS_CHECKOUT, file);

/** Each has its `commands`, as paths by name, and its `entries`: those that have code of ours. */
export function packagesOf(checkout) {
  return ['packages', 'apps']
    .map((parent) => path.join(checkout, parent))
    .filter(existsSync)
    .flatMap((parent) => readdirSync(parent).map((name) => path.join(parent, name)))
    .filter((folder) => existsSync(path.join(folder, 'package.json')))
    .map((folder) => {
      const { name, bin = {}, exports = {} } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
      const resolve = (file) => file && path.resolve(folder, file);
      const entries = Object.entries(exports)
        .filter(([entry, target]) => target.types && entry !== './zod')
        .map(([entry, target]) => ({
          specifier: name + entry.slice(1),
          types: resolve(target.types),
          code: resolve(target.default),
        }));
      const commands = Object.fromEntries(Object.entries(bin).map(([command, file]) => [command, resolve(file)]));
      return { folder, name, commands, entries };
    });
}

/** Imports an entry point, such as `@ludus/core/codegen`. */
export function importFrom(checkout, specifier) {
  const entry = packagesOf(checkout)
    .flatMap(({ entries }) => entries)
    .find((one) => one.specifier === specifier);
  if (!entry) throw new Error(`${checkout} has no ${specifier}.`);
  return import(pathToFileURL(entry.code).href);
}

/** The script behind `ludus` or `ludus-arena`. */
export function commandOf(checkout, command) {
  const owner = packagesOf(checkout).find(({ commands }) => command in commands);
  if (!owner) throw new Error(`${checkout} has no command ${command}.`);
  return owner.commands[command];
}
