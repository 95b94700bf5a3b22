import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { expectClean, openPage, scrubToEnd, serve } from '../../../tooling/test/browser.js';
import { eventually, folder, ludus } from '../../../tooling/test/ludus.js';

const MARKUP = '<img src=x onerror=alert(1)></script><!--';
const PLAYER = `const moves = ['e2', 'e3', 'e9'];
export function init() {}
export function update() {}
export function move() { console.log(${JSON.stringify(MARKUP)}); return moves.shift(); }`;

async function saved() {
  const cwd = folder({ 'player.js': PLAYER });
  await ludus('play player.js basic -g quoridor --seed 1 --replay game.json', { cwd });
  return { cwd, file: path.join(cwd, 'game.json') };
}

test('an exported page works alone, and keeps names and printing as text', async (context) => {
  const { cwd, file } = await saved();
  writeFileSync(file, readFileSync(file, 'utf8').replace('"player.js"', JSON.stringify(MARKUP)));
  expect((await ludus('view game.json --export game.html', { cwd })).status).toBe(0);
  const page = await openPage(context, `${pathToFileURL(path.join(cwd, 'game.html'))}#1`);
  expect(await page.locator('.players .name').first().textContent()).toBe(MARKUP);
  expect(await page.locator('.printed pre').textContent()).toBe(`${MARKUP}\n`);
  await scrubToEnd(page);
  expect(await page.getByRole('alert').textContent()).toMatch(/forfeits.*e9/);
  expect(await page.locator('img').count()).toBe(0);
  await expectClean(page);
});

test('keys, the move list and links all move through a replay', async (context) => {
  const { links } = await serve('view game.json --at 2', await saved());
  const page = await openPage(context, links[0]!, { colorScheme: 'dark' });
  const shows = (move: number) => page.locator('.counter', { hasText: `${move} / 4` }).waitFor();
  await shows(2);
  await page.keyboard.press('ArrowLeft');
  await shows(1);
  await page.locator('.moves a').nth(2).click();
  await page.waitForURL(/#3$/);
  await page.reload();
  await shows(3);
  await page.keyboard.press('Home');
  await shows(0);
  await page.getByLabel('Speed').selectOption('16');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await shows(4);
  await expectClean(page);
});

test('two windows play one game; an illegal move costs nothing, and a reload resumes', async (context) => {
  const { links, output } = await serve('play human human -g quoridor');
  expect(new Set(links).size).toBe(4);
  const pages = [await openPage(context, links[0]!), await openPage(context, links[1]!, { reducedMotion: 'reduce' })];
  const play = async (seat: number, text: string) => {
    await pages[seat]!.getByLabel('Your move').fill(text);
    await pages[seat]!.keyboard.press('Enter');
  };
  await play(0, 'e5');
  await pages[0]!.getByRole('alert').waitFor();
  await expectClean(pages[0]!);
  const moves = 'e2 d9 e3 c9 e4 d9 e5 c9 e6 d9 e7 c9 e8 d9 e9'.split(' ');
  for (const [index, text] of moves.entries()) {
    await play(index % 2, text);
    await pages[index % 2]!.locator('.counter', { hasText: `${index + 1} / ${index + 1}` }).waitFor();
    if (index === 4) await pages[1]!.reload();
  }
  for (const page of pages) await page.locator('.outcome', { hasText: 'human (seat 0) wins' }).waitFor();
  await eventually(() => output().includes('wins after 15 moves'));
  await pages[1]!.getByRole('button', { name: 'Play again' }).click();
  const join = pages[0]!.getByRole('button', { name: 'Join the new game' });
  await join.waitFor();
  expect(await pages[0]!.locator('.counter').textContent()).toBe('15 / 15');
  await join.click();
  await pages[0]!.getByLabel('Your move').waitFor();
  for (const page of pages) await expectClean(page);
});

test('a live game sends neither its seed nor the order of its pile', async (context) => {
  const heard = async (deck: string) => {
    const { links } = await serve(`play human basic -g cablecars --seed top-secret --set deck=SWNE/SENW/${deck}`);
    const frames: string[] = [];
    const page = await openPage(context, links[0]!, {
      before: (tab) =>
        tab.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload)))),
    });
    await page.getByLabel('Your move').waitFor();
    expect(await page.content()).not.toContain('top-secret');
    return frames.join();
  };
  const first = await heard('NESW/SWNE');
  expect(first).toContain('SWNE');
  expect(first).not.toContain('top-secret');
  expect(await heard('SWNE/NESW')).toBe(first);
});

test('--watch shows programs playing', async (context) => {
  const { links, output } = await serve('play . random -g quoridor --watch --seed 1', {
    cwd: folder({ 'player.js': PLAYER }),
  });
  const page = await openPage(context, links[0]!);
  expect(await page.locator('.players .name').first().textContent()).toBe('your player');
  await eventually(() => /To play this game again: ludus play \. random .*--seed 1 --watch/.test(output()), 'the seed');
  await page.locator('.counter', { hasText: /^2 \// }).waitFor();
  await page.getByText('seed 1').waitFor();
  await scrubToEnd(page);
  await expectClean(page);
});

test('check saves a failing game, and prints the command that opens it at the fault', async (context) => {
  const cwd = folder({ 'player.js': PLAYER });
  const { stdout } = await ludus('check -g quoridor --stage 3', { cwd });
  const command = /To see it in your browser: ludus (.*)/.exec(stdout)![1]!;
  const page = await openPage(context, (await serve(command, { cwd })).links[0]!);
  expect(await page.getByRole('alert').textContent()).toContain('The step from f1 to e2 is diagonal.');
});

test.for([
  ['cut short', (text: string) => text.slice(0, 200), /game\.json.*damaged/],
  ['changed', (text: string) => text.replace('"e3"', '"e7"'), /damaged: move 3 is illegal/],
  ['of another game', (text: string) => text.replace('"quoridor"', '"chess"'), /"chess".*not installed/],
] as const)('a replay that is %s gets a clear message', async ([, change, message]) => {
  const { cwd, file } = await saved();
  writeFileSync(file, change(readFileSync(file, 'utf8')));
  expect(await ludus('view game.json', { cwd })).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
