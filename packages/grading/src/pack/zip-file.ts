import { mkdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { writeZip } from '@ludus/grading';
import type { VendoredFile } from './vendor.js';

/** So that a slip in typing cannot replace someone's code with a zip. */
export function checkZipName(file: string): void {
  if (!/\.zip$/i.test(file)) throw new InputError(`--out names the zip to write, and ${file} does not end in .zip.`);
}

/** The zip appears whole or not at all. */
export async function saveZip(file: string, files: Iterable<VendoredFile>): Promise<void> {
  const draft = `${file}.${process.pid}.zip`;
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    await writeZip(draft, files);
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw Object.assign(error as Error, { path: file });
  }
}
