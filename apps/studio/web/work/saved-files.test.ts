import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Change, Files, Store } from '../../src/project.js';
import { withChanges, withText } from './files.js';
import { History, type VersionStore } from './history.js';
import { SavedFiles, type Cause } from './saved-files.js';
import type { Version } from './thinning.js';

class MemoryStore implements Store {
  trouble: 'refuses' | 'loses the answer' | 'hangs' | undefined;
  writes = 0;

  constructor(public files: Files) {}

  read(): Promise<Files> {
    return this.write([]);
  }

  async write(changes: readonly Change[]): Promise<Files> {
    if (this.trouble === 'refuses') throw new Error('No room.');
    if (this.trouble === 'hangs') return new Promise(() => undefined);
    if (changes.length > 0) this.writes++;
    this.files = withChanges(this.files, changes);
    if (this.trouble === 'loses the answer') throw { message: 'The line is lost.' };
    return this.files;
  }
}

function versionStore(): VersionStore {
  const stored = new Map<string, Version>();
  return {
    read: async () => [...stored.values()],
    async write(added, removed) {
      for (const id of removed) stored.delete(id);
      for (const version of added) stored.set(version.id, version);
    },
  };
}

async function openTab(store: Store, { delayMs = 0, base = {}, versions = versionStore() } = {}) {
  const saved = new SavedFiles({ store, base, delayMs }, new History(versions));
  const causes: Cause[] = [];
  await Promise.all([saved.sync(), saved.history.load()]);
  saved.subscribe((cause) => causes.push(cause));
  const type = (text: string | null, name = 'a'): void => saved.change(withText(saved.files, name, text));
  const kept = (name = 'a') => saved.history.versions.map(({ files }) => files[name]);
  return { saved, causes, type, kept };
}

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('saving', () => {
  it('writes what is typed, several keys at a time', async () => {
    const store = new MemoryStore({ a: '' });
    const { saved, type } = await openTab(store, { delayMs: 300 });
    for (const text of ['x', 'xy', 'xyz']) type(text);
    expect(saved.isSaved).toBe(false);
    await pass(300);
    expect([store.files, store.writes, saved.isSaved]).toEqual([{ a: 'xyz' }, 1, true]);
  });

  it('says nothing, and keeps the same object, when nothing has changed', async () => {
    const { saved, causes } = await openTab(new MemoryStore({ a: '1' }));
    const { files } = saved;
    await saved.sync();
    expect(saved.files).toBe(files);
    expect(causes).toEqual([]);
  });

  it('keeps the text when the store refuses, and tries again', async () => {
    const store = new MemoryStore({ a: '1' });
    const { saved, type, kept } = await openTab(store);
    store.trouble = 'refuses';
    type('2');
    await pass();
    expect([saved.failure, saved.files, kept()]).toEqual(['No room.', { a: '2' }, ['2', '1']]);
    store.trouble = undefined;
    await pass(2000);
    expect([saved.failure, store.files, kept()]).toEqual([undefined, { a: '2' }, ['1']]);
  });

  it('gives up on a write that never ends, and tries again', async () => {
    const store = new MemoryStore({ a: '1' });
    const { saved, type } = await openTab(store);
    store.trouble = 'hangs';
    type('2');
    await pass(10_000);
    expect(saved.failure).toMatch(/too long/);
    store.trouble = undefined;
    await pass(2000);
    expect(store.files).toEqual({ a: '2' });
  });

  it.each(['3', '1'])('knows its own write when the answer was lost, and then saves %s', async (next) => {
    const store = new MemoryStore({ a: '1' });
    const { saved, type } = await openTab(store);
    store.trouble = 'loses the answer';
    type('2');
    await pass();
    store.trouble = undefined;
    type(next);
    await pass();
    expect([saved.conflicts.size, store.files, saved.files]).toEqual([0, { a: next }, { a: next }]);
  });

  it('does not call a write saved that the store ignored', async () => {
    const files = { a: '1' };
    const { saved, type } = await openTab({ read: async () => files, write: async () => files });
    type('2');
    await pass();
    expect([saved.isSaved, saved.failure]).toEqual([false, 'a could not be written.']);
  });

  it('tells the next page, once, of changes that were never saved', async () => {
    const [store, versions] = [new MemoryStore({ a: '1' }), versionStore()];
    const first = await openTab(store, { versions });
    store.trouble = 'refuses';
    first.type('2');
    await pass();
    store.trouble = undefined;
    const { saved, kept } = await openTab(store, { versions });
    expect([saved.history.takeUnsaved(saved.files), saved.history.takeUnsaved(saved.files)]).toEqual([true, false]);
    expect(kept()).toContain('2');
  });

  it('does not write the starter over work that loads late', async () => {
    const store = new MemoryStore({ a: 'mine', b: 'mine' });
    store.trouble = 'refuses';
    const { saved, type } = await openTab(store, { base: { a: 'starter', b: 'starter' } });
    type('typed', 'b');
    store.trouble = undefined;
    await pass(2000);
    expect(store.files).toEqual({ a: 'mine', b: 'mine' });
    expect([saved.files, [...saved.conflicts]]).toEqual([{ a: 'mine', b: 'typed' }, [['b', 'mine']]]);
  });
});

