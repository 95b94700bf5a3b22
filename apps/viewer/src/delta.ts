// A long game is thousands of views that differ a little, so each travels as its difference from the one before.

/** 0: the same. `[value]`: replaced. `[]`: removed. An object: these keys or indexes have changed. */
export type Delta = 0 | readonly [] | readonly [unknown] | { readonly [key: string]: Delta };

type Bag = Record<string, unknown>;

function isBag(value: unknown): value is Bag {
  return typeof value === 'object' && value !== null;
}

export function diff(before: unknown, after: unknown): Delta {
  if (before === after) return 0;
  if (after === undefined) return [];
  if (!isBag(before) || !isBag(after) || Array.isArray(before) !== Array.isArray(after)) return [after];
  const own = (bag: Bag, key: string): unknown => (Object.hasOwn(bag, key) ? bag[key] : undefined);
  const keys = Array.isArray(after)
    ? [...Object.keys(after), 'length']
    : [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const changes = keys
    .map((key) => [key, diff(own(before, key), own(after, key))] as const)
    .filter(([, delta]) => delta !== 0);
  if (changes.length === 0) return 0;
  return Array.isArray(after) && changes.length > after.length / 2 ? [after] : Object.fromEntries(changes);
}

/** Whatever has not changed is shared with `before`, which is left as it was. */
export function patch(before: unknown, delta: Delta): unknown {
  if (delta === 0) return before;
  if (Array.isArray(delta)) return delta[0];
  const after = (Array.isArray(before) ? [...before] : { ...(before as Bag) }) as Bag;
  for (const [key, change] of Object.entries<Delta>(delta as Record<string, Delta>)) {
    const value = patch(after[key], change);
    if (value === undefined) Reflect.deleteProperty(after, key);
    else after[key] = value;
  }
  return after;
}

/** The values that a run of deltas stands for, each made from the one before, after the `earlier` ones. */
export function patchAll<Value>(deltas: readonly Delta[], earlier: readonly Value[] = []): Value[] {
  const values = [...earlier];
  for (const delta of deltas) values.push(patch(values.at(-1), delta) as Value);
  return values;
}
