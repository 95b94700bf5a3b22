import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { findGames } from '@ludus/runner';
import { expect, test } from 'vitest';
import { expectClean, openPage } from '../../../tooling/test/browser.js';
import { folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';

const GAMES = findGames(REPOSITORY).map(({ name }) => name);

test.for(GAMES)("%s's handouts are drawn, fit a phone, and have a lab sheet of one page", async (game, context) => {
  const project = folder();
  await ludus(['new', project, '-g', game, '--lang', 'java']);
  const page = await openPage(context, pathToFileURL(path.join(project, 'handouts/index.html')).href, {
    viewport: { width: 360, height: 740 },
    colorScheme: 'dark',
  });
  for (const name of [/The rules/, /Stage 1/, /Lab:/]) {
    await page.getByRole('navigation').getByRole('link', { name }).click();
    await page.locator('.drawing svg').first().waitFor();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    await expectClean(page);
  }
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});
