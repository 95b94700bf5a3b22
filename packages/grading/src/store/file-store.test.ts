import path from 'node:path';
import { expect, it } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { fileStore } from './file-store.js';
import { textIn } from './store.js';

it('keeps, lists, replaces and deletes entries', () => {
  const store = fileStore(path.join(folder(), 'new'));
  expect([store.list(''), store.get('a')]).toEqual([[], undefined]);
  for (const key of ['b/2', 'a', 'b/1/é', 'bb']) store.put(key, key);
  store.put('a', new TextEncoder().encode('again'));
  store.delete('b/2');
  store.delete('b/2');
  expect([store.list(''), store.list('b/')]).toEqual([['a', 'b/1/é', 'bb'], ['b/1/é']]);
  expect([textIn(store, 'a'), textIn(store, 'b/1/é')]).toEqual(['again', 'b/1/é']);
});

it('keeps the old entry, and no part of the new, when a stream fails', async () => {
  const store = fileStore(folder({ a: 'old' }));
  async function* chunks(fails: boolean) {
    yield Buffer.from('new');
    if (fails) throw new Error('Cut short.');
  }
  await expect(store.putStream('a', chunks(true))).rejects.toThrow('Cut short.');
  expect([store.list(''), textIn(store, 'a')]).toEqual([['a'], 'old']);
  await store.putStream('a', chunks(false));
  expect(textIn(store, 'a')).toBe('new');
});

it('touches nothing outside its folder', () => {
  const store = fileStore(path.join(folder({ secret: 'kept' }), 'store'));
  for (const use of [store.get, store.delete, (key: string) => store.put(key, '')])
    expect(() => use('a/../../secret')).toThrow('leads out of');
});
