// Makes the pictures in docs/images, by the commands that a user would type.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const cwd = mkdtempSync(path.join(tmpdir(), 'ludus-pictures-'));
const command = (words) => [process.execPath, [path.join(root, 'apps/cli/dist/main.js'), ...words.split(' ')], { cwd }];
const ludus = (words) => execFileSync(...command(words));

/** The game, its players, how far through to look, and the theme. */
const SCENES = [
  ['quoridor', 'strong basic', 0.55, 'light'],
  ['labyrinth', 'strong basic basic random', 0.4, 'dark'],
  ['cablecars', 'strong basic basic random', 0.75, 'light'],
  ['tetris', 'strong basic', 0.8, 'dark'],
  ['boggle', 'strong basic --set maxWords=10 --set lookups=750 --set board=stre/aeno/dlpm/trse', 1, 'light'],
];

const browser = await launchChromium();
for (const [game, players, share, colorScheme] of SCENES) {
  ludus(`play ${players} -g ${game} --seed picture --replay game.json`);
  const { moves } = JSON.parse(readFileSync(path.join(cwd, 'game.json'), 'utf8'));
  ludus(`view game.json --at ${Math.round(moves.length * share)} --export ${game}.html`);
  const page = await browser.newPage({ viewport: { width: 1200, height: 750 }, colorScheme, reducedMotion: 'reduce' });
  await page.goto(pathToFileURL(path.join(cwd, `${game}.html`)).href);
  await page.screenshot({ path: path.join(root, 'docs/images', `${game}.png`) });
}

// The studio, halfway through a search.
ludus('course studio -g quoridor --lang python');
const studio = await browser.newPage({ viewport: { width: 1366, height: 768 } });
await studio.goto(pathToFileURL(path.join(cwd, 'studio.html')).href);
const code = ['player', 'board', 'table'].map((name) => path.join(root, `examples/quoridor/python/${name}.py`));
await studio.locator('input[type=file]').setInputFiles(code);
for (const name of [/^Open$/, 'Check stage 1', 'Check every stage', /^Case 26,/, 'Step through it'])
  await studio.getByRole('button', { name }).first().click({ timeout: 120_000 });
const slider = studio.getByRole('slider', { name: 'Step' });
await slider.fill(String(Math.round(0.8 * Number(await slider.getAttribute('max')))));
await slider.blur();
await studio.screenshot({ path: path.join(root, 'docs/images/studio.png'), animations: 'disabled' });

// The bracket screen, halfway through the semifinals. The entrants are one example player with sixteen different weights.
const player = readFileSync(path.join(root, 'examples/cablecars/typescript/player.ts'), 'utf8');
for (let team = 0; team < 16; team++) {
  mkdirSync(path.join(cwd, `entries/team-${team}`), { recursive: true });
  writeFileSync(
    path.join(cwd, `entries/team-${team}/player.ts`),
    player.replace(/OPEN_BONUS = \d+/, `OPEN_BONUS = ${team - 3}`),
  );
}
ludus('tournament entries -g cablecars --out royale --seed picture --pseudonyms --no-sandbox');
const server = spawn(...command('view royale --json --port 0'));
try {
  const links = JSON.parse(String(await once(server.stdout, 'data')));
  const presenter = await browser.newPage();
  await presenter.goto(links.presenter);
  for (const name of ['Reveal the rest', 'next round', 'Show table 1', 'Skip', 'Show table 2'])
    await presenter.getByRole('button', { name }).click();
  const screen = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  await screen.goto(links.bracket);
  await screen.getByText('Table 2 of 2').waitFor();
  await screen.screenshot({ path: path.join(root, 'docs/images/bracket.png') });
} finally {
  server.kill();
}
await once(server, 'exit');
await browser.close();
rmSync(cwd, { recursive: true });
