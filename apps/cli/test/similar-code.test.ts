import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { loadOptional } from '@ludus/runner';
import { expect, test } from 'vitest';
import { disguised, madeUpFunctions } from '../../../packages/similarity/test/made-up.js';
import { expectClean, openPage, serve } from '../../../tooling/test/browser.js';
import { folder, ludus } from '../../../tooling/test/ludus.js';

// Everyone here is made up.
const MARKUP = '</pre><script>alert(1)</script>';
const CODE = madeUpFunctions(1).join('').replace(':\n', `:  # ${MARKUP}\n`);
const cwd = folder({
  'ludus.yaml': 'game: quoridor\nstages:\n  1:\n    cases: 1\n',
  'ludus.secret': 'a-secret-for-tests',
  'teams.csv': 'student,team\navocet,waders\ncurlew,waders\n',
  'work/avocet/player.py': CODE,
  'work/bittern/player.py': madeUpFunctions(2).join(''),
  'work/curlew/player.py': CODE,
  'spring/dunlin/player.py': disguised(madeUpFunctions(1)),
  'spring/egret/player.py': madeUpFunctions(3).join(''),
});
const grade = (more: string) => ludus(`grade work --stage 1 --no-sandbox --out out ${more}`, { cwd });
const read = (file: string): string => readFileSync(path.join(cwd, 'out', file), 'utf8');

test('similar code is in the report alone, as text, and its failures stop nothing', async (context) => {
  expect((await grade('--no-similarity')).status).toBe(0);
  expect(read('report.html')).not.toContain('Similar code');
  const before = read('gradebook.csv');
  const feedback = JSON.parse(read('results.json')).students[0].feedback;

  const run = await grade('--teams teams.csv --earlier spring --earlier nowhere --jplag jplag');
  expect(run.status).toBe(0);
  expect(run.stderr).toContain('There is no file or folder nowhere.');
  expect(read('gradebook.csv')).toBe(before);
  expect(read(feedback) + read('results.json')).not.toMatch(/dunlin|similar/i);
  const { pairs } = JSON.parse(read('similarity.json'));
  expect(pairs.map(({ left, right }) => `${left.name} ${right.name}`).sort()).toEqual([
    'avocet spring/dunlin',
    'curlew spring/dunlin',
  ]);
  expect(existsSync(path.join(cwd, 'jplag/python3/current/waders/avocet/player.py'))).toBe(true);

  const page = await openPage(context, (await serve('view out', { cwd })).links[0]!);
  expect(await page.locator('#similar mark').first().textContent()).toContain(MARKUP);
  expect(await page.locator('#similar').textContent()).toContain('examples are public');
  await expectClean(page);
});

test('a missing optional package is named, and other failures are passed on', async () => {
  const missing = (name: string) => () =>
    Promise.reject(
      Object.assign(new Error(`Cannot find package '${name}' imported from main.js`), { code: 'ERR_MODULE_NOT_FOUND' }),
    );
  await expect(loadOptional('@ludus/x', 'This', missing('@ludus/x'))).rejects.toThrow('npm install @ludus/x');
  await expect(loadOptional('@ludus/x', 'This', missing('other'))).rejects.toThrow("Cannot find package 'other'");
});
