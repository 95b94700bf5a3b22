// Tests in a real Chromium, found on the PATH or named by LUDUS_CHROMIUM.
import type { ChildProcess } from 'node:child_process';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, expect, type TestContext } from 'vitest';
import { CHROMIUM, launchChromium } from '../chromium.mjs';
import { eventually, startLudus, type RunSettings } from './ludus.js';
import { needs } from './needs.js';

let browser: Promise<Browser> | undefined;
const problems = new Map<Page, string[]>();
const servers: ChildProcess[] = [];

afterEach(async () => {
  for (const page of problems.keys()) await page.context().close();
  problems.clear();
  for (const server of servers.splice(0)) server.kill();
});
afterAll(async () => (await browser)?.close());

/** A window of its own, which is closed after the test. `before` can listen to it before it loads, and `others` are further origins that it may ask. */
export async function openPage(
  context: TestContext,
  url: string,
  {
    before,
    others = [],
    ...options
  }: BrowserContextOptions & { before?(page: Page): void; others?: readonly string[] } = {},
): Promise<Page> {
  needs(context, CHROMIUM);
  browser ??= launchChromium();
  const page = await (
    await (await browser).newContext({ viewport: { width: 1280, height: 800 }, ...options })
  ).newPage();
  const found: string[] = [];
  problems.set(page, found);
  page.setDefaultTimeout(60_000);
  page.on('console', (message) => message.type() === 'error' && found.push(message.text()));
  page.on('pageerror', (error) => found.push(String(error)));
  page.on('dialog', (dialog) => (found.push(`A dialog: ${dialog.message()}`), dialog.dismiss()));
  page.on('request', (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol !== 'data:' && ![new URL(url).origin, ...others].includes(origin))
      found.push(`An outside request: ${request.url()}`);
  });
  before?.(page);
  await page.goto(url);
  return page;
}

/** No console errors and no outside requests so far, and no serious axe-core findings in the page as it is now. */
export async function expectClean(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ['violations'], preload: false })`,
  );
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 200)} ${nodes[0]?.failureSummary}`);
  expect([...(problems.get(page) ?? []), ...serious]).toEqual([]);
}

export interface Served {
  /** In the order printed. For `play`: each person's, the shared screen's if there is one, and the spectators'. */
  readonly links: string[];
  readonly child: ChildProcess;
  /** All that it has printed so far. */
  output(): string;
}

/** Runs a `ludus` command that serves pages, until the test ends. */
export async function serve(args: string | readonly string[], settings: RunSettings = {}): Promise<Served> {
  const words = typeof args === 'string' ? args.split(' ') : args;
  const child = startLudus(words.includes('--port') ? words : [...words, '--port', '0'], settings);
  servers.push(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  await eventually(() => output.includes('Ctrl-C') || child.exitCode !== null, 'a link');
  if (child.exitCode !== null) throw new Error(`ludus ${words.join(' ')} has stopped:\n${output}`);
  return { links: output.match(/http:\/\/\S+/g) ?? [], child, output: () => output };
}

/** Drags the slider from the first move to the last, and waits for the result. */
export async function scrubToEnd(page: Page): Promise<void> {
  const slider = page.getByRole('slider', { name: 'Move', exact: true });
  const { x, y, width, height } = (await slider.boundingBox())!;
  await page.mouse.move(x + 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 5, y + height / 2, { steps: 12 });
  await page.mouse.up();
  await page.locator('.outcome', { hasText: /wins|draw|Game over/ }).waitFor();
}

/** Waits until the board shows this move. The move list has it a moment earlier. */
export function moveShown(page: Page, text: string): Promise<void> {
  return page.locator('.moves a[aria-current="true"]', { hasText: text }).waitFor();
}
