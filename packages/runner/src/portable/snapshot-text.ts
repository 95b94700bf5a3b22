// Writes a player's value in a few words, the way that its language would.
import { shorten } from '@ludus/core';
import { memberName } from './dialects/java.js';
import { snakeCase } from './dialects/python.js';
import type { Snapshot } from './types.js';

type Notate = (fields: Readonly<Record<string, unknown>>) => string | undefined;
type Collection = Extract<Snapshot, { items: unknown } | { entries: unknown }>;
type Instance = Extract<Snapshot, { fields: unknown }>;

const WIDTH = 70;
const PYTHON_WORDS: Readonly<Record<string, string>> = { null: 'None', true: 'True', false: 'False' };

export function writeSnapshot(value: Snapshot, language: string, notate?: Notate): string {
  return shorten(new Writer(language, notate).whole(value), WIDTH);
}

/** An object's fields, as the student spells them. Any other value has none. */
export function fieldsOf(value: Snapshot | undefined, language: string): [string, Snapshot][] {
  if (typeof value !== 'object' || value?.kind !== 'object') return [];
  const spell = language === 'python' ? snakeCase : language === 'java' ? memberName : undefined;
  return Object.entries(value.fields).map(([name, field]) => [value.ofGame && spell ? spell(name) : name, field]);
}

class Writer {
  constructor(
    private readonly language: string,
    private readonly notate: Notate | undefined,
  ) {}

  /** A collection says what it is when it is empty, and how long it is when not all of it is shown. */
  whole(value: Snapshot): string {
    if (typeof value !== 'object' || value === null) return this.write(value, WIDTH);
    if (value.kind === 'object') return this.notation(value) ?? this.instance(value, WIDTH);
    if (!('items' in value || 'entries' in value)) return this.write(value, WIDTH);
    const count = countOf(value);
    if (count === 0) return `an empty ${this.nounOf(value)}`;
    const full = this.write(value, Infinity);
    if (full.length <= WIDTH && partsOf(value).length === count) return full;
    const [one, many] = value.kind === 'map' ? ['entry', 'entries'] : ['item', 'items'];
    const note = ` (${count.toLocaleString('en-US')} ${count === 1 ? one : many})`;
    return this.write(value, WIDTH - note.length) + note;
  }

  private write(value: Snapshot, room: number): string {
    const isPython = this.language === 'python';
    if (typeof value === 'string') return this.quote(shorten(value, Math.min(Math.max(room - 2, 12), WIDTH)));
    if (typeof value !== 'object' || value === null) return (isPython && PYTHON_WORDS[`${value}`]) || `${value}`;
    switch (value.kind) {
      case 'undefined':
        return 'undefined';
      case 'function':
        return 'a function';
      case 'literal':
        return oneLine(value.text);
      case 'object': {
        const notation = this.notation(value);
        if (notation === undefined) return this.instance(value, room);
        // Among others, a cell such as 4,1 would look like two numbers.
        return /[, ]/.test(notation) && !/^\([^()]*\)$/.test(notation) ? `(${notation})` : notation;
      }
      case 'map': {
        const sign = isPython ? ': ' : this.language === 'java' ? '=' : ' => ';
        const entry = ([key, item]: [Snapshot, Snapshot], left: number): string => {
          const start = this.write(key, left / 2) + sign;
          return start + this.write(item, left - start.length);
        };
        return enclose('{', value.entries, value.size > value.entries.length, '}', room, entry);
      }
      default: {
        if (isPython && value.kind === 'set' && value.length === 0) return 'set()';
        const isBraced = value.kind === 'set' && this.language !== 'java';
        const [open, close] =
          value.kind === 'tuple' ? ['(', value.length === 1 ? ',)' : ')'] : isBraced ? ['{', '}'] : ['[', ']'];
        const isCut = value.length > value.items.length;
        return enclose(open, value.items, isCut, close, room, (item, left) => this.write(item, left));
      }
    }
  }

  private instance(value: Instance, room: number): string {
    const name = oneLine(value.class);
    const fields = fieldsOf(value, this.language);
    const isScript = this.language !== 'python' && this.language !== 'java';
    const field = ([key, item]: [string, Snapshot], left: number): string => {
      const start = oneLine(key) + (isScript ? ': ' : '=');
      return start + this.write(item, left - start.length);
    };
    const open = !isScript ? `${name}(` : name === '' || name === 'Object' ? '{' : `${name} {`;
    return enclose(open, fields, value.partial === true, isScript ? '}' : ')', room, field, true);
  }

  private notation(value: Instance): string | undefined {
    const fields = plain(value);
    try {
      const text = fields === undefined ? undefined : this.notate?.(fields as Record<string, unknown>);
      return text ? oneLine(text) : undefined;
    } catch {
      // The student made this object, so it may be nothing that the game can write.
      return undefined;
    }
  }

  private quote(text: string): string {
    const quoted = oneLine(JSON.stringify(text));
    return this.language === 'java' || /['"]/.test(text) ? quoted : `'${quoted.slice(1, -1)}'`;
  }

  private nounOf({ kind }: Collection): string {
    if (this.language === 'python') return kind === 'map' ? 'dict' : kind;
    return kind === 'list' && this.language !== 'java' ? 'array' : kind;
  }
}

/** As many parts as fit whole. The beginning of the next follows if it is the first, or with `beginsNext`. */
function enclose<Part>(
  open: string,
  parts: readonly Part[],
  isCut: boolean,
  close: string,
  room: number,
  write: (part: Part, room: number) => string,
  beginsNext = false,
): string {
  const joined = (texts: readonly string[]): string =>
    `${open}${[...texts, ...(isCut || texts.length < parts.length ? ['...'] : [])].join(', ')}${close}`;
  const texts = parts.map((part) => write(part, Infinity));
  while (texts.length > 0 && joined(texts).length > room) texts.pop();
  const next = parts[texts.length];
  if (next === undefined || (texts.length > 0 && !beginsNext)) return joined(texts);
  const begun = joined([...texts, write(next, room - joined([...texts, '']).length)]);
  return begun.length <= room ? begun : joined(texts);
}

function countOf(value: Collection): number {
  return value.kind === 'map' ? value.size : value.length;
}

function partsOf(value: Collection): readonly unknown[] {
  return value.kind === 'map' ? value.entries : value.items;
}

/** The value as ordinary data. Undefined unless all of it is known, since a part could be taken for something else. */
function plain(value: Snapshot): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if ('items' in value) {
    const items = value.items.map(plain);
    return items.length === value.length && !items.includes(undefined) ? items : undefined;
  }
  if (value.kind !== 'object' || value.partial) return undefined;
  const fields = Object.entries(value.fields).map(([name, field]) => [name, plain(field)]);
  return fields.some(([, field]) => field === undefined) ? undefined : Object.fromEntries(fields);
}

/** A player's text must not break the line, or send commands to a terminal. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
}
