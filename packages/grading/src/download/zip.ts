import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { decodeFileName } from '@ludus/runner';
import type { Entry, Options, ZipFile } from 'yauzl';
import { normalName, type Item } from './item.js';

// Names are decoded here, because yauzl would give up on a whole zip for one bad name.
const OPTIONS: Options = { lazyEntries: true, autoClose: false, decodeStrings: false };
const FILE_TYPE = 0o170000;
const LINK = 0o120000;
const UTF8_FLAG = 0x800;
const UNICODE_NAME = 0x7075;

/** The part of yauzl that its published types lack. */
interface NameDecoder {
  getFileNameLowLevel(flags: number, raw: Buffer, extraFields: Entry['extraFields'], strict: boolean): string;
}

export type ZipProblem = 'corrupt' | 'encrypted' | 'too-many-files';

export interface OpenZip {
  readonly items: readonly Item[];
  close(): void;
}

/** Lists a zip's entries. Whatever is wrong with the zip itself, now or on reading, is thrown as `blame` words it. */
export async function openZip(
  source: string | Buffer,
  mostEntries: number,
  blame: (problem: ZipProblem) => Error,
): Promise<OpenZip> {
  const { default: yauzl } = await import('yauzl');
  const fail = (error: unknown): never => {
    throw isMachineFailure(error) ? error : blame('corrupt');
  };
  const zip = await new Promise<ZipFile>((resolve, reject) => {
    const opened = (error: Error | null, file: ZipFile): void => (error ? reject(error) : resolve(file));
    if (typeof source === 'string') yauzl.open(source, OPTIONS, opened);
    else yauzl.fromBuffer(source, OPTIONS, opened);
  }).catch(fail);

  const itemOf = (entry: Entry): Item => ({
    name: normalName(nameOf(entry, yauzl as unknown as NameDecoder)),
    isLink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK,
    async read(most) {
      if (entry.isEncrypted()) throw blame('encrypted');
      // The claim can be relied on, since yauzl stops an entry as soon as it outgrows it.
      return entry.uncompressedSize > most ? undefined : contentOf(zip, entry).catch(fail);
    },
  });
  try {
    if (zip.entryCount > mostEntries) throw blame('too-many-files');
    const items: Item[] = [];
    await new Promise((resolve, reject) => {
      zip.on('error', reject).on('end', resolve);
      zip.on('entry', (entry: Entry) => {
        const item = itemOf(entry);
        if (item.name !== '') items.push(item);
        zip.readEntry();
      });
      zip.readEntry();
    }).catch(fail);
    return { items, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

function isMachineFailure(error: unknown): boolean {
  const { syscall, code, message } = error as NodeJS.ErrnoException;
  return syscall !== undefined || code === 'Z_MEM_ERROR' || /allocat/i.test(message);
}

function nameOf(entry: Entry, decoder: NameDecoder): string {
  const raw = entry.fileName as unknown as Buffer;
  const { generalPurposeBitFlag: flags, extraFields } = entry;
  const statesEncoding = flags & UTF8_FLAG || extraFields.some(({ id }) => id === UNICODE_NAME);
  return statesEncoding ? decoder.getFileNameLowLevel(flags, raw, extraFields, false) : decodeFileName(raw);
}

async function contentOf(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const stream = await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
  const chunks: Buffer[] = [];
  await new Promise((resolve, reject) => {
    stream.on('error', reject).on('end', resolve);
    stream.on('data', (chunk: Buffer) => chunks.push(chunk));
  });
  const content = Buffer.concat(chunks);
  if ((content.length === 0 ? 0 : crc32(content)) !== entry.crc32) throw new Error('The checksum is wrong.');
  return content;
}

export interface ZipEntry {
  /** Relative, with forward slashes. */
  readonly name: string;
  readonly content: Uint8Array | string;
  readonly mode?: number;
}

export function writeZip(file: string, entries: Iterable<ZipEntry>): Promise<void> {
  return pipeline(zipped(entries), createWriteStream(file));
}

/** A zip's bytes, taking one entry at a time. The same entries give the same bytes. */
export async function* zipped(entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const { default: yazl } = await import('yazl');
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as Readable;
  zip.on('error', (error: Error) => output.destroy(error));
  const add = async (): Promise<void> => {
    for await (const { name, content, mode = 0o644 } of entries) {
      const options = { mode: 0o100000 | mode, mtime: new Date(2000, 0, 1), forceDosTimestamp: true };
      // yazl keeps each callback until the zip ends, so this one lets go of its content.
      const waiting = [Buffer.from(content)];
      await new Promise<void>((started) => {
        zip.addReadStreamLazy(name, options, (give) => {
          give(null, Readable.from(waiting.splice(0)));
          started();
        });
      });
    }
    zip.end();
  };
  add().catch((error: Error) => output.destroy(error));
  yield* output;
}
