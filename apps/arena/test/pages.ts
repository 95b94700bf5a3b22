// What the browser stories do on every page.
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectClean } from '../../../tooling/test/browser.js';

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
export const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first().click();
export const textOf = (page: Page) => page.locator('main').innerText();
export const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** The page is clean, and fits a phone without scrolling sideways. */
export async function inspect(page: Page, name: string): Promise<void> {
  await page.waitForLoadState();
  await expectClean(page);
  const folder = process.env.LUDUS_SCREENSHOTS;
  for (const width of [375, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    if (folder) await page.screenshot({ path: path.join(folder, `${name}-${width}.png`), fullPage: true });
    expect(await page.evaluate('document.documentElement.scrollWidth'), name).toBeLessThanOrEqual(width);
  }
}
