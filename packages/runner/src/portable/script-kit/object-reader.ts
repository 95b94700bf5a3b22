// Looks into a player's objects. Properties are read by their descriptors, so that no getter is called.
import type { Snapshot } from '../types.js';

const MAX_TEXT = 100;

const { apply, get, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
const TYPED_ARRAY = getPrototypeOf(Uint8Array.prototype) as object;

/** An object's first parts. Those of a map are its keys and values by turns. */
export type Contents = { readonly parts: readonly unknown[] } & (
  | { readonly kind: 'list' | 'set' | 'map'; readonly count: number }
  | { readonly kind: 'object'; readonly name: string; readonly keys: readonly string[]; readonly partial: boolean }
);

type Plain = Exclude<Snapshot, { items: unknown } | { entries: unknown } | { fields: unknown }>;

type Assembled<Part> =
  | { kind: 'list' | 'set'; length: number; items: Part[] }
  | { kind: 'map'; size: number; entries: [Part, Part][] }
  | { kind: 'object'; class: string; fields: Record<string, Part>; partial: boolean };

export class ObjectReader {
  /** Only Node can tell a proxy, which would run the player's code. */
  constructor(private readonly isProxy: (value: unknown) => boolean = () => false) {}

  read(value: object, mostItems: number, mostFields: number): Contents {
    if (this.isProxy(value)) return { kind: 'object', name: 'Proxy', keys: [], parts: [], partial: true };
    const parts: unknown[] = [];
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView))) {
      const count = Array.isArray(value) ? value.length : (get(TYPED_ARRAY, 'length', value) as number);
      for (let index = 0; index < count && index < mostItems; index++) parts.push(this.stored(value, index));
      return { kind: 'list', count, parts };
    }
    if (value instanceof Set) {
      const [count, all] = [get(Set.prototype, 'size', value), apply(Set.prototype.values, value, [])];
      while (parts.length < Math.min(count, mostItems)) parts.push(all.next().value);
      return { kind: 'set', count, parts };
    }
    if (value instanceof Map) {
      const [count, all] = [get(Map.prototype, 'size', value), apply(Map.prototype.entries, value, [])];
      while (parts.length < 2 * Math.min(count, mostItems)) parts.push(...(all.next().value as unknown[]));
      return { kind: 'map', count, parts };
    }
    const [all, keys] = [Object.keys(value), [] as string[]];
    for (let index = 0; index < all.length && index < 2 * mostFields && keys.length < mostFields; index++) {
      const property = getOwnPropertyDescriptor(value, all[index] as string) ?? {};
      if (!('value' in property)) continue;
      keys.push(all[index] as string);
      parts.push(property.value);
    }
    const name = this.classOf(value);
    // An instance with no fields may be one that keeps its contents out of sight, such as a promise.
    const partial = keys.length < all.length || (all.length === 0 && name !== 'Object');
    return { kind: 'object', name, keys, parts, partial };
  }

  private stored(owner: unknown, key: PropertyKey): unknown {
    if (Object(owner) !== owner || this.isProxy(owner)) return undefined;
    return getOwnPropertyDescriptor(owner as object, key)?.value;
  }

  private classOf(value: object): string {
    const prototype = getPrototypeOf(value);
    const name =
      prototype === Object.prototype ? undefined : this.stored(this.stored(prototype, 'constructor'), 'name');
    // The bundler puts an underscore before the name of a class that mentions itself.
    return typeof name === 'string' ? name.replace(/^_/, '').slice(0, MAX_TEXT) : 'Object';
  }
}

/** For anything but an object. */
export function plainSnapshot(value: unknown): Plain {
  if (value === null || typeof value === 'boolean') return value;
  if (value === undefined) return { kind: 'undefined' };
  if (typeof value === 'function') return { kind: 'function' };
  if (typeof value === 'string') return value.slice(0, MAX_TEXT);
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  return { kind: 'literal', text: `${String(value)}${typeof value === 'bigint' ? 'n' : ''}`.slice(0, MAX_TEXT) };
}

/** A snapshot's shape, with something in the place of each part. */
export function assemble<Part>(contents: Contents, parts: Part[]): Assembled<Part> {
  if (contents.kind === 'object') {
    const fields = contents.keys.map((key, index) => [key.slice(0, MAX_TEXT), parts[index] as Part] as const);
    return { kind: 'object', class: contents.name, fields: Object.fromEntries(fields), partial: contents.partial };
  }
  if (contents.kind !== 'map') return { kind: contents.kind, length: contents.count, items: parts };
  const entries = Array.from({ length: parts.length / 2 }, (_, i) => parts.slice(2 * i, 2 * i + 2) as [Part, Part]);
  return { kind: 'map', size: contents.count, entries };
}
