// Makes the pictures in docs/images, by the commands that a user would type.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const cwd = mkdtempSync(path.join(tmpdir(), 'ludus-pictures-'));
const ludus = (words) =>
  execFileSync(process.execPath, [path.join(root, 'apps/cli/dist/main.js'), ...words.split(' ')], { cwd });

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
await browser.close();
rmSync(cwd, { recursive: true });
