// The beginnings of a player's values.
import type { Snapshot } from '../types.js';
import { assemble, plainSnapshot, type ObjectReader } from './object-reader.js';

const MAX_DEPTH = 5;
const MAX_ITEMS = 8;
const MAX_FIELDS = 24;
/** Values in one variable, which its parts share evenly, and in one error. */
const ROOM = 400;
const MAX_VALUES = 6000;

/** Takes those of one error. */
export class Snapshots {
  private left = MAX_VALUES;

  constructor(private readonly reader: ObjectReader) {}

  take(value: unknown, room = ROOM, depth = 0): Snapshot {
    if (typeof value !== 'object' || value === null) return plainSnapshot(value);
    /** The limit on depth also ends any cycle. */
    const most = (cap: number): number => (depth < MAX_DEPTH ? Math.min(cap, Math.floor(room), this.left) : 0);
    const contents = this.reader.read(value, most(MAX_ITEMS), most(MAX_FIELDS));
    const { parts } = contents;
    this.left -= contents.kind === 'map' ? parts.length / 2 : parts.length;
    const taken = parts.map((part) => this.take(part, room / parts.length, depth + 1));
    return assemble(contents, taken);
  }
}