describe('two tabs', () => {
  it('take each other’s edits, new files and deletions', async () => {
    const store = new MemoryStore({ a: '1', b: '1', c: '1' });
    const [one, two] = [await openTab(store), await openTab(store)];
    one.saved.change({ a: '2', b: '1', d: '' });
    two.type('2', 'b');
    await pass();
    await one.saved.sync();
    for (const files of [store.files, one.saved.files, two.saved.files])
      expect(files).toEqual({ a: '2', b: '2', d: '' });
    expect(two.causes).toEqual(['typed', 'elsewhere']);
  });

  it.each([
    ['here', 'one', 'two, and more'],
    ['elsewhere', 'one', 'one'],
    ['here', null, 'two, and more'],
    ['elsewhere', null, undefined],
  ] as const)(
    'keep both texts of a conflict, and go on with the one from %s (the other is %s)',
    async (side, other, result) => {
      const store = new MemoryStore({ a: '0', b: '0' });
      const [one, two] = [await openTab(store), await openTab(store)];
      one.type(other);
      two.type('two');
      await pass();
      two.type('two, and more');
      two.type('saved', 'b');
      await pass();
      expect([[...two.saved.conflicts], store.files.a, store.files.b]).toEqual([
        [['a', other]],
        other ?? undefined,
        'saved',
      ]);
      two.saved.choose('a', side);
      await pass();
      expect([store.files.a, two.saved.files.a, two.saved.isSaved]).toEqual([result, result, true]);
      expect(two.kept()).toEqual(expect.arrayContaining([other ?? undefined, 'two', 'two, and more']));
    },
  );

  it('have no conflict when both make the same change', async () => {
    const store = new MemoryStore({ a: '0' });
    const tabs = [await openTab(store), await openTab(store)];
    for (const tab of tabs) tab.type('1');
    await pass();
    expect(tabs.map(({ saved }) => saved.isSaved)).toEqual([true, true]);
  });
});

describe('the history', () => {
  it('gets a version every two minutes of typing', async () => {
    const { type, kept } = await openTab(new MemoryStore({ a: '0' }));
    for (let minute = 1; minute <= 5; minute++) {
      type(String(minute));
      await pass(60_000);
    }
    expect(kept()).toEqual(['4', '2', '0']);
  });

  it('gets the text before it is pasted over, or overwritten from elsewhere', async () => {
    const store = new MemoryStore({ a: '' });
    const { saved, type, kept } = await openTab(store);
    const [long, other] = ['x'.repeat(300), 'y'.repeat(300)];
    type(long);
    type(other);
    await pass();
    store.files = { a: `${other}!` };
    await saved.sync();
    expect(kept()).toEqual([other, long, '']);
  });

  it('does not repeat a version, but gives an automatic one its label', async () => {
    const { saved } = await openTab(new MemoryStore({ a: '0' }));
    for (const label of [undefined, 'Checked', 'Checked', undefined]) saved.keep(label);
    expect(saved.history.versions.map(({ label }) => label)).toEqual(['Checked']);
  });

  it('lasts in memory when it cannot be stored', async () => {
    const refuse = () => Promise.reject(new Error('No.'));
    const { saved, kept } = await openTab(new MemoryStore({ a: '0' }), { versions: { read: refuse, write: refuse } });
    saved.keep('Checked');
    await saved.history.load();
    expect([kept(), saved.history.isStored]).toEqual([['0'], false]);
  });
});
