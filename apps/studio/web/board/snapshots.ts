import type { Snapshot } from '@ludus/runner/portable';
import { axesAmong } from './names.js';

export type Sequence = Extract<Snapshot, { items: unknown }>;
export type Fields = Readonly<Record<string, Snapshot>>;
export type Entries = readonly (readonly [Snapshot, Snapshot])[];

/** Enough for a move, and for a list of a board's rows. */
const PLAIN = { depth: 3, items: 32 };

export function sequenceOf(value: Snapshot | undefined): Sequence | undefined {
  return typeof value === 'object' && value !== null && 'items' in value ? value : undefined;
}

export function fieldsIn(value: Snapshot | undefined): Fields | undefined {
  return typeof value === 'object' && value?.kind === 'object' ? value.fields : undefined;
}

/** A map's, or those of a bare object of JavaScript, which often serves as one. */
export function entriesOf(value: Snapshot): Entries | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (value.kind === 'map') return value.entries;
  if (value.kind !== 'object' || !['', 'Object'].includes(value.class)) return undefined;
  return Object.entries(value.fields).map(([key, item]) => [/^\d+$/.test(key) ? Number(key) : key, item]);
}

/** An object's fields, or those of a dict that serves as one. */
export function recordOf(value: Snapshot): Fields | undefined {
  if (typeof value !== 'object' || value?.kind !== 'map') return fieldsIn(value);
  const isRecord = value.size <= PLAIN.items && value.entries.every(([key]) => typeof key === 'string');
  return isRecord ? (Object.fromEntries(value.entries) as Fields) : undefined;
}

export const isWhole = (value: Snapshot | undefined): value is number => Number.isInteger(value);

export function isNothing(value: Snapshot): boolean {
  return value === null || (typeof value === 'object' && value.kind === 'undefined');
}

/** Also one that JSON cannot hold, such as `4.0` or `inf`. */
export function numberIn(value: Snapshot | undefined): number | undefined {
  if (typeof value === 'number') return value;
  if (typeof value !== 'object' || value?.kind !== 'literal') return undefined;
  const number = /^-?inf/i.test(value.text) ? Infinity : Number(value.text);
  return Number.isNaN(number) ? undefined : number;
}

const axesByNames = new Map<string, ReturnType<typeof axesAmong>[number] | undefined>();

/** A record's own row and column, however it spells them. */
export function axesOf(fields: Fields): { row: number; column: number } | undefined {
  const names = Object.keys(fields).filter((name) => isWhole(fields[name]));
  if (names.length < 2) return undefined;
  const key = names.join();
  if (!axesByNames.has(key))
    axesByNames.set(
      key,
      axesAmong(names).find(({ isBare }) => isBare),
    );
  const axes = axesByNames.get(key);
  return axes && { row: fields[axes.row] as number, column: fields[axes.column] as number };
}

/** As ordinary data, for a game to read. What is too large or too deep is undefined. */
export function plainOf(value: Snapshot, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (value.kind === 'literal') return value.text.replace(/^\w+\.(?=\D)|^'|'$/g, '');
  if (depth === PLAIN.depth) return undefined;
  if ('items' in value)
    return value.length > PLAIN.items ? undefined : value.items.map((item) => plainOf(item, depth + 1));
  const fields = recordOf(value);
  if (!fields || Object.keys(fields).length > PLAIN.items) return undefined;
  const parts = Object.entries(fields).map(([name, field]) => [name, plainOf(field, depth + 1)] as const);
  return { ...axesOf(fields), ...Object.fromEntries(parts) };
}
