import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectClean, openPage, scrubToEnd, serve } from '../../../tooling/test/browser.js';
import { eventually, folder, ludus } from '../../../tooling/test/ludus.js';
import { openSite, publishAuditorium } from '../src/index.js';
import { install, madeUpTournament, teams } from './tournaments.js';

const MARKUP = '<img src=x onerror=alert(1)>';

test("a royale of 16 runs from the presenter's page to the podium, through a reload and a restart", async (context) => {
  const loaded = await install('cablecars');
  const source = madeUpTournament(loaded, 'royale', [MARKUP, ...teams(15)]);
  await source.run();
  const stateFile = path.join(folder(), 'auditorium.json');
  let site = await openSite({ port: 0 });
  context.onTestFinished(() => site.close());
  const links = publishAuditorium(site, loaded, source, stateFile);
  let heard = '';
  const projector = {
    viewport: { width: 1920, height: 1080 },
    reducedMotion: 'reduce',
    before: (tab: Page) =>
      tab.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (heard += payload))),
  } as const;
  const game = await openPage(context, links.game, projector);
  const bracket = await openPage(context, links.bracket, projector);
  const presenter = await openPage(context, links.presenter);
  const press = (name: string | RegExp) => presenter.getByRole('button', { name }).click();
  const allShow = (phase: string, place: string) =>
    Promise.all(
      [game, bracket, presenter].map((page) => page.locator(`[data-phase=${phase}]`, { hasText: place }).waitFor()),
    );

  await allShow('round', 'Quarterfinals');
  await press('Show table 1');
  await game.getByText(/^Move [1-9]/).waitFor();
  await press('Pause');
  await game.getByText('Paused').waitFor();
  await allShow('game', 'Table 1 of 4');
  const move = await game.locator('.move').textContent();
  await game.reload();
  await game.getByText(move!, { exact: true }).waitFor();
  expect(heard).not.toMatch(/"name":"[^"]*","points"|"fate"|Semifinals/);
  for (const page of [game, bracket, presenter]) await expectClean(page);

  await site.close();
  await presenter.getByRole('alert').waitFor();
  site = await openSite({ port: Number(new URL(links.game).port) });
  expect(publishAuditorium(site, loaded, source, stateFile)).toEqual(links);
  await press('16×');
  await game.getByText('Reconnecting').waitFor({ state: 'detached' });
  expect(await game.locator('.move').textContent()).toBe(move);
  await press('Resume');
  await allShow('result', 'Table 1 of 4');
  expect(await bracket.locator('.through .who').allTextContents()).toEqual(
    await game.locator('.through .who').allTextContents(),
  );
  expect(await bracket.locator('.through').count()).toBe(2);

  await press('Reveal the rest of the round');
  await eventually(async () => (await bracket.locator('.through').count()) === 8);
  await press('Go to the next round');
  await allShow('round', 'Semifinals');
  await press('Reveal the rest of the round');
  await press('Go to the next round');
  await press('Show the game');
  await press('Show the podium');
  await allShow('podium', 'Final standings');
  expect(await game.locator('.step-1 b').textContent()).toBe(MARKUP);
  expect(await bracket.locator('.entry').count()).toBe(16);
  expect(heard).not.toContain('secret');

  writeFileSync(stateFile, '{');
  expect(() => publishAuditorium(site, loaded, source, stateFile)).toThrow(/auditorium\.json is damaged/);
});

test('long names are whole, and keys go on and back from any window, one step for a double press', async (context) => {
  const loaded = await install('cablecars');
  const names = teams(16).map(
    (name, index) => `${name} ${'of the made-up Breadth-First Society for Walls'.slice(0, 3 * index)}`,
  );
  const source = madeUpTournament(loaded, 'royale', names);
  await source.run();
  const site = await openSite({ port: 0 });
  context.onTestFinished(() => site.close());
  const links = publishAuditorium(site, loaded, source, path.join(folder(), 'auditorium.json'));
  const presenter = await openPage(context, links.presenter, { viewport: { width: 1920, height: 1080 } });
  const bracket = await presenter.context().newPage();
  await bracket.goto(links.bracket);
  const phase = (name: string) => presenter.locator(`[data-phase=${name}]`).waitFor();
  await bracket.getByText(names.at(-1)!).waitFor();
  const cut = `[...document.querySelectorAll('.entry .entrant')].filter((one) => one.scrollWidth > one.clientWidth || one.offsetHeight > one.closest('li').offsetHeight).length`;
  expect(await bracket.evaluate(cut)).toBe(0);

  const second = await presenter.context().newPage();
  await second.goto(links.presenter);
  await second.locator('[data-phase=round]').waitFor();
  await bracket.evaluate(`for (const _ of [1, 2]) dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown' }))`);
  await phase('game');
  await presenter.waitForTimeout(1000);
  await phase('game');
  await presenter.getByText('Withdraw an entrant').click();
  await presenter.getByLabel('Entrant').press('PageUp');
  await phase('round');
});

test('ludus view exports a site that works from a disk, and lets the presenter withdraw an entrant', async (context) => {
  const player = `export function init() {}\nexport function update() {}\nexport function move() { console.log('secret'); throw new Error('secret'); }`;
  const cwd = folder(Object.fromEntries(['a', 'b', 'c'].map((name) => [`entries/secret-${name}/player.js`, player])));
  expect(
    (
      await ludus('tournament entries -g quoridor --out cup --format round-robin --pseudonyms --no-sandbox --seed 1', {
        cwd,
      })
    ).status,
  ).toBe(0);
  expect((await ludus('view cup --export public', { cwd })).status).toBe(0);
  const pages = readdirSync(path.join(cwd, 'public'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.html'),
  );
  expect(pages.length).toBeGreaterThanOrEqual(1 + 3 + 6);
  for (const name of pages)
    expect(readFileSync(path.join(cwd, 'public', name), 'utf8')).not.toMatch(/secret|ludusView/);
  const page = await openPage(context, pathToFileURL(path.join(cwd, 'public/index.html')).href);
  expect(await page.locator('tbody tr').count()).toBe(3);
  await expectClean(page);
  await page.getByRole('link', { name: 'Round 1' }).click();
  await page.getByRole('link', { name: 'Game 1' }).click();
  await scrubToEnd(page);
  await expectClean(page);

  const presenter = await openPage(context, (await serve('view cup', { cwd })).links[2]!);
  const standings = () => readFileSync(path.join(cwd, 'cup/standings.json'), 'utf8');
  const before = standings();
  await presenter.getByText('Withdraw an entrant').click();
  await presenter.getByLabel('Entrant').selectOption('secret-a');
  await presenter.getByRole('button', { name: 'Withdraw' }).click();
  await presenter.getByRole('status').getByText('has withdrawn').waitFor();
  await eventually(() => standings() !== before, 'new standings');
});

test('an export plays what a withdrawal has left, where Ludus was stopped first', async () => {
  const player = `export function init() {}\nexport function update() {}\nexport function move() {}`;
  const cwd = folder(Object.fromEntries([...'abcd'].map((name) => [`entries/${name}/player.js`, player])));
  const { json } = await ludus('tournament entries -g quoridor --out cup --format knockout --no-sandbox --json', {
    cwd,
  });
  const withdraw = { entrant: json.standings[0].player, fromRound: 0 };
  appendFileSync(path.join(cwd, 'cup/journal.jsonl'), `${JSON.stringify({ withdraw })}\n`);
  expect((await ludus('view cup --export public', { cwd })).status).toBe(0);
  expect(readFileSync(path.join(cwd, 'public/index.html'), 'utf8')).toContain(`${withdraw.entrant} (withdrawn)`);
});
