import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';

export function isWithin(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

/** Makes the folder for the results of `source`, and gives an empty scratch folder within it that goes when Ludus does. */
export function openOutFolder(out: string, source: string): string {
  if (isWithin(source, out))
    throw new InputError(
      `${out} lies within ${source}, where it would be taken for someone's work. Give --out another folder.`,
    );
  const scratch = path.resolve(out, '.unpacked');
  const clear = (): void => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  clear();
  mkdirSync(scratch, { recursive: true });
  process.once('exit', clear);
  return scratch;
}
