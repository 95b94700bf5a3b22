// The beginnings of a player's values. Properties are read by their descriptors, so that no getter is called.
import { types } from 'node:util';
import type { Snapshot } from '../../../../portable/types.js';

const MAX_DEPTH = 5;
const MAX_ITEMS = 8;
const MAX_FIELDS = 24;
const MAX_TEXT = 100;
/** Values in one variable, which its parts share evenly, and in one error. */
const ROOM = 400;
const MAX_VALUES = 6000;

const { apply, get, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
const TYPED_ARRAY = getPrototypeOf(Uint8Array.prototype) as object;

/** Takes those of one error. */
export class Snapshots {
  private left = MAX_VALUES;

  take(value: unknown, room = ROOM, depth = 0): Snapshot {
    if (value === null || typeof value === 'boolean') return value;
    if (value === undefined) return { kind: 'undefined' };
    if (typeof value === 'function') return { kind: 'function' };
    if (typeof value === 'string') return value.slice(0, MAX_TEXT);
    if (typeof value === 'number' && Number.isFinite(value)) return value;
    if (typeof value !== 'object')
      return { kind: 'literal', text: `${String(value)}${typeof value === 'bigint' ? 'n' : ''}`.slice(0, MAX_TEXT) };
    if (types.isProxy(value)) return { kind: 'object', class: 'Proxy', fields: {}, partial: true };

    /** The parts that there is room for. The limit on depth also ends any cycle. */
    const first = <Part>(count: number, most: number, part: (index: number, share: number) => Part): Part[] => {
      const length = depth < MAX_DEPTH ? Math.min(count, most, Math.floor(room), this.left) : 0;
      this.left -= length;
      return Array.from({ length }, (_, index) => part(index, room / length));
    };
    const inner = (item: unknown, share: number): Snapshot => this.take(item, share, depth + 1);

    if (Array.isArray(value) || types.isTypedArray(value)) {
      const length = Array.isArray(value) ? value.length : (get(TYPED_ARRAY, 'length', value) as number);
      return { kind: 'list', length, items: first(length, MAX_ITEMS, (i, share) => inner(stored(value, i), share)) };
    }
    if (types.isSet(value)) {
      const [length, all] = [get(Set.prototype, 'size', value), apply(Set.prototype.values, value, [])];
      return { kind: 'set', length, items: first(length, MAX_ITEMS, (_, share) => inner(all.next().value, share)) };
    }
    if (types.isMap(value)) {
      const [size, all] = [get(Map.prototype, 'size', value), apply(Map.prototype.entries, value, [])];
      const entries = first(size, MAX_ITEMS, (_, share): [Snapshot, Snapshot] => {
        const [key, item] = all.next().value as [unknown, unknown];
        return [inner(key, share / 2), inner(item, share / 2)];
      });
      return { kind: 'map', size, entries };
    }
    const keys = Object.keys(value);
    const names = keys
      .slice(0, 2 * MAX_FIELDS)
      .filter((key) => 'value' in (getOwnPropertyDescriptor(value, key) ?? {}));
    const fields = first(names.length, MAX_FIELDS, (i, share) => {
      const key = names[i] ?? '';
      return [key.slice(0, MAX_TEXT), inner(stored(value, key), share)] as const;
    });
    const name = classOf(value);
    // An instance with no fields may be one that keeps its contents out of sight, such as a promise.
    const partial = fields.length < keys.length || (keys.length === 0 && name !== 'Object');
    return { kind: 'object', class: name, fields: Object.fromEntries(fields), partial };
  }
}

function stored(owner: unknown, key: PropertyKey): unknown {
  if (Object(owner) !== owner || types.isProxy(owner)) return undefined;
  return getOwnPropertyDescriptor(owner as object, key)?.value;
}

function classOf(value: object): string {
  const name = stored(stored(getPrototypeOf(value), 'constructor'), 'name');
  // The bundler puts an underscore before the name of a class that mentions itself.
  return typeof name === 'string' ? name.replace(/^_/, '').slice(0, MAX_TEXT) : 'Object';
}
