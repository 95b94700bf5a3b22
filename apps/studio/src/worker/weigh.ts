// A worker cannot ask how much memory it has taken, and the browser ends one that takes too much. So this estimates it
// from a few samples of each collection, and errs on the low side.
const SAMPLES = 6;
const MAX_DEPTH = 5;
const MOST_OBJECTS = 1500;

export function megabytesOf(roots: readonly unknown[]): number {
  const seen = new Set<unknown>([globalThis]);

  function bytesOf(value: unknown, depth: number): number {
    if (typeof value === 'string') return depth === 0 ? value.length : 0;
    if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
    if (depth > MAX_DEPTH || seen.add(value).size > MOST_OBJECTS) return 0;
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
    const [count, slot, samples] = samplesOf(value);
    const sizes = samples.map((sample) => bytesOf(sample, depth + 1));
    const sum = sizes.reduce((total, size) => total + size, 0);
    // What the samples share has been counted for the first alone, so the smallest is what each further one adds.
    return (
      16 +
      count * slot +
      sum +
      (count > samples.length && sizes.length > 0 ? (count - samples.length) * Math.min(...sizes) : 0)
    );
  }

  return roots.reduce<number>((total, root) => total + bytesOf(root, 0), 0) / 2 ** 20;
}

/** How many parts it has, the bytes that it takes for each, and some of them. */
function samplesOf(value: object): [count: number, slot: number, samples: unknown[]] {
  const stored = (key: PropertyKey): unknown => Object.getOwnPropertyDescriptor(value, key)?.value;
  if (Array.isArray(value)) {
    const length = Math.min(value.length, SAMPLES);
    const samples = Array.from({ length }, (_, index) => stored(Math.floor((index * value.length) / length)));
    // An array that has only been given a length may take no room at all.
    return [value.length, samples.includes(undefined) ? 0 : 8, samples];
  }
  if (value instanceof Map || value instanceof Set) {
    const all = (value as Set<unknown>).values();
    return [value.size, 24, Array.from({ length: Math.min(value.size, SAMPLES) }, () => all.next().value as unknown)];
  }
  const keys = Object.keys(value);
  return [keys.length, 8, keys.slice(0, 4 * SAMPLES).map(stored)];
}
