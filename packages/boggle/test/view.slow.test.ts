import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectClean, openPage, scrubToEnd, serve } from '../../../tooling/test/browser.js';
import { eventually, folder, ludus } from '../../../tooling/test/ludus.js';

const BOARD = '-g boggle --set board=pers/latg/sine/ters';
const CRASHER = `export function init() {}
export function update() {}
export function move() { throw new Error('no words'); }
export function findWord() { return [{ row: 0, column: 0 }, { row: 0, column: 0 }, { row: 99, column: -5 }]; }`;

const chip = (page: Page, name: string) => page.getByRole('option', { name: new RegExp(`^${name}`) });

async function type(page: Page, word: string): Promise<void> {
  await page.getByLabel('Your word', { exact: true }).pressSequentially(word);
  await page.keyboard.press('Enter');
}

async function pointAt(page: Page, cube: number): Promise<void> {
  const { x, y, width, height } = (await page.locator('.boggle-face').nth(cube).boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
}

test('a person types, drags and taps words, reloads, and is shown what the computer found', async (context) => {
  const { links } = await serve(`play human strong ${BOARD}`);
  const page = await openPage(context, links[0]!);
  await type(page, 'plain');
  await chip(page, 'plain, 2 points').waitFor();
  expect(await page.locator('.boggle-lit').count()).toBe(5);
  await type(page, 'ptsx');
  await page.getByText('cannot be spelled on this board').waitFor();

  await pointAt(page, 0);
  await page.mouse.down();
  for (const cube of [5, 6]) await pointAt(page, cube);
  await page.mouse.up();
  await chip(page, 'pat,').waitFor();
  for (const cube of [0, 1, 6, 6]) {
    await pointAt(page, cube);
    await page.mouse.down();
    await page.mouse.up();
  }
  await chip(page, 'pet,').waitFor();

  await eventually(async () => (await page.getByRole('timer').innerText()) !== '3:00');
  const before = await page.getByRole('timer').innerText();
  await page.reload();
  await chip(page, 'plain').waitFor();
  expect(await page.getByRole('option').count()).toBe(3);
  expect((await page.getByRole('timer').innerText()) <= before).toBe(true);
  await expectClean(page);

  await page.getByRole('button', { name: "I'm done" }).click();
  await page.getByText('3 words · 3 cancelled · 0 points').waitFor();
  expect(await page.locator('body').innerText()).not.toContain('ptsx');
  await page.getByRole('listbox').first().press('ArrowRight');
  await expect.poll(() => page.locator('.boggle-caption strong').textContent(), { timeout: 20_000 }).toBe('plain');
});

test("no browser is sent a rival's words before the round ends", async (context) => {
  const { links } = await serve(`play human human ${BOARD}`);
  const heard = ['', '', ''];
  const pages: Page[] = [];
  for (const [index, link] of links.entries()) {
    const before = (page: Page): void =>
      void page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => (heard[index] += String(payload))),
      );
    pages.push(await openPage(context, link, { before }));
  }
  const [first, second, spectator] = pages as [Page, Page, Page];
  for (const word of ['plaster', 'paint']) await type(first, word);
  for (const word of ['genial', 'paint']) await type(second, word);
  await chip(second, 'paint').waitFor();
  await first.getByRole('button', { name: "I'm done" }).click();
  for (const page of pages) await page.getByText('list handed in').waitFor();
  await second.reload();
  await chip(second, 'paint').waitFor();
  expect(heard.map((text) => ['plaster', 'genial'].filter((word) => text.includes(word)))).toEqual([
    ['plaster'],
    ['genial'],
    [],
  ]);

  await second.getByRole('button', { name: "I'm done" }).click();
  await spectator.getByText('Missed by everyone').waitFor();
  await chip(second, 'plaster,').waitFor();
  expect(heard[1]).toContain('plaster');
  expect(await second.locator('.boggle-word s').allInnerTexts()).toEqual(['paint', 'paint']);
  await expectClean(second);
});

test('a replay is scrubbed to its end, and its fault is drawn', async (context) => {
  const cwd = folder({ 'crasher.mjs': CRASHER });
  await ludus(`play random random crasher.mjs ${BOARD} --seed 1 --replay game.json`, { cwd });
  const { links } = await serve('view game.json --at 2', { cwd });
  const page = await openPage(context, links[0]!, { colorScheme: 'dark' });
  await page.locator('.boggle-faulty').waitFor();
  await scrubToEnd(page);
  expect(await page.getByRole('listbox').count()).toBe(4);
  await expectClean(page);
});

test('a wrong path is drawn beside a right one', async (context) => {
  const cwd = folder({ 'crasher.mjs': CRASHER });
  const { stdout } = await ludus('check crasher.mjs -g boggle --stage 1', { cwd });
  const { links } = await serve(/ludus (view \S+)/.exec(stdout)?.[1] ?? stdout, { cwd });
  const page = await openPage(context, links[0]!);
  await page.locator('.boggle-question').nth(1).waitFor();
  expect(await page.locator('.boggle-stray').count()).toBe(2);
  await expectClean(page);
});

test('on a phone the lists fit, a refusal shows what was typed, and "I\'m done" takes the word in the box', async (context) => {
  const { links } = await serve(`play human random ${BOARD} --seed 1`);
  const page = await openPage(context, links[0]!, { viewport: { width: 360, height: 700 } });
  await type(page, 'plé');
  await page.getByText('"plé" has something other than the letters a to z.').waitFor();
  await page.getByLabel('Your word', { exact: true }).fill('plaster');
  await page.getByRole('button', { name: "I'm done" }).click();
  await page.getByText('Missed by everyone').waitFor();
  expect(await page.getByRole('listbox').first().textContent()).toContain('plaster');
  const isCut = (selector: string) =>
    page.evaluate(
      `[...document.querySelectorAll('${selector}')].some((one) => one.scrollHeight > one.clientHeight + 1)`,
    );
  expect([await isCut('.boggle-lists, .boggle-list'), await isCut('.boggle-list:not(.boggle-long) ul')]).toEqual([
    false,
    false,
  ]);
  await expectClean(page);
});
