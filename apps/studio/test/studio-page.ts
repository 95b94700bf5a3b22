// The studio, used as a student uses it.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from 'playwright-core';
import { expect, type TestContext } from 'vitest';
import { openPage } from '../../../tooling/test/browser.js';
import { folder, ludus } from '../../../tooling/test/ludus.js';

const made = new Map<string, Promise<string>>();

/** `words` follow `ludus course studio`. */
export function studioFile(words: string, cwd?: string): Promise<string> {
  const make = async (): Promise<string> => {
    const file = path.join(folder(), 'studio.html');
    const { status, stderr } = await ludus([...`course studio ${words} --out`.split(' '), file], { cwd });
    expect(status, stderr).toBe(0);
    return file;
  };
  const key = `${cwd} ${words}`;
  if (!made.has(key)) made.set(key, make());
  return made.get(key)!;
}

/** From the disk, with the network off. */
export async function openStudio(context: TestContext, words: string, cwd?: string): Promise<Page> {
  const url = pathToFileURL(await studioFile(words, cwd)).href;
  const page = await openPage(context, url, { offline: true, viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(200_000);
  return page;
}

export function press(within: Page | Locator, name: string | RegExp): Promise<void> {
  return within.getByRole('button', { name, exact: true }).first().click();
}

export async function openTab(page: Page, name: string): Promise<Locator> {
  await page.getByRole('tab', { name, exact: true }).click();
  return page.getByRole('tabpanel', { name, exact: true });
}

/** Opens these files through the menu's file chooser. */
export async function useFiles(page: Page, files: Record<string, string>): Promise<void> {
  const root = folder(files);
  await page.locator('input[type=file]').setInputFiles(Object.keys(files).map((name) => path.join(root, name)));
  await press(page.getByRole('dialog'), 'Open');
}

/** Gives the Check panel once the check is over. */
export async function check(page: Page, stage: number): Promise<Locator> {
  await press(page.getByRole('navigation', { name: 'Stages' }), new RegExp(`^Stage ${stage}:`));
  await press(page.locator('.tab-bar'), `Check stage ${stage}`);
  const panel = page.getByRole('tabpanel', { name: 'Check', exact: true });
  await panel.locator('.stage-line, [role=alert]').first().waitFor();
  return panel;
}

export async function verdictOf(page: Page, stage: number): Promise<string> {
  return (await (await check(page, stage)).locator('.stage-line, [role=alert]').first().innerText()).replace(
    /\s+/g,
    ' ',
  );
}

/** The variables in the Step panel, each as it is shown. */
export async function variables(page: Page): Promise<string[]> {
  return page.locator('.variables > li > .value').allInnerTexts();
}

/** Clicks a line's number, which goes to the next time that it runs. */
export async function runToLine(page: Page, line: number): Promise<void> {
  await page
    .locator('.cm-lineNumbers .cm-gutterElement', { hasText: new RegExp(`^${line}$`) })
    .last()
    .click();
}
