import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { expectClean, openPage, serve } from '../../../tooling/test/browser.js';
import { folder, ludus } from '../../../tooling/test/ludus.js';
import { example } from '../../../tooling/test/players.js';
import { sampled } from '../../../tooling/test/sampled.js';

const GAMES = ['quoridor', 'labyrinth', 'cablecars', 'tetris', 'boggle'];
const IDLE = 'export function init() {}\nexport function update() {}\n';

async function failedPage(
  context: Parameters<typeof openPage>[0],
  game: string,
  stage: number,
  files: Record<string, string>,
  number = 1,
) {
  const cwd = folder(files);
  const { stdout } = await ludus(`check -g ${game} --stage ${stage} --case ${number}`, { cwd });
  const command = /To see it in your browser: ludus (.*)/.exec(stdout)![1]!;
  return openPage(context, (await serve(command, { cwd })).links[0]!);
}

test.for(sampled(GAMES, (game) => game === 'tetris'))(
  'a failed case of %s says why, and that it failed',
  async (game, context) => {
    const page = await failedPage(context, game, 2, {
      'player.js': `${IDLE}export function move() { throw new Error('not yet'); }`,
    });
    expect(await page.getByRole('alert').textContent()).toMatch(/not yet|position\(\)/);
    await page.keyboard.press('End');
    await page.locator('.outcome', { hasText: 'This case failed' }).waitFor();
  },
);

test('a game that reached its goal, in a case that failed, opens at the move and marks it', async (context) => {
  const files = example('quoridor', 'python');
  const onlyRuns = '\nPlayer.move = lambda self: PawnMove(self.best_step())\n';
  const page = await failedPage(context, 'quoridor', 2, { ...files, 'player.py': files['player.py'] + onlyRuns }, 3);
  expect(await page.getByRole('alert').textContent()).toMatch(/walls/);
  expect(await page.locator('.moves [aria-current=true]').textContent()).toContain('failed here');
  await expectClean(page);
  await page.keyboard.press('End');
  await page.locator('.outcome', { hasText: 'This case failed' }).waitFor();
});

test("Boggle's wrong word is shown, with its reason", async (context) => {
  const page = await failedPage(context, 'boggle', 2, {
    'player.js': `${IDLE}export const move = () => ({ words: ['zzzz'] });`,
  });
  expect(await page.locator('.boggle-refused li').textContent()).toBe('"zzzz" cannot be spelled on this board.');
  expect(await page.locator('.moves code').textContent()).toBe('zzzz');
  await expectClean(page);
});

test('End during playback is not undone by a step that was due', async (context) => {
  const cwd = folder();
  await ludus('play random random -g quoridor --seed 1 --replay game.json', { cwd });
  const page = await openPage(context, (await serve('view game.json', { cwd })).links[0]!);
  await page.getByLabel('Speed').selectOption('16');
  for (let round = 0; round < 8; round++) {
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.waitForTimeout(40 + 5 * round);
    await page.keyboard.press('End');
    await page.waitForTimeout(150);
    expect(await page.locator('.counter').textContent()).toMatch(/^(\d+) \/ \1$/);
  }
});

test.for(
  sampled(
    [
      ['quoridor', ['ArrowUp', 'Enter']],
      ['cablecars', ['ArrowRight', 'Enter']],
      ['labyrinth', ['Enter', 'Enter']],
    ] as const,
    ([game]) => game === 'quoridor',
  ),
)('%s is played by keys with no click, and a pause says that the game goes on', async ([game, keys], context) => {
  const { links } = await serve(`play human random -g ${game} --seed 1`);
  const [page, spectator] = [await openPage(context, links[0]!), await openPage(context, links[1]!)];
  await spectator.getByRole('button', { name: 'Pause' }).click();
  await page.locator('.board-box :focus').waitFor();
  for (const key of keys) await page.keyboard.press(key, { delay: 300 });
  await spectator.getByText('The game goes on, and has reached move 2').waitFor();
  await spectator.getByRole('button', { name: 'Catch up' }).click();
  await spectator.locator('.counter', { hasText: '2 / 2' }).waitFor();
});

test('long printing can be enlarged, says where it was cut, and an export says what it replaced', async (context) => {
  const loud = `${IDLE}export function move() { for (let i = 0; i < 5000; i++) console.log('line', i); return 'e2'; }`;
  const cwd = folder({ 'player.js': loud });
  await ludus('play . random -g quoridor --seed 1 --replay game.json', { cwd });
  const page = await openPage(context, (await serve('view game.json --at 1', { cwd })).links[0]!);
  expect(await page.locator('.printed > p').textContent()).toMatch(/printed \d+ lines, and more that was not kept/);
  await page.getByRole('button', { name: 'Enlarge' }).click();
  expect((await page.locator('dialog pre').boundingBox())!.height).toBeGreaterThan(500);
  await expectClean(page);
  const exported = async () =>
    (await ludus('view game.json --export game.html', { cwd })).stdout.includes('in place of');
  expect([await exported(), await exported()]).toEqual([false, true]);
  expect(readFileSync(path.join(cwd, 'game.json'), 'utf8')).toContain('"player":"."');
});
