// A recording's values. Equal ones are stored once, so a step in which nothing changed costs no room.
import type { StoredValue } from '../recording.js';
import { assemble, plainSnapshot, type Contents, type ObjectReader } from './object-reader.js';

const MAX_DEPTH = 6;
const MAX_ITEMS = 400;
/** Objects and collections that are looked into for one variable. */
const ROOM = 2000;

export class ValueTable {
  /** Each value as JSON. */
  readonly texts: string[] = [];
  /** What they take within a text of JSON. */
  characters = 0;
  private readonly byText = new Map<string, number>();
  private readonly plain = new Map<unknown, number>();
  /** How each object was when it was last seen, which saves writing it out again. */
  private readonly last = new WeakMap<object, { contents: Contents; parts: number[]; index: number }>();
  private left = 0;

  constructor(private readonly reader: ObjectReader) {}

  add(value: unknown): number {
    this.left = ROOM;
    return this.addAt(value, 0);
  }

  store(value: StoredValue): number {
    const text = JSON.stringify(value);
    let index = this.byText.get(text);
    if (index === undefined) {
      this.byText.set(text, (index = this.texts.push(text) - 1));
      this.characters += JSON.stringify(text).length;
    }
    return index;
  }

  private addAt(value: unknown, depth: number): number {
    if (typeof value !== 'object' || value === null) {
      const index = this.plain.get(value) ?? this.store(plainSnapshot(value));
      if (typeof value !== 'string' || value.length < 200) this.plain.set(value, index);
      return index;
    }
    const most = depth < MAX_DEPTH && this.left-- > 0 ? MAX_ITEMS : 0;
    const contents = this.reader.read(value, most, most);
    const parts = contents.parts.map((part) => this.addAt(part, depth + 1));
    const last = this.last.get(value);
    if (last && isSame(last.parts, parts) && hasShapeOf(last.contents, contents)) return last.index;
    const index = this.store(assemble(contents, parts));
    this.last.set(value, { contents, parts, index });
    return index;
  }
}

function isSame<Item>(one: readonly Item[], other: readonly Item[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

function hasShapeOf(one: Contents, other: Contents): boolean {
  if (one.kind !== 'object') return other.kind === one.kind && one.count === other.count;
  return other.kind === 'object' && one.partial === other.partial && isSame(one.keys, other.keys);
}
