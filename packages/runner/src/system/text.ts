import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';
import type Detector from 'jschardet';

// Loaded at first use, since each thread of a pool would otherwise spend 40 ms on what it seldom needs.
const load = createRequire(import.meta.url);
const iconv = (): typeof Iconv => load('iconv-lite') as typeof Iconv;
const jschardet = (): typeof Detector => load('jschardet') as typeof Detector;

/** What editors and spreadsheets save. Given every encoding that it knows, the detector misreads short files. */
const SAVED_AS = { detectEncodings: ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'windows-1252'] };
/** Detection takes about a second for each megabyte, so it looks only at the start. */
const SAMPLE_BYTES = 200_000;

/** A file's text, however an editor saved it. */
export function decodeText(bytes: Uint8Array): string {
  return iconv().decode(
    bytes,
    jschardet().detect(Buffer.from(bytes.subarray(0, SAMPLE_BYTES)), SAVED_AS).encoding ?? 'utf8',
  );
}

/** The line with this number, from 1, without making a list of what may be millions. */
export function lineOf(text: string, number: number): string | undefined {
  if (number < 1) return undefined;
  const endings = /\r\n?|\n/g;
  for (let passed = 1; passed < number; passed++) if (!endings.test(text)) return undefined;
  const start = endings.lastIndex;
  return text.slice(start, endings.exec(text)?.index);
}

export function countLineEndings(text: string): number {
  let count = 0;
  for (const endings = /\r\n?|\n/g; endings.test(text);) count++;
  return count;
}

/** A file's name where nothing says how it is encoded. In a zip, macOS writes UTF-8 and Windows the zip format's own. */
export function decodeFileName(bytes: Buffer): string {
  return iconv().decode(bytes, jschardet().detect(bytes, { detectEncodings: ['UTF-8'] }).encoding ?? 'cp437');
}
