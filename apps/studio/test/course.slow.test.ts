// A studio file for a course that has stages, cases and opponents of its own.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { expectClean } from '../../../tooling/test/browser.js';
import { folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';
import { repeatingTest } from '../../../tooling/test/sampled.js';
import { openStudio, openTab, studioFile, useFiles, verdictOf } from './studio-page.js';

const SECRET = 'made-up-secret-'.repeat(4);
const course = folder();
cpSync(path.join(REPOSITORY, 'examples/own-course'), course, { recursive: true });
writeFileSync(path.join(course, 'ludus.secret'), SECRET);

const filesIn = (inner: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(path.join(course, inner))
      .filter((name) => /\.(py|yaml)$/.test(name))
      .map((name) => [name, readFileSync(path.join(course, inner, name), 'utf8')]),
  );

repeatingTest(
  "it gives the verdicts that the course's pack gives",
  async (context) => {
    const page = await openStudio(context, '--lang python', course);
    const solution = filesIn('solution');
    await useFiles(page, solution);
    const cwd = folder();
    await ludus(['new', cwd, '--lang', 'python'], { cwd: course });
    for (const [name, text] of Object.entries(solution)) writeFileSync(path.join(cwd, name), text);
    const { stages } = (await ludus('check --json', { cwd })).json;
    expect(stages.length).toBeGreaterThan(2);
    for (const { stage, title, summary, score, maxScore } of stages)
      expect(await verdictOf(page, stage)).toBe(`PASS Stage ${stage}: ${title} ${summary} ${score}/${maxScore}`);
    const handout = await openTab(page, 'Handout');
    await handout.getByRole('heading', { level: 1, name: /^Stage/ }).waitFor();
    await expectClean(page);
  },
  600_000,
);

test('it holds no secret, hidden case, solution or opponent that is kept back', async () => {
  const text = readFileSync(await studioFile('--lang python', course), 'utf8');
  const parts = [...text.matchAll(/data-packed="(\w+)">([^<]*)/g)].map(([, , packed]) =>
    gunzipSync(Buffer.from(packed!, 'base64')).toString(),
  );
  const inBase64 = parts
    .flatMap((part) => part.match(/"[\w+/]{100,}=*"/g) ?? [])
    .map((one) => Buffer.from(one, 'base64').toString());
  const all = [text, ...parts, ...inBase64].join('\n');
  const given = Object.values({ ...filesIn('starter/python'), ...filesIn('cases') }).join('\n');
  const titles = (inner: string): string[] =>
    [
      ...Object.values(filesIn(inner))
        .join('\n')
        .matchAll(/title: ([^,\n}]+)/g),
    ].map(([, title]) => title!.trim());
  const lines = ['solution', 'old-winner']
    .flatMap((inner) => Object.values(filesIn(inner)).join('\n').split('\n'))
    .map((line) => line.trim())
    .filter((line) => line.length > 45 && !/["\\]|^(def|from) /.test(line) && !given.includes(line));
  expect([titles('hidden').length, lines.length].map((count) => count > 0)).toEqual([true, true]);
  for (const title of titles('cases')) expect(all).toContain(title);
  expect([SECRET, ...titles('hidden'), ...lines].filter((one) => all.includes(one))).toEqual([]);
  expect(Buffer.byteLength(text)).toBeLessThan(12e6);
});

test('a handout has its picture, and a file that it links to can be saved', async (context) => {
  const own = folder({
    'ludus.yaml': 'game: quoridor\n',
    'handouts/notes.md': '# Notes\n\n![A dot](a%20dot.svg)\n\nSee [the plan](plan.pdf) and [the rules](rules.md).\n',
    'handouts/a dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
    'handouts/plan.pdf': 'made up',
  });
  const page = await openStudio(context, '--lang js', own);
  await page.getByLabel('Reading').selectOption({ label: 'Notes' });
  await expect.poll(() => page.getByAltText('A dot').evaluate((image) => image.naturalWidth)).toBe(7);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('the plan').click()]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual(['plan.pdf', 'made up']);
  await page.getByRole('link', { name: 'the rules' }).click();
  await page
    .getByRole('heading', { level: 1, name: /Quoridor/ })
    .last()
    .waitFor();
  expect(await page.getByLabel('Reading').inputValue()).toBe('rules.html');
});

test.for([
  ['--lang java', /Java cannot run in a page/],
  ['--lang python --out player.py', /player\.py does not end in \.html/],
  ['--lang rust', /rust/],
])('%s is refused', async ([words, message]) => {
  const cwd = folder();
  const { status, stderr } = await ludus(`course studio -g quoridor ${words}`, { cwd });
  expect([status, stderr, readdirSync(cwd)]).toEqual([2, expect.stringMatching(message), []]);
});
