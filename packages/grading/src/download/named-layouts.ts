// The layouts that put the student in the name of each file or folder.
import { decodeText } from '@ludus/runner';
import type { Layout, Unmatched } from '../grade/class.js';
import { groupBy } from '../group-by.js';
import type { Attempt, Sorted } from './attempt.js';
import { isFolder, splitTop, type Item } from './item.js';

const BLACKBOARD = /^([^/]+?)_\p{L}+_(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)(?:\.txt|[_/](.*))$/su;
const BRIGHTSPACE =
  /^((\d+)-\d+ - (?:([a-z]{0,4}\d{3,}[a-z]?) - )?([^/]+?) ?- (\p{L}{3,10}\.? \d\d?|\d\d?\.? (?:de )?\p{L}{3,10}\.?),? (?:de )?(\d{4}) (\d\d?)[_:]?(\d\d)(?:\s?([AP])M)?)(\/| - )(.*)$/isu;
const CANVAS = /^([^/]*?(_late)?_(\d+))_(?:(\d+)_(.+)|((?:text|link)\.html))$/is;
const CANVAS_ANONYMOUS = /^((late_)?anon_([a-z\d]{5}))_(?:(\d+)_(.+)|((?:text|link)\.html))$/is;
const MOODLE = /^(([^/]*?)(?:_(\d+))?)_assignsubmission_([a-z]+)(_?\/|_)(.*)$/s;
/** Each place in a Canvas name at which a user's id and a file's id could stand. */
const CANVAS_IDS = /(_late)?_(\d+)(?=_(?:(\d+)_(.+)|((?:text|link)\.html))$)/gis;
const MONTH_LANGUAGES = ['en', 'de', 'es', 'fr', 'nl', 'pt'];
const MAX_RECEIPT_BYTES = 1_000_000;

/** Whether the roster has somebody with this id. */
export type IsStudent = (id: string) => boolean;

interface NamedLayout {
  readonly layout: Layout;
  readonly title: string;
  matches(name: string): boolean;
  /** Of items whose names match. */
  read(items: readonly Item[], isStudent?: IsStudent): Attempt[] | Promise<Attempt[]>;
}

/** The most particular come first. */
const LAYOUTS: readonly NamedLayout[] = [
  { layout: 'moodle', title: 'Moodle', matches: (name) => MOODLE.test(name), read: (items) => items.map(moodle) },
  { layout: 'blackboard', title: 'Blackboard', matches: (name) => BLACKBOARD.test(name), read: blackboard },
  {
    layout: 'brightspace',
    title: 'Brightspace',
    matches: (name) => BRIGHTSPACE.test(name),
    read: (items) => items.map(brightspace),
  },
  {
    layout: 'canvas',
    title: 'Canvas',
    matches: (name) => CANVAS_ANONYMOUS.test(name) || CANVAS.test(name),
    read: (items, isStudent) => items.map((item) => canvas(item, isStudent)),
  },
];

/** Undefined unless one layout's names are at least as many as the other things that could be somebody's work. */
export async function readNamed(
  items: readonly Item[],
  couldBeWork: (item: Item) => boolean,
  isStudent?: IsStudent,
): Promise<Sorted | undefined> {
  const count = (some: readonly Item[]): number => new Set(some.map(({ name }) => splitTop(name)[0])).size;
  for (const { layout, title, matches, read } of LAYOUTS) {
    const matching = items.filter(({ name }) => matches(name));
    const others = items.filter(({ name }) => !matches(name));
    if (matching.length === 0 || count(matching) < count(others.filter(couldBeWork))) continue;
    const unmatched: Unmatched[] = others
      .filter((item) => !isFolder(item) && !(layout === 'brightspace' && item.name === 'index.html'))
      .map(({ name }) => ({ file: name, reason: `It is not named as ${title} names a student's work.` }));
    return { layout, attempts: await read(matching, isStudent), unmatched };
  }
  return undefined;
}

function canvas(item: Item, isStudent?: IsStudent): Attempt {
  const [label = '', late, id = '', fileId, file, entry = ''] =
    CANVAS_ANONYMOUS.exec(item.name)?.slice(1) ?? canvasParts(item.name, isStudent);
  return {
    owner: id,
    label,
    authors: [{ id, name: label.slice(0, -id.length - 1).replace(/^late_|_late$/i, '') || id }],
    items: [{ ...item, name: file ?? entry }],
    markedLate: late !== undefined,
    feedbackName: `${label}_${fileId ? `${fileId}_` : ''}feedback.html`,
    upload: { number: Number(fileId ?? 0), name: file },
  };
}

