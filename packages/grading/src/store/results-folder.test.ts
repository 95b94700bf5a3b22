import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { withResultsFolder } from './results-folder.js';

it('a second run is refused, and takes nothing from the first', async () => {
  const out = folder();
  await withResultsFolder(out, async (store, scratch) => {
    await expect(withResultsFolder(out, async () => 'ran')).rejects.toThrow('Another Ludus is grading into');
    expect(existsSync(scratch)).toBe(true);
    store.put('first', '');
  });
  expect(readdirSync(out)).toEqual(['first']);
});

it('a run that has lost the folder writes nothing more, and leaves the next run its files', async () => {
  const out = folder({ kept: '', '.unpacked/of-a-killed-run': '' });
  let next: Promise<boolean> | undefined;
  let goOn = (): void => undefined;
  await withResultsFolder(out, async (store) => {
    for (const name of readdirSync(out)) if (name.startsWith('.lock')) rmSync(path.join(out, name));
    await new Promise<void>((started) => {
      next = withResultsFolder(out, async (_store, scratch) => {
        await new Promise<void>((resolve) => ((goOn = resolve), started()));
        return existsSync(scratch);
      });
    });
    expect(() => store.put('late', '')).toThrow('no longer has the lock');
    expect(() => store.delete('kept')).toThrow('no longer has the lock');
  });
  goOn();
  expect([await next, readdirSync(out)]).toEqual([true, ['kept']]);
});
