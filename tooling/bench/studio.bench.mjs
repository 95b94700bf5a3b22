// A studio file in Chromium against the command line, for each example in Python and TypeScript.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { THIS_CHECKOUT } from '../checkout.mjs';
import { launchChromium } from '../chromium.mjs';
import { median } from './measure.mjs';

const CLI = path.join(THIS_CHECKOUT, 'apps/cli/dist/main.js');
const GAMES = ['quoridor', 'labyrinth', 'cablecars', 'tetris', 'boggle'];
const LANGUAGES = [
  ['python', 'python', 'player.py', '#'],
  ['typescript', 'ts', 'player.ts', '//'],
];
const EDITS = 5;

async function msOf(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** From the click to the verdict, by the page's own clock. */
async function check(page, stage) {
  await page.getByRole('button', { name: new RegExp(`^Stage ${stage}:`) }).click();
  return page.evaluate(`(async () => {
    const until = (test) => new Promise((resolve) => {
      const observer = new MutationObserver(() => test() && (observer.disconnect(), resolve()));
      observer.observe(document.body, { childList: true, subtree: true });
    });
    const started = performance.now();
    const waiting = until(() => document.querySelector('#panel-Check > .waiting'));
    document.querySelector('.tab-bar .primary').click();
    await waiting;
    await until(() => !document.querySelector('#panel-Check > .waiting'));
    if (!document.querySelector('#panel-Check .stage-line.passed')) throw new Error('The example does not pass.');
    return performance.now() - started;
  })()`);
}

async function measure(browser, game, [language, lang, playerFile, comment]) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'ludus-bench-'));
  const [player, file] = [path.join(cwd, 'player'), path.join(cwd, 'studio.html')];
  const ludus = (words) =>
    execFileSync(process.execPath, [CLI, ...words.split(' '), '-g', game], { cwd, stdio: 'ignore' });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, offline: true });
  try {
    cpSync(path.join(THIS_CHECKOUT, 'examples', game, language), player, { recursive: true });
    ludus(`course studio --lang ${lang}`);
    const opened = performance.now();
    await page.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
    await page.locator('.cm-content').pressSequentially('x');
    await page.locator('.cm-line', { hasText: /^x/ }).waitFor();
    const typedMs = performance.now() - opened;
    await page.locator('.runtime.ready').waitFor();
    const readyMs = performance.now() - opened;

    const code = readdirSync(player).filter((name) => /\.(py|ts)$/.test(name));
    await page.locator('input[type=file]').setInputFiles(code.map((name) => path.join(player, name)));
    await page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).click();
    let pageMs = 0;
    for (const stage of [1, 2, 3, 4]) pageMs += await check(page, stage);
    ludus('check player --stage 1');
    const whole = pageMs / (await msOf(() => ludus('check player --jobs 1')));

    const again = [];
    for (let edit = 0; edit < EDITS; edit++) {
      await page.locator('.cm-content').press('Control+End');
      await page.keyboard.insertText(`${comment} ${edit}\n`);
      const ours = await check(page, 1);
      // The page looks for problems once the typing has paused, and that must not slow the command.
      await page.waitForTimeout(2000);
      appendFileSync(path.join(player, playerFile), `${comment} ${edit}\n`);
      again.push(ours / (await msOf(() => ludus('check player --stage 1'))));
    }
    const result = {
      name: `${game} in ${language}`,
      language,
      whole,
      again: median(again),
      typedMs,
      readyMs,
      megabytes: statSync(file).size / 1e6,
    };
    console.error(
      `  ${result.name}: whole ${whole.toFixed(2)} (${(pageMs / 1000).toFixed(1)} s), again ${result.again.toFixed(2)}`,
    );
    return result;
  } finally {
    await page.context().close();
    rmSync(cwd, { recursive: true, force: true });
  }
}

export default async function studio() {
  const browser = await launchChromium();
  const results = [];
  try {
    for (const game of GAMES) for (const language of LANGUAGES) results.push(await measure(browser, game, language));
  } finally {
    await browser.close();
  }
  const python = results.filter(({ language }) => language === 'python');
  const worst = (name, among, figure, unit, atMost, detail = '') => {
    const [most] = among.toSorted((a, b) => figure(b) - figure(a));
    return {
      name,
      value: figure(most),
      unit,
      atMost,
      detail: `${most.name}; the median is ${median(among.map(figure)).toFixed(2)}${detail}`,
    };
  };
  const seconds = (key) => (median(python.map((one) => one[key])) / 1000).toFixed(1);
  return [
    worst('a whole check in a studio file, against ludus check --jobs 1', results, ({ whole }) => whole, 'times', 2.5),
    worst('stage 1 after an edit, against ludus check', results, ({ again }) => again, 'times', 1),
    worst('a studio file for Python', python, ({ megabytes }) => megabytes, 'MB', 12),
    worst(
      'the time until the editor takes a key, against that until Python is ready',
      python,
      ({ typedMs, readyMs }) => typedMs / readyMs,
      'times',
      0.9,
      `, ${seconds('typedMs')} s against ${seconds('readyMs')} s`,
    ),
  ];
}