/** Both a group called team_7 and a file called 1_player.py put a third number beside Canvas's two. */
function canvasParts(name: string, isStudent?: IsStudent): (string | undefined)[] {
  const [top] = splitTop(name);
  const readings = [...name.matchAll(CANVAS_IDS)].filter(({ index }) => index < top.length);
  const listed = readings.filter(([, , id = '']) => isStudent?.(id));
  const likely = listed.length > 0 ? listed : readings;
  // Teams have small numbers, and Canvas's users large ones.
  const found =
    likely.find(([, late, id = '']) => late ?? id.length > 3) ??
    likely.find(({ 2: id = '' }) => id.length > 2) ??
    likely[0];
  return found ? [name.slice(0, found.index + found[0].length), ...found.slice(1)] : [];
}

function moodle(item: Item): Attempt {
  const [, label = '', name = '', id = name, kind, separator, file = ''] = MOODLE.exec(item.name) ?? [];
  return {
    owner: id,
    label,
    authors: [{ id, name }],
    items: kind === 'file' ? [{ ...item, name: file }] : [],
    notes: kind === 'file' ? [] : ['Left out what was typed into Moodle: only files are graded.'],
    feedbackName: `${label}_assignsubmission_file${separator}feedback.html`,
  };
}

function brightspace(item: Item): Attempt {
  const [, label = '', id = '', number, name = '', date = '', year, hour, minute, half, separator, file = ''] =
    BRIGHTSPACE.exec(item.name) ?? [];
  const [day, month] = [/\d+/.exec(date)?.[0], monthOf(/\p{L}{3,}/u.exec(date)?.[0] ?? '')];
  const hours = half ? (Number(hour) % 12) + (half.toUpperCase() === 'P' ? 12 : 0) : hour;
  const two = (value: unknown): string => String(value).padStart(2, '0');
  return {
    // Attempts that cannot be put in order stay apart.
    owner: month > 0 ? id : label,
    label,
    authors: [{ id, name, ...(number && { number }) }],
    items: [{ ...item, name: file }],
    ...(month > 0 && { submittedAt: `${year}-${two(month)}-${two(day)}T${two(hours)}:${minute}:00` }),
    feedbackName: `${label}${separator}feedback.html`,
  };
}

let monthNames: string[][] | undefined;

/** From 1, for a month's name or the start of it. 0 if it is none, or could be two. */
function monthOf(name: string): number {
  monthNames ??= Array.from({ length: 12 }, (_, month) =>
    MONTH_LANGUAGES.map((language) =>
      new Date(2000, month, 15).toLocaleString(language, { month: 'long' }).toLowerCase(),
    ),
  );
  const fits = monthNames.flatMap((names, index) =>
    names.some((one) => one.startsWith(name.toLowerCase())) ? index + 1 : [],
  );
  return fits.length === 1 ? (fits[0] ?? 0) : 0;
}

async function blackboard(items: readonly Item[]): Promise<Attempt[]> {
  const parsed = items.map((item) => {
    const [, head = '', date, hour, minute, second, file] = BLACKBOARD.exec(item.name) ?? [];
    return { item, head, submittedAt: `${date}T${hour}:${minute}:${second}`, file };
  });
  const title = sharedTitle([...new Set(parsed.map(({ head }) => head))]);
  const attempts: Attempt[] = [];
  for (const group of groupBy(parsed, ({ head, submittedAt }) => head + submittedAt).values()) {
    const [{ head, submittedAt }] = group;
    const content = await group.find(({ file }) => file === undefined)?.item.read(MAX_RECEIPT_BYTES);
    const receipt = content ? decodeText(content).normalize('NFC') : '';
    const [, name, username] = /^Name: (.{1,200}) \((.{1,200})\)\s*$/m.exec(receipt) ?? [];
    const id = username && head.endsWith(`_${username}`) ? username : head.slice(title.length);
    const pairs = receipt.matchAll(/Original filename: (.{1,255})\r?\n[ \t]*Filename: (.+)/g);
    const originals = new Map([...pairs].map(([, original, stored]) => [stored, original]));
    const notes: string[] = [];
    const files = group.flatMap(({ item, file }) => {
      if (file === undefined) return [];
      const original = originals.get(item.name)?.split(/[\\/]/).at(-1) || file;
      if (original !== file) notes.push(`Renamed ${file} to ${original}, as Blackboard's receipt has it.`);
      return [{ ...item, name: original }];
    });
    const authors = [{ id, name: name ?? id }];
    attempts.push({ owner: head, label: head, authors, items: files, submittedAt, notes, feedbackName: `${id}.html` });
  }
  return attempts;
}

/** The start that all share, up to and with an underscore. */
function sharedTitle(heads: readonly string[]): string {
  let title = heads[0] ?? '';
  for (const head of heads) while (!head.startsWith(title)) title = title.slice(0, -1);
  return title.slice(0, title.lastIndexOf('_') + 1);
}
