import type { Spots } from '@ludus/core';
import type { Guess, Order } from './grid.js';

/** What a value means on the board. */
export interface Reading {
  /** One thing, cells in no order, cells that wait their turn, or cells that a line joins. */
  readonly form: 'one' | 'area' | 'list' | 'path';
  readonly spots: readonly string[];
  /** For a path. There are several in a list of paths. */
  readonly lines?: readonly (readonly string[])[];
  /** By spot. */
  readonly numbers?: ReadonlyMap<string, number>;
  /** By spot: the one from which it was reached. */
  readonly parents?: ReadonlyMap<string, string>;
  /** The one cell that has no parent, or is at no distance. */
  readonly origin?: string | undefined;
  readonly guess?: Guess | undefined;
}

/** How values are read. What has been read is remembered with the lens, so the same one is used again. */
export interface Lens {
  readonly board: Spots;
  readonly order: Order;
}

/** Remembers what `read` gives for an object under a name. An unchanged value is the same object in every step. */
export function remembered<Value, Result>(
  read: (lens: Lens, value: Value, name: string) => Result,
): (lens: Lens, value: Value, name: string) => Result {
  const byLens = new WeakMap<Lens, WeakMap<object, Map<string, Result>>>();
  return (lens, value, name) => {
    if (typeof value !== 'object' || value === null) return read(lens, value, name);
    const byValue = byLens.get(lens) ?? new WeakMap<object, Map<string, Result>>();
    const byName = byValue.get(value) ?? new Map<string, Result>();
    if (!byName.has(name)) {
      byLens.set(lens, byValue.set(value, byName));
      byName.set(name, read(lens, value, name));
    }
    return byName.get(name) as Result;
  };
}
