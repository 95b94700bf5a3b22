// Holds the variables that a player sends to the caps that docs/protocol.md states. The kits send less than this.
import type { Snapshot, Variable } from './types.js';

const MAX_VARIABLES = 60;
const MAX_DEPTH = 6;
const MAX_ITEMS = 10;
const MAX_FIELDS = 30;
const MAX_TEXT = 120;
/** Inside collections and objects, in one error. */
const MAX_VALUES = 10_000;

const UNKNOWN: Snapshot = { kind: 'literal', text: '?' };

/** Reads the frames of one error, which share one allowance. */
export class LocalsReader {
  private left = MAX_VALUES;

  read(locals: unknown): Variable[] | undefined {
    if (!Array.isArray(locals)) return undefined;
    return locals.slice(0, MAX_VARIABLES).flatMap((item: unknown) => {
      const { name, value } = Object(item) as Record<string, unknown>;
      return typeof name === 'string' ? [{ name: cut(name), value: this.snapshot(value, 0) }] : [];
    });
  }

  private snapshot(value: unknown, depth: number): Snapshot {
    if (value === null || typeof value === 'boolean') return value;
    if (typeof value === 'number') return Number.isFinite(value) ? value : UNKNOWN;
    if (typeof value === 'string') return cut(value);
    const given = Object(value) as Record<string, unknown>;
    const inner = (item: unknown): Snapshot => this.snapshot(item, depth + 1);
    const { kind } = given;
    switch (kind) {
      case 'undefined':
      case 'function':
        return { kind };
      case 'literal':
        return typeof given.text === 'string' ? { kind, text: cut(given.text) } : UNKNOWN;
      case 'list':
      case 'tuple':
      case 'set':
      case 'queue': {
        const items = this.first(given.items, MAX_ITEMS, depth).map(inner);
        return { kind, length: countOf(given.length, items), items };
      }
      case 'map': {
        const entries = this.first(given.entries, MAX_ITEMS, depth)
          .filter((entry) => Array.isArray(entry))
          .map(([key, item]: unknown[]): [Snapshot, Snapshot] => [inner(key), inner(item)]);
        return { kind, size: countOf(given.size, entries), entries };
      }
      case 'object': {
        const all = typeof given.fields === 'object' ? Object.entries(given.fields ?? {}) : [];
        const kept = this.first(all, MAX_FIELDS, depth) as typeof all;
        return {
          kind,
          class: typeof given.class === 'string' ? cut(given.class) : '',
          fields: Object.fromEntries(kept.map(([name, item]) => [cut(name), inner(item)])),
          ...(given.ofGame === true && { ofGame: true }),
          ...((given.partial === true || kept.length < all.length) && { partial: true }),
        };
      }
      default:
        return UNKNOWN;
    }
  }

  private first(list: unknown, most: number, depth: number): unknown[] {
    const kept = Array.isArray(list) && depth < MAX_DEPTH ? list.slice(0, Math.min(most, this.left)) : [];
    this.left -= kept.length;
    return kept;
  }
}

function cut(text: string): string {
  return text.slice(0, MAX_TEXT);
}

function countOf(said: unknown, sent: readonly unknown[]): number {
  return Math.max(sent.length, Number.isSafeInteger(said) ? (said as number) : 0);
}
