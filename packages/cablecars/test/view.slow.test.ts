import { expect, test } from 'vitest';
import { expectClean, openPage, scrubToEnd, serve } from '../../../tooling/test/browser.js';
import { folder, ludus } from '../../../tooling/test/ludus.js';

const WRONG_PLAYER = `
export function init() {}
export function update() {}
export const move = () => 'SWNE-99,3';
export const routeComplete = () => true;
export const routeScore = () => 1e6;
`;

/** Runs a command beside a player that gets everything wrong, and serves the file that it saves. */
async function linkAfter(command: string): Promise<string> {
  const cwd = folder({ 'player.mjs': WRONG_PLAYER });
  const { stdout } = await ludus(`${command} -g cablecars`, { cwd });
  const file = /ludus view (\S+)/.exec(stdout)?.[1] ?? 'game.json';
  return (await serve(`view ${file}`, { cwd })).links[0]!;
}

test('a refused move is drawn, even off the board', async (context) => {
  const page = await openPage(context, await linkAfter('play random player.mjs --seed 1 --replay game.json'));
  await scrubToEnd(page);
  await page.locator('.cablecars-refused').waitFor();
  await expectClean(page);
});

test('a replay is scrubbed to its end, where every route has its points', async (context) => {
  const page = await openPage(context, await linkAfter('play random random random random --seed 1 --replay game.json'));
  await scrubToEnd(page);
  expect(await page.locator('.cablecars-laid').count()).toBe(60);
  expect(await page.locator('.cablecars-points').count()).toBe(32);
  await page.locator('[data-station="3"] .cablecars-platform').hover({ force: true });
  await page.locator('.cablecars-hint', { hasText: 'Station 3 ' }).waitFor();
  expect(await page.locator('.cablecars-faint').count()).toBeGreaterThan(0);
  await expectClean(page);
});

test('a person turns and places tiles by mouse, keys and touch', async (context) => {
  const { links } = await serve('play human -g cablecars --set deck=ESNW/ESNW/SWNE');
  const page = await openPage(context, links[0]!, { hasTouch: true, reducedMotion: 'reduce' });
  const played = async (text: string) => {
    await page.locator('.moves code').getByText(text, { exact: true }).waitFor();
    await page.locator('.cablecars-legal').first().waitFor();
  };
  const middleOf = async (cell: string): Promise<[number, number]> => {
    const { x, y, width, height } = (await page.locator(`[data-cell="${cell}"]`).boundingBox())!;
    return [x + width / 2, y + height / 2];
  };
  await page.getByRole('button', { name: 'Turn', exact: true }).click();
  await page.mouse.move(...(await middleOf('7,3')));
  await page.locator('.cablecars-trial').waitFor();
  await page.mouse.click(...(await middleOf('7,3')));
  await played('NSWE-7,3');
  // Turned once, the tile has a U-turn facing north, so the first cell that it may take is 1,0.
  for (const key of ['r', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await played('NSWE-2,0');
  await page.touchscreen.tap(...(await middleOf('0,5')));
  await page.getByText('Tap again to place SWNE on 0,5.').waitFor();
  await page.touchscreen.tap(...(await middleOf('0,5')));
  await played('SWNE-0,5');
  await expectClean(page);
});

test('a wrong answer is drawn beside a right one', async (context) => {
  const page = await openPage(context, await linkAfter('check player.mjs --stage 1'));
  await page.locator('.cablecars-question').last().waitFor();
  const [given, right] = await page.locator('.cablecars-hint').allTextContents();
  expect(given).toMatch(/^Station \d+: (complete|a score of 1000000)$/);
  expect(right).toMatch(/^Station \d+: (not complete|a score of \d\d?)$/);
  await expectClean(page);
});
