// Code that goes wrong in a studio file: it is stopped and named, and it reaches nothing.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openPage } from '../../../tooling/test/browser.js';
import { folder } from '../../../tooling/test/ludus.js';
import { sampled } from '../../../tooling/test/sampled.js';
import { check, openStudio, openTab, press, studioFile, useFiles } from './studio-page.js';

const course = folder({
  'ludus.yaml': 'game: quoridor\nlimits: { moveMs: 500, memoryMb: 64 }\nruntimes: { python: "3.11" }\n',
});
const PLAYERS = {
  python: (body: string) => ({ 'player.py': `def neighbors(walls, square):\n    kept = []\n    ${body}\n` }),
  ts: (body: string) => ({
    'player.ts': `export function neighbors() {\n  const kept: unknown[] = [];\n  ${body}\n}\n`,
  }),
};
const TROUBLES = {
  python: [
    ['while True: pass', /did not finish within 500 ms/],
    ['while True: print("again")', /did not finish within 500 ms.*The rest of this output was cut/s],
    ['while True: kept.append([0] * 100_000)', /ran out of memory/],
    ['kept = [0] * 10 ** 9', /ran out of memory/],
    ['return sum(range(10 ** 12))', /did not end, inside a built-in function/],
  ],
  ts: [
    ['for (;;) try { for (;;); } catch {}', /did not finish within 500 ms/],
    ['for (;;) console.log("again");', /did not finish within 500 ms.*The rest of this output was cut/s],
    ['for (;;) kept.push(new Array(1e6).fill(0));', /ran out of memory/],
    ['return neighbors();', /ran out of stack/],
    ['/^(a+)+$/.test(`${"a".repeat(60)}b`);', /did not end, inside a built-in function/],
  ],
} as const;

async function tryLine(page: Page, line: string): Promise<string> {
  const run = await openTab(page, 'Run');
  await run.getByLabel('Try a line').fill(line);
  await press(run, 'Try it');
  return run.locator('.tried', { hasText: line }).innerText();
}

test.for(sampled(['python', 'ts'] as const, (language) => language === 'python'))(
  'in %s, each trouble is stopped, and a click leads to its line',
  async (lang, context) => {
    const page = await openStudio(context, `--lang ${lang}`, course);
    for (const [body, words] of TROUBLES[lang]) {
      await useFiles(page, PLAYERS[lang](body));
      const panel = await check(page, 1);
      expect(await panel.innerText(), body).toMatch(words);
      await page.locator('.cm-line').first().click();
      await press(panel, /^player\.\w+:3$/);
      await page.getByText(/^Line 3,/).waitFor();
    }
  },
);

test('the editor takes typing while a loop runs, Stop ends it, and a recording of it says that it was cut', async (context) => {
  const page = await openStudio(context, '-g quoridor --lang ts');
  await useFiles(page, PLAYERS.ts('for (let count = 0; ; count++);'));
  await press(page, 'Check stage 1');
  await page.locator('.cm-content').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type('// still here');
  await press(page, 'Stop');
  await page.getByRole('alert').getByText('Stopped.').waitFor();
  expect(await page.locator('.cm-content').innerText()).toContain('// still here');

  await press(await openTab(page, 'Run'), 'Step through it');
  await page.getByText(/stops after \d\d,\d{3} steps.*did not finish within 2 s/).waitFor();
});

test('nothing is left of one case in the next', async (context) => {
  const page = await openStudio(context, '-g quoridor --lang ts');
  const leave = 'globalThis.seen = Array.prototype.seen = true; return [];';
  await useFiles(page, PLAYERS.ts(`if (globalThis.seen || [].seen) throw new Error('left over'); ${leave}`));
  const text = await (await check(page, 1)).innerText();
  expect([text.includes('Your answer lacks'), text.includes('left over')]).toEqual([true, false]);
});

test("code that is newer than the course's Python is pointed out, as are slips", async (context) => {
  const page = await openStudio(context, '--lang python', course);
  await useFiles(page, {
    'player.py': 'type Squares = list[int]\n\ndef neighbors(walls, square):\n    return sqaure\n',
  });
  await expect.poll(() => page.locator('.cm-lintRange').allInnerTexts(), { timeout: 100_000 }).toContain('sqaure');
  expect(await (await check(page, 1)).innerText()).toContain(
    'Line 1 of player.py uses syntax from Python 3.12, and this course has Python 3.11.',
  );
});

test("served from a site, a player reaches neither that site nor the page's storage", async (context) => {
  const text = readFileSync(await studioFile('-g quoridor --lang ts'));
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    response.writeHead(200, { 'content-type': 'text/html', 'access-control-allow-origin': '*' }).end(text);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.onTestFinished(() => void server.close());
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const page = await openPage(context, `${site}/`);

  expect(await tryLine(page, 'self.origin')).toContain("'null'");
  expect(await tryLine(page, 'indexedDB.open("any")')).toContain('SecurityError');
  expect(await tryLine(page, `fetch("${site}/fetch")`)).toContain('Failed to fetch');
  expect(await tryLine(page, `importScripts("${site}/script")`)).toContain('crashed');
  expect(await tryLine(page, `new Function("return import('${site}/module')")()`)).toContain('crashed');
  expect(asked).toEqual(['/']);
});
