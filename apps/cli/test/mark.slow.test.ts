// Everyone here is made up.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { lockFolder } from '@ludus/runner';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectClean, openPage, serve } from '../../../tooling/test/browser.js';
import { folder, ludus } from '../../../tooling/test/ludus.js';

const MARKUP = '</script><img src=x onerror=alert(1)>';
const IDS = Array.from({ length: 10 }, (_, index) => `s${index}`);
const PLAYER = `// ${MARKUP}\nexport function init() {}\nexport function update() {}\nexport function move() {}\nexport const neighbors = () => [];\nexport const shortestPath = () => [];\n`;

async function graded(more = '') {
  const cwd = folder({
    'ludus.yaml': `game: quoridor\nstages: { 1: { cases: 1 } }\nrubric: { Design: 10, Style: 5 }\n${more}`,
    'ludus.secret': 'a-secret-for-tests',
    ...Object.fromEntries(IDS.map((id) => [`class/${id}.js`, PLAYER])),
  });
  const grade = async (args = '') =>
    (await ludus(`grade ${args} --stage 1 --no-sandbox --no-similarity --json --out out`.split(/ +/), { cwd })).json;
  await grade('class');
  return { cwd, grade };
}

const opened = (page: Page, label: string) => page.getByRole('heading', { name: label, exact: true }).waitFor();
const saved = (page: Page) => page.locator('header [role=status]', { hasText: /^Saved/ }).waitFor();

test('ten submissions are marked by keyboard alone, while a run holds the folder, and reloads lose nothing', async (context) => {
  const { cwd, grade } = await graded();
  const lock = await lockFolder(path.join(cwd, 'out'), { busy: 'A run is grading.' });
  const page = await openPage(context, (await serve('mark out --as ta', { cwd })).links[0]!);
  const { keyboard } = page;
  for (const [index, id] of IDS.entries()) {
    await opened(page, id);
    // The first comment is typed, and the others use it again.
    await keyboard.type(index === 0 ? `jjcSay why. ${MARKUP}\n` : `l${1 + (index % 5)}\nwhy`, { delay: 5 });
    if (index > 0) for (const key of ['ArrowDown', 'Enter']) await keyboard.press(key);
    await keyboard.type(`${index}`);
    if (index % 3 === 0) {
      await page.reload();
      await opened(page, id);
    } else await keyboard.press('Enter');
    if (index === 4) {
      await keyboard.type('7\n');
      await page.getByText('Not saved: give a number from 0 to 5').waitFor();
    }
    await keyboard.type('2.5\n');
  }
  await page.getByText('All of this work is marked.').waitFor();
  await saved(page);
  await page.reload();
  await page.getByText('10 of 10 marked').waitFor();
  await opened(page, 's9');
  expect(await page.locator('.hljs-keyword').first().textContent()).toBe('export');
  await expectClean(page);
  lock.release();

  const { students } = await grade();
  expect(students.map(({ score, maxScore, flags }) => [score, maxScore, flags])).toEqual(
    IDS.map((_, index) => [index + 2.5, 40, []]),
  );
  expect(students.map(({ stages }) => stages[0].comments.map(({ line, text }) => `${line} ${text}`))).toEqual(
    IDS.map((_, index) => [`${index === 0 ? 3 : 1 + (index % 5)} Say why. ${MARKUP}`]),
  );
  const feedback = await openPage(context, pathToFileURL(path.join(cwd, 'out', students[0].feedback)).href);
  expect(await feedback.locator('.comment').textContent()).toBe(
    `player.js, line 3export function update() {}Say why. ${MARKUP}`,
  );
  await expectClean(feedback);
});

test('what is typed while Ludus is away is kept, and saved when it is back', async (context) => {
  const { cwd, grade } = await graded();
  const first = await serve('mark out --as ta', { cwd });
  const page = await openPage(context, first.links[0]!);
  await opened(page, 's0');
  first.child.kill('SIGKILL');
  await new Promise((resolve) => first.child.on('exit', resolve));
  await page.keyboard.type('9\n4');
  await page.getByText('Ludus does not answer').waitFor();
  await page.goto((await serve(`mark out --as ta --port ${new URL(first.links[0]!).port}`, { cwd })).links[0]!);
  await page.getByText('1 of 10 marked').waitFor();
  expect((await grade()).students[0].score).toBe(13);
});

test('a bundle works from the disk, its sheet merges, and a conflict with it is settled on the page', async (context) => {
  const { cwd, grade } = await graded('marking: { markers: [near, far] }');
  expect((await ludus('mark out --as far --bundle far.html --json', { cwd })).json.pieces).toBe(5);
  expect(readFileSync(path.join(cwd, 'far.html'), 'utf8')).not.toContain('a-secret-for-tests');
  const page = await openPage(context, pathToFileURL(path.join(cwd, 'far.html')).href);
  const id = (await page.locator('aside h2').textContent())!;
  await page.keyboard.type('g=Good; "very", é\n8\n3', { delay: 5 });
  await page.reload();
  await page.getByText('1 of 5 marked').waitFor();
  await expectClean(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download my marks' }).click(),
  ]);
  await download.saveAs(path.join(cwd, download.suggestedFilename()));
  const own = ({ students }) => students.find((student) => student.id === id);
  expect(own(await grade('--marks marks-stage-1-far.csv'))).toMatchObject({
    score: 11,
    marks: [{}, {}, { comment: '=Good; "very", é' }],
  });

  writeFileSync(path.join(cwd, 'other.csv'), `student,Style\n${id},1\n`);
  expect(own(await grade('--marks other.csv')).status).toBe('not-graded');
  const chief = await openPage(context, (await serve('mark out --as chief', { cwd })).links[0]!);
  await chief.getByRole('button', { name: `${id} conflict` }).click();
  await chief.getByRole('button', { name: 'Keep Style 1 / 5, from other.csv' }).click();
  await chief.getByRole('button', { name: `${id} marked` }).waitFor();
  expect(own(await grade()).score).toBe(9);
});
