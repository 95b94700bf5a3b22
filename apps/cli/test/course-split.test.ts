import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, ludus } from '../../../tooling/test/ludus.js';

const ROWS = Array.from({ length: 42 }, (_, n) => `0${n},Sample ${n},${'ABC'[n % 3]}`);

async function onEngine(rows: string[], seed: string) {
  const cwd = folder({ 'roster.csv': ['id,name,section', ...rows].join('\n') });
  expect((await ludus(`course split roster.csv --seed ${seed}`, { cwd })).status).toBe(0);
  expect((await ludus(`course split roster.csv --seed other`, { cwd })).stderr).toContain('already there');
  return readFileSync(path.join(cwd, 'tracks.csv'), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.endsWith(',engine'))
    .sort();
}

test('a seed divides every section in half, whatever the order of the roster', async () => {
  const chosen = await onEngine(ROWS, 'spring');
  expect([...'ABC'].map((section) => chosen.filter((line) => line.includes(`,${section},`)).length)).toEqual([7, 7, 7]);
  expect(await onEngine(ROWS.toReversed(), 'spring')).toEqual(chosen);
  expect(await onEngine(ROWS, 'autumn')).not.toEqual(chosen);
});
