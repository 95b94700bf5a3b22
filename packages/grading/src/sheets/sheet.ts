// CSV, read as people really save it and written strictly.
import { readFileSync, statSync } from 'node:fs';
import { InputError, plural, quote } from '@ludus/core';
import { decodeText } from '@ludus/runner';
import { CsvError, parse, type Options } from '#csv-parse';
import { stringify } from '#csv-stringify';

const MAX_BYTES = 20_000_000;
const SEPARATORS = [',', ';', '\t', '|'];
/** How far down the headers are looked for. */
const HEADER_ROWS = 30;
/** A line drawn under a table, or the fence round a pasted one. */
const RULE = /^([-=_`]{3,})?$/;

/** For each column, the headers that it goes by, in the form that `headerKey` gives. The first that is there wins. */
export type Columns<Key extends string> = Readonly<Record<Key, readonly string[]>>;

/** A file's path, or a file that has been read: its name is for messages. */
export type SheetFile = string | { readonly name: string; readonly content: Uint8Array };

export interface Row<Key extends string> {
  /** As a spreadsheet counts them. */
  readonly number: number;
  readonly place: string;
  /** One for each header. */
  readonly cells: readonly string[];
  /** The same, untidied, for a file that goes back to where it came from. */
  readonly raw?: readonly string[];
  /** Empty if there is no such column. */
  get(column: Key): string;
  fail(cause: string): never;
}

export interface Sheet<Key extends string> {
  readonly headers: readonly string[];
  readonly rows: readonly Row<Key>[];
  /** -1 if there is no such column. */
  indexOf(column: Key): number;
  has(column: Key): boolean;
  /** Blames the row of headers. */
  fail(cause: string): never;
}

/** A header without its letter case, spacing and punctuation. */
export function headerKey(header: string): string {
  return header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A header without a closing remark: "Submitted (dd/mm/yyyy)". */
function withoutRemark(header: string): string {
  return header.replace(/\s?[([][^()[\]]*[)\]]$/, '');
}

/** `example` is a row of headers that would do, for when none is found. */
export function readSheet<Key extends string>(source: SheetFile, columns: Columns<Key>, example: string): Sheet<Key> {
  const { name: file, content } = loadSheet(source);
  const text = textOf(file, content);
  const known = new Set(Object.values<readonly string[]>(columns).flat());
  const keyOf = (header: string): string => headerKey(known.has(headerKey(header)) ? header : withoutRemark(header));
  const found = findHeaders(text, (cells) => new Set(cells.map(keyOf).filter((key) => known.has(key))).size);
  if (!found)
    throw new InputError(
      `${file} has no row of headers that Ludus knows. They have to be in English. Start it with: ${example}`,
    );

  const placeOf = (index: number): string => `${file}, row ${index + 1}`;
  const failAt = (index: number, cause: string): never => {
    throw new InputError(`${placeOf(index)}: ${cause}`);
  };
  const untidied = split(text, found.separator, (index) =>
    failAt(index, 'a quotation mark opens a cell and nothing closes it.'),
  );
  const records = untidied.map((cells) => cells.map(tidy));
  const headers = withoutEmptyEnd(records[found.index] ?? []);
  const keys = headers.map(keyOf);
  const indexOf = (column: Key): number => {
    const key = columns[column].find((candidate) => keys.includes(candidate));
    if (key === undefined) return -1;
    const index = keys.indexOf(key);
    if (index !== keys.lastIndexOf(key))
      failAt(found.index, `two columns are headed ${quote(headers[index])}. Rename or remove one.`);
    return index;
  };

  const rows = records.flatMap((record, index): Row<Key>[] => {
    const filled = withoutEmptyEnd(record);
    if (index <= found.index || filled.every((cell) => RULE.test(cell))) return [];
    // Lists that were pasted together repeat their headers.
    if (filled.length === headers.length && filled.every((cell, column) => cell === headers[column])) return [];
    const fail = (cause: string): never => failAt(index, cause);
    if (filled.length > headers.length)
      fail(
        `it has ${filled.length} cells under ${plural(headers.length, 'header')}. Give every column a header, ` +
          `and put quotation marks round a cell that holds ${quote(found.separator)}.`,
      );
    const cells = headers.map((_, column) => filled[column] ?? '');
    const raw = headers.map((_, column) => untidied[index]?.[column] ?? '');
    return [
      { number: index + 1, place: placeOf(index), cells, raw, get: (column) => cells[indexOf(column)] ?? '', fail },
    ];
  });
  return { headers, rows, indexOf, has: (column) => indexOf(column) >= 0, fail: (cause) => failAt(found.index, cause) };
}

function loadSheet(file: SheetFile): Exclude<SheetFile, string> {
  const refuseLarge = (name: string, bytes: number): void => {
    if (bytes > MAX_BYTES) throw new InputError(`${name} is larger than ${MAX_BYTES / 1e6} MB, the limit for a CSV.`);
  };
  if (typeof file !== 'string') {
    refuseLarge(file.name, file.content.length);
    return file;
  }
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file ${file}.`);
  if (stats.isDirectory()) throw new InputError(`${file} is a folder. Name a CSV file.`);
  refuseLarge(file, stats.size);
  return { name: file, content: readFileSync(file) };
}

