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

/** A file's name where nothing says how it is encoded. In a zip, macOS writes UTF-8 and Windows the zip format's own. */
export function decodeFileName(bytes: Buffer): string {
  return iconv().decode(bytes, jschardet().detect(bytes, { detectEncodings: ['UTF-8'] }).encoding ?? 'cp437');
}
