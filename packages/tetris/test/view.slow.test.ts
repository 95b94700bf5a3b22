import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectClean, openPage, scrubToEnd, serve } from '../../../tooling/test/browser.js';
import { eventually, finished, folder, ludus, startLudus } from '../../../tooling/test/ludus.js';

/** Every game that people play here starts with squares, which enter in columns 4 and 5. */
const SQUARES = '-g tetris --seed 1 --set pieces=5/5/5/5/5/5/5/5';

const side = (page: Page, seat = 0) => page.locator(`.tetris-side[data-seat="${seat}"]`);
const phase = (page: Page, name: string) => page.locator(`.tetris[data-phase="${name}"]`).waitFor();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

function figure(page: Page, title: string, value: string, seat = 0): Promise<void> {
  return side(page, seat).locator(`[data-figure="${title}"]`).getByText(value, { exact: true }).waitFor();
}

/** Waits until the falling piece, or the last to land, starts in this column. */
function column(page: Page, kind: 'falling' | 'last', x: number, seat = 0): Promise<void> {
  return side(page, seat).locator(`.tetris-${kind} > :first-child[d^="M${x} "]`).waitFor();
}

async function record(args: string, cwd = folder()): Promise<string> {
  await ludus(`play ${args} -g tetris --replay game.json`, { cwd });
  return path.join(cwd, 'game.json');
}

test('a replay of two shows the caution, received rows and the overflow', async (context) => {
  const { links } = await serve(['view', await record('basic random --seed 3')]);
  const page = await openPage(context, links[0]!, { reducedMotion: 'reduce' });
  await side(page, 1).waitFor();
  await page.keyboard.press('Home');
  await eventually(async () => {
    await page.keyboard.press('ArrowRight');
    return side(page, 1).getByText('Caution').isVisible();
  }, 'the caution');
  await expectClean(page);
  await scrubToEnd(page);
  await side(page, 1).getByText('Overflowed').waitFor();
  expect(await side(page, 1).locator('.tetris-received').count()).toBe(1);
  await expectClean(page);
});

test('a replay of 5,000 rows opens and scrubs', async (context) => {
  const { links } = await serve(['view', await record('basic --seed 1 --set mix=100/0/0/0')]);
  const page = await openPage(context, links[0]!);
  await scrubToEnd(page);
  await figure(page, 'Rows', '5,000');
  await expectClean(page);
});

test('a piece outside the well is drawn through the wall', async (context) => {
  const source = 'export function init() {}\nexport function update() {}\nexport const move = () => "0@99";\n';
  const { links } = await serve(['view', await record('wide.js --set pieces=5', folder({ 'wide.js': source }))]);
  const page = await openPage(context, links[0]!);
  await side(page).waitFor();
  await page.keyboard.press('End');
  await page.locator('.tetris-refused > :first-child[d^="M9 "]').waitFor();
  await expectClean(page);
});

test('a wrong list of pieces is drawn beside a right one', async (context) => {
  const source = `export function init() {}\nexport function update() {}\nexport const move = () => "drop";
    export const pieces = () => ['#', '#', '<img src=x>'];\n`;
  const cwd = folder({ 'player.js': source });
  const { stdout } = await ludus('check player.js -g tetris --stage 1', { cwd });
  const { links } = await serve(/ludus (view .*)/.exec(stdout)![1]!.trim(), { cwd });
  const page = await openPage(context, links[0]!);
  await page.locator('.tetris-wrong', { hasText: 'repeated' }).waitFor();
  expect(await page.locator('.tetris-wrong code').textContent()).toBe('<img src=x>');
  expect(await page.locator('.tetris-question').count()).toBe(2);
  await expectClean(page);
});

test('keys repeat while held, can be changed during a game, and are remembered', async (context) => {
  const { links } = await serve(`play human ${SQUARES}`);
  const page = await openPage(context, links[0]!);
  await phase(page, 'playing');
  await page.keyboard.down('ArrowLeft');
  await column(page, 'falling', 0);
  await page.keyboard.up('ArrowLeft');
  await button(page, 'Change keys').click();
  await phase(page, 'paused');
  await button(page, 'Drop Space').click();
  await page.keyboard.press('x');
  await expectClean(page);
  await button(page, 'Done').click();
  await phase(page, 'playing');
  await page.keyboard.press('x');
  await column(page, 'last', 0);

  await page.reload();
  await button(page, 'Drop X').waitFor();
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('x');
  await column(page, 'last', 5);
  await figure(page, 'Pieces', '3');

  await page.goto((await serve(`play human ${SQUARES} --port 0`)).links[0]!);
  await button(page, 'Drop X').waitFor();
});

test('keys that are still being pressed as the game ends leave its result in sight', async (context) => {
  const page = await openPage(context, (await serve(`play human ${SQUARES}`)).links[0]!);
  await phase(page, 'playing');
  await page.evaluate(`new Promise((done) => {
    const press = (key, code) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true, cancelable: true }));
    let after = 0;
    const timer = setInterval(() => {
      press(' ', 'Space');
      if (!document.querySelector('.counter')) return;
      press('ArrowLeft', 'ArrowLeft');
      if (++after === 5) done(clearInterval(timer));
    }, 50);
  })`);
  expect(await page.locator('.outcome').textContent()).toMatch(/^Game over/);
  await page.waitForTimeout(1000);
  await page.keyboard.press('ArrowLeft');
  await page.locator('.outcome:empty').waitFor({ state: 'attached' });
});

test('two people share a screen, by keys, mouse and touch, in a browser that stores nothing', async (context) => {
  const { links } = await serve(`play human human ${SQUARES}`);
  const page = await openPage(context, links[2]!, { hasTouch: true });
  await side(page).waitFor();
  await page.evaluate(`Storage.prototype.setItem = () => { throw new Error('full'); }`);
  await phase(page, 'playing');
  for (const key of ['a', 'ArrowRight', 'Space', 'Enter']) await page.keyboard.press(key);
  await column(page, 'last', 3, 0);
  await column(page, 'last', 5, 1);

  const well = side(page).locator('.tetris-well');
  const { width, height } = (await well.boundingBox())!;
  await well.click({ position: { x: width * 0.9, y: height / 2 } });
  await column(page, 'last', 8, 0);
  await button(page, 'Left ←').tap();
  await button(page, 'Drop Enter').tap();
  await column(page, 'last', 3, 1);

  await button(page, 'Change keys').click();
  await button(page, 'Left A').click();
  await page.keyboard.press('m');
  await button(page, 'Turn back A').waitFor();
  await page.getByText('will not store your keys').waitFor();
  await expectClean(page);
});

test('a person plays against a client of the server', async (context) => {
  const { links, output } = await serve(`play human client --client-port 0 ${SQUARES}`);
  const page = await openPage(context, links[0]!);
  await phase(page, 'waiting');
  const address = /(?<!\/)127\.0\.0\.1:\d+/.exec(output())![0];
  const client = finished(startLudus(`tetris connect ${address} basic`));
  await phase(page, 'playing');
  await side(page, 1).locator('.tetris-settled').waitFor();
  await eventually(async () => {
    await page.keyboard.press('Space');
    return side(page).getByText('Overflowed').isVisible();
  }, 'the overflow');
  expect((await client).stdout).toMatch(/Result: w[io]n/);
  await expectClean(page);
});
