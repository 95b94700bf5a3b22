import path from 'node:path';
import { expect, test, type TestContext } from 'vitest';
import { expectClean, moveShown, openPage, scrubToEnd, serve } from '../../../tooling/test/browser.js';
import { folder, ludus } from '../../../tooling/test/ludus.js';
import { CORRIDORS } from './table.js';

type Page = Awaited<ReturnType<typeof openPage>>;

const TABLE = `-g labyrinth --seed view --set board=${CORRIDORS} --set spare=NS`;
const SLOW = 120_000;

async function open(context: TestContext, command: string, cwd = folder()): Promise<Page> {
  const { links } = await serve(`${command} --no-open`, { cwd });
  return openPage(context, links[0]!);
}

function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name });
}

function pawnAt(page: Page, seat: number): Promise<string | null> {
  return page.locator('.labyrinth-pawn').nth(seat).getAttribute('transform');
}

test('a replay is scrubbed to its end, where the winner is home', { timeout: SLOW }, async (context) => {
  const cwd = folder();
  await ludus('play basic random -g labyrinth --seed view --set treasures=3 --replay game.json', { cwd });
  const page = await open(context, 'view game.json', cwd);
  await scrubToEnd(page);
  expect(await page.locator('.labyrinth-targets li').first().textContent()).toContain('Won');
  expect(await page.locator('.labyrinth-targets li:first-child .labyrinth-done').count()).toBe(3);
  expect(await pawnAt(page, 0)).toBe('translate(0 0)');
  const drawn = await page.locator('.labyrinth-tile:has(.labyrinth-icon path) > title').allTextContents();
  expect(new Set(drawn).size).toBe(24);
  await expectClean(page);
});

test('a person plays by clicks, and then by keys', { timeout: SLOW }, async (context) => {
  const page = await open(context, `play human ${TABLE}`);
  const ends = button(page, /^(Walk to|Stay on)/);
  await button(page, 'Push in at top 1').click();
  await ends.first().waitFor();
  expect(await button(page, /^Walk to 0,/).count()).toBe(0);
  await page.locator('.labyrinth').getByRole('button', { name: 'Back' }).click();
  await button(page, 'Turn the spare').click();
  await page.getByRole('img', { name: 'The spare: open EW' }).waitFor();
  await button(page, 'Push in at top 1').click();
  await expectClean(page);
  await button(page, 'Walk to 0,3').click();
  await moveShown(page, 'top1-EW-0,3');
  expect(await pawnAt(page, 0)).toBe('translate(300 0)');
  await button(page, 'Push in at top 1').waitFor();
  expect(await button(page, 'Push in at bottom 1').count()).toBe(0);

  for (const key of ['r', 'r', 'Enter', 'Escape', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter']) {
    await page.keyboard.press(key);
    await page.locator('.labyrinth-choice:focus').waitFor();
  }
  await moveShown(page, 'top3-EW-1,4');
  expect(await pawnAt(page, 0)).toBe('translate(400 100)');
  await expectClean(page);
});

test.for([
  ['top1-NS-0,3', 'translate(300 0)', true],
  ['left2-NS-99,99', 'translate(0 200)', false],
] as const)('the refused move %s is drawn', { timeout: SLOW }, async ([move, cross, shifted], context) => {
  const cwd = folder({
    'player.js': `export function init() {}\nexport function update() {}\nexport const move = () => '${move}';`,
  });
  await ludus(`play player.js random ${TABLE} --replay game.json`, { cwd });
  const page = await open(context, 'view game.json', cwd);
  expect(await page.locator('.labyrinth-refused').getAttribute('transform')).toBe(cross);
  expect((await page.locator('.labyrinth-lit').count()) > 0).toBe(shifted);
  await expectClean(page);
});

test('a wrong path is drawn beside a right one', { timeout: SLOW }, async (context) => {
  const cwd = folder({
    'player.js': 'export const findPath = (board, start, end) => [start, { row: -5000, column: 3 }, end];',
  });
  const { stdout } = await ludus('check player.js -g labyrinth --stage 1 --case 10', { cwd });
  const file = /view (\S+)/.exec(stdout)?.[1];
  expect(file, stdout).toBeDefined();
  const page = await open(context, `view ${path.normalize(file!)}`, cwd);
  const [wrong, right] = [0, 1].map((i) => page.locator('.labyrinth-question').nth(i));
  await right!.waitFor();
  expect(await wrong!.locator('.labyrinth-wrong-way').count()).toBe(2);
  expect(await right!.locator('.labyrinth-wrong-way').count()).toBe(0);
  expect(await right!.locator('.labyrinth-step').count()).toBeGreaterThan(0);
  await expectClean(page);
});
