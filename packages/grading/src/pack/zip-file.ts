import { buffer } from 'node:stream/consumers';
import { InputError } from '@ludus/core';
import { zipped, type ZipEntry } from '../download/zip.js';
import { writeWhole } from '../store/write-whole.js';

/** So that a slip in typing cannot replace someone's code with a zip. */
export function checkZipName(file: string): void {
  if (!/\.zip$/i.test(file)) throw new InputError(`--out names the zip to write, and ${file} does not end in .zip.`);
}

export function zipBytes(files: Iterable<ZipEntry>): Promise<Buffer> {
  return buffer(zipped(files));
}

/** The zip appears whole or not at all. */
export async function saveZip(file: string, files: Iterable<ZipEntry>, mode?: number): Promise<void> {
  writeWhole(file, await zipBytes(files), { mode });
}