function textOf(file: string, bytes: Uint8Array): string {
  if (['504b0304', 'd0cf11e0'].includes(Buffer.from(bytes.subarray(0, 4)).toString('hex')))
    throw new InputError(`${file} is a workbook or an archive, not a CSV file. In your spreadsheet, save it as CSV.`);
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new InputError(`${file} is not text that Ludus can read. Save it as "CSV UTF-8".`);
  if (text.trim() === '') throw new InputError(`${file} is empty.`);
  return text.replace(/\r\n?/g, '\n').normalize('NFC');
}

/** The separator and the row that give the most known headers. */
function findHeaders(
  text: string,
  countKnown: (cells: string[]) => number,
): { separator: string; index: number } | undefined {
  let best: { separator: string; index: number } | undefined;
  let most = 0;
  for (const separator of SEPARATORS) {
    const top = parse(text, { ...dialect(separator), to: HEADER_ROWS, skip_records_with_error: true });
    for (const [index, cells] of top.entries()) {
      const count = countKnown(cells.map(tidy));
      if (count > most) [best, most] = [{ separator, index }, count];
    }
  }
  return best;
}

function dialect(delimiter: string): Options {
  return { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true, ltrim: true };
}

function split(text: string, separator: string, unclosed: (index: number) => never): string[][] {
  try {
    return parse(text, dialect(separator));
  } catch (error) {
    if (error instanceof CsvError) return unclosed(Number(error.records));
    throw error;
  }
}

/** Drops invisible characters, and the ways in which a spreadsheet is told that a cell is text. */
function tidy(cell: string): string {
  return cell
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim()
    .replace(/^="([^"]*)"$/, '$1')
    .replace(/^'(?=[-=+@\d])/, '');
}

function withoutEmptyEnd(cells: readonly string[]): readonly string[] {
  let length = cells.length;
  while (cells[length - 1] === '') length--;
  return cells.slice(0, length);
}

/** With a decimal point or a decimal comma. Undefined for anything else, and for "1,250", which could be either. */
export function parseNumber(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace('−', '-');
  if (!/^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d\d?)?$/i.test(plain) || /^[-+]?[1-9]\d{0,2},\d{3}$/.test(plain))
    return undefined;
  return Number(plain.replace(',', '.'));
}

/** A sheet's cells as they came, from its headers down. `tableFile` makes a sheet of them again. */
export function tableOf({ headers, rows }: Sheet<never>): string[][] {
  return [[...headers], ...rows.map(({ cells, raw = cells }) => [...raw])];
}

export function tableFile(name: string, table: readonly (readonly string[])[]): SheetFile {
  return { name, content: new TextEncoder().encode(stringify([...table], { bom: true, quoted: true })) };
}

/** A file of `writeSheet`. Excel garbles accents unless a byte order mark comes first. */
export function sheetBytes(rows: Parameters<typeof writeSheet>[0]): Uint8Array {
  const text = writeSheet(rows);
  return new TextEncoder().encode(/\P{ASCII}/u.test(text) ? `\ufeff${text}` : text);
}

/** CSV in which no text can be taken for a formula. */
export function writeSheet(rows: readonly (readonly (string | number)[])[]): string {
  // A lone "-" is harmless, and Moodle needs it back as it was.
  const defuse = (cell: string | number): string | number =>
    typeof cell === 'string' && cell !== '-' && /^\s*[-=+@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
  return stringify(
    rows.map((row) => row.map(defuse)),
    { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ },
  );
}
