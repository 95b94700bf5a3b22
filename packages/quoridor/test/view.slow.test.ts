import { expect, test } from 'vitest';
import { expectClean, openPage, scrubToEnd, serve } from '../../../tooling/test/browser.js';
import { folder, ludus } from '../../../tooling/test/ludus.js';

const WRONG_PLAYER = `
export function init() {}
export function update() {}
export const move = () => 'i5h';
export const neighbors = () => [{ column: 40, row: 2 }];
export const shortestPath = (walls, start, end) => [start, end];
`;

/** Runs a command beside a player that gets everything wrong, and serves the file that it saves. */
async function linkAfter(command: string): Promise<string> {
  const cwd = folder({ 'player.mjs': WRONG_PLAYER });
  const { stdout } = await ludus(`${command} -g quoridor`, { cwd });
  const file = /ludus view (\S+)/.exec(stdout)?.[1] ?? 'game.json';
  return (await serve(`view ${file}`, { cwd })).links[0]!;
}

test('a refused move is drawn, even off the board', async (context) => {
  const page = await openPage(context, await linkAfter('play random player.mjs --seed 1 --replay game.json'));
  await scrubToEnd(page);
  await page.locator('.quoridor-refused').waitFor();
  await expectClean(page);
});

test('a replay is scrubbed to its end, and shows paths on request', async (context) => {
  const page = await openPage(context, await linkAfter('play basic basic --seed 1 --replay game.json'));
  await page.getByRole('button', { name: 'Shortest paths' }).click();
  await expect.poll(() => page.locator('.quoridor-path').count()).toBe(2);
  await scrubToEnd(page);
  await page.locator('.quoridor-winner').waitFor();
  await expectClean(page);
});

test('a person moves and places walls by mouse, keys and touch', async (context) => {
  const { links } = await serve('play human -g quoridor');
  const page = await openPage(context, links[0]!, { hasTouch: true, reducedMotion: 'reduce' });
  const played = async (text: string) => {
    await page.locator('.moves code').getByText(text, { exact: true }).waitFor();
    await page.locator('.quoridor-dot').first().waitFor();
  };
  const grooveAbove = async (square: string): Promise<[number, number]> => {
    const { x, y, width } = (await page.locator(`[data-square=${square}]`).boundingBox())!;
    return [x + width * 0.7, y - width * 0.1];
  };
  await page.locator('.quoridor-dot').first().waitFor();
  await page.locator('[data-square=e2]').click();
  await played('e2');
  await page.mouse.move(...(await grooveAbove('b4')));
  await page.locator('.quoridor-preview').waitFor();
  await page.mouse.click(...(await grooveAbove('b4')));
  await played('b4h');
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await played('e3');
  for (const key of ['w', 'w', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await played('f3v');
  await page.touchscreen.tap(...(await grooveAbove('g7')));
  await page.getByText('Tap again to place g7h.').waitFor();
  await page.touchscreen.tap(...(await grooveAbove('g7')));
  await played('g7h');
  expect(await page.locator('.quoridor-spare').count()).toBe(7);
  await expectClean(page);
});

test('a wrong answer is drawn beside a right one', async (context) => {
  const page = await openPage(context, await linkAfter('check player.mjs --stage 1'));
  const boards = page.locator('.quoridor-question');
  await boards.first().getByText('(40,2) is off the board').waitFor();
  expect(await boards.first().locator('.quoridor-cross').count()).toBe(1);
  expect(await boards.last().locator('.quoridor-trail').count()).toBeGreaterThan(1);
  await expectClean(page);
});
