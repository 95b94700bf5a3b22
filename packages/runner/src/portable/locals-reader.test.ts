import { expect, it } from 'vitest';
import { LocalsReader } from './locals-reader.js';

const read = (value: unknown) => new LocalsReader().read([{ name: 'x', value }])?.[0]?.value;
const UNKNOWN = { kind: 'literal', text: '?' };

it.each([
  [[1, 2], UNKNOWN],
  [{ kind: 'literal', text: 3 }, UNKNOWN],
  [Infinity, UNKNOWN],
  ['x'.repeat(500), 'x'.repeat(120)],
  [
    { kind: 'list', length: -4, items: [1], extra: 1 },
    { kind: 'list', length: 1, items: [1] },
  ],
  [
    { kind: 'set', length: 'many', items: 'abc' },
    { kind: 'set', length: 0, items: [] },
  ],
  [
    { kind: 'map', size: 9, entries: [null, [1]] },
    { kind: 'map', size: 9, entries: [[1, UNKNOWN]] },
  ],
  [
    { kind: 'object', fields: null, ofGame: 1 },
    { kind: 'object', class: '', fields: {} },
  ],
])('mends or replaces a value that is no snapshot: %#', (sent, kept) => expect(read(sent)).toEqual(kept));

it('leaves out what is no variable', () => {
  expect(new LocalsReader().read('x')).toBeUndefined();
  expect(new LocalsReader().read([null, { name: 3 }, { name: 'x', value: null }])).toEqual([
    { name: 'x', value: null },
  ]);
});

it('bounds values that are very wide or deep', () => {
  const endless = { kind: 'list', length: 50, items: [] as unknown[] };
  endless.items = Array(50).fill(endless);
  const kept = new LocalsReader().read(Array(500).fill({ name: 'x', value: endless }));
  expect(kept).toHaveLength(60);
  expect(JSON.stringify(kept).match(/"kind"/g)).toHaveLength(10_060);
});
