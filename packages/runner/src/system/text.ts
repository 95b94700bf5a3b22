import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';
import type Detector from 'jschardet';

// Loaded at first use, since each thread of a pool would otherwise spend 40 ms on what it seldom needs.
const load = createRequire(import.meta.url);
const iconv = (): typeof Iconv => load('iconv-lite') as typeof Iconv;
const jschardet = (): typeof Detector => load('jschardet') as typeof Detector;

/** What editors and spreadsheets save. Given every encoding that it knows, the detector misreads short files. */
const SAVED_AS = { detectEncodings: ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'windows-1252'] };
/** Detection takes about a second for each megabyte, and a player may have thousands of files. */
const SAMPLE_BYTES = 1000;

/** A file's text, however an editor saved it. */
export function decodeText(bytes: Uint8Array): string {
  // UTF-16 has a zero in each plain letter, and shows itself at once. Any other shows at its first unusual byte.
  const hasZeros = bytes.subarray(0, SAMPLE_BYTES).includes(0);
  if (!hasZeros && isUtf8(bytes)) return new TextDecoder().decode(bytes);
  const start = hasZeros ? 0 : Math.max(0, bytes.findIndex((byte) => byte > 127) - SAMPLE_BYTES / 10);
  const sample = Buffer.from(bytes.subarray(start, start + SAMPLE_BYTES));
  return iconv().decode(bytes, jschardet().detect(sample, SAVED_AS).encoding ?? 'utf8');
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
