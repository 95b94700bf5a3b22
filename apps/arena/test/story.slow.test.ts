// From an empty arena to a tournament, through the pages alone. Everyone here is made up.
// With LUDUS_SCREENSHOTS naming a folder, it leaves pictures of the pages there.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test, type TestContext } from 'vitest';
import { expectClean, openPage, scrubToEnd } from '../../../tooling/test/browser.js';
import { eventually } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { example } from '../../../tooling/test/players.js';
import { firstLink } from '../src/people/index.js';
import { startArena } from './arena.js';
import { file, follow, inspect, press, textOf } from './pages.js';

const PASSWORD = 'three made-up words';
const SETTINGS =
  'stages:\n  1: { cases: 2 }\n  2: { cases: 1 }\n  3: { cases: 1 }\n  4: { cases: 2, opponent: random }';
const NAMES = /Student|example\.edu/;

async function signUp(context: TestContext, link: string, name: string): Promise<Page> {
  const page = await openPage(context, link);
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Email or user name').fill(`${name.replace(/\W/g, '')}@example.edu`);
  await page.getByLabel('New password').fill(PASSWORD);
  await press(page, 'Make my account');
  return page;
}

async function invite(page: Page, button: string): Promise<string> {
  await press(page, button);
  const link = await page.locator('.secret').innerText();
  await page.locator('.trail a').click();
  return link;
}

/** Gives the pseudonym, and leaves the page on the finished check. */
async function upload(page: Page, files: Record<string, string>): Promise<string> {
  await follow(page, 'Ludus Arena');
  await follow(page, 'Spring ladder');
  await page.getByLabel('Your player').setInputFiles(Object.entries(files).map(([name, text]) => file(name, text)));
  for (const box of await page.getByLabel('Appear on the ladder').all()) await box.check();
  await press(page, 'Upload and check');
  await page.getByRole('region', { name: 'Stages' }).waitFor();
  return page.locator('.trail a').last().innerText();
}

test('two institutions go from set-up to a tournament', async (context) => {
  needs(context, 'python3', 'javac');
  const site = await startArena({ jobs: 2 });

  const admin = await signUp(context, firstLink(site.arena)!, 'Sample Administrator');
  async function addInstitution(institution: string, course: string): Promise<Page> {
    await follow(admin, /^Admin$/);
    await admin.getByLabel('Name of the institution').fill(institution);
    await press(admin, 'Add the institution');
    await admin.getByLabel('Name of the course').fill(course);
    await admin.getByLabel('Held at').selectOption({ label: institution });
    await admin.getByLabel('Time zone').selectOption('Europe/Berlin');
    await press(admin, 'Add the course');
    return signUp(context, await invite(admin, 'Invite an instructor'), `Instructor of ${course}`);
  }
  const north = await addInstitution('Example North', 'Data Structures');
  const south = await addInstitution('Example South', 'Algorithms');
  await follow(admin, /^Admin$/);
  await inspect(admin, 'admin');

  // One class joins by its link, and the other from a roster.
  for (const page of [north, south]) await follow(page, 'People');
  const classLink = await invite(north, 'Invite students');
  const first = await signUp(context, classLink, 'Student <b>One</b>');
  const second = await signUp(context, classLink, 'Student Two');
  await south.getByLabel('Roster').setInputFiles(file('class.csv', 'name,email\nStudent Three,three@example.edu\n'));
  const [download] = await Promise.all([
    south.waitForEvent('download'),
    press(south, 'Save the list, and download links'),
  ]);
  const third = await openPage(context, /http[^,]+/.exec(readFileSync(await download.path(), 'utf8'))![0]);
  await third.getByLabel('New password').fill(PASSWORD);
  await press(third, 'Save my password');
  await follow(third, 'Student Three');
  await inspect(third, 'account');
  await press(third, 'Sign out');
  await inspect(third, 'welcome');
  await follow(third, 'Sign in to take part');
  await third.getByLabel('Email or user name').fill('three@example.edu');
  await third.getByLabel('Password').fill(PASSWORD);
  await inspect(third, 'sign-in');
  await press(third, 'Sign in');

  await follow(north, 'Open a competition');
  await north.getByLabel('Title').fill('Spring ladder');
  await north.locator('[name=game]').selectOption('quoridor');
  await north.getByLabel('Who may enter').selectOption('invited');
  await north.getByRole('checkbox', { name: 'Example South' }).check();
  await north.getByLabel('Limits and stages').fill(SETTINGS);
  await inspect(north, 'new-competition');
  await press(north, 'Open the competition');
  await north.getByText('0 games played').waitFor();
  const ladder = north.url();

  const python = example('quoridor', 'python');
  await upload(first, { ...python, 'player.py': `${python['player.py']}print(misspelt)\n` });
  expect(await textOf(first)).toMatch(/cannot play[^]*NameError/);
  expect(await textOf(first)).toMatch(/player\.py:\d+\s+print\(misspelt\)/);
  await inspect(first, 'failing-check');

  const players = [
    [first, 'python'],
    [second, 'java'],
    [third, 'typescript'],
  ] as const;
  const teams = await Promise.all(players.map(([page, language]) => upload(page, example('quoridor', language))));
  for (const [page] of players) expect(await textOf(page)).toContain('This is the version that plays');
  expect((await north.request.get(third.url())).status()).toBe(403);
  expect((await south.request.get(third.url())).status()).toBe(200);

  const rowOf = (team: string) =>
    third
      .getByRole('region', { name: 'Ladder' })
      .getByRole('row')
      .filter({ has: third.getByRole('link', { name: team, exact: true }) });
  await eventually(async () => {
    await third.waitForTimeout(500);
    await third.goto(ladder);
    return (await Promise.all(teams.map((team) => rowOf(team).innerText()))).every((row) => row.includes('±'));
  }, 'a rating for every team');
  expect(await textOf(third)).not.toMatch(NAMES);
  await inspect(third, 'ladder');

  // The tournament is played while the other pages are looked at.
  await north.getByText('Schedule a tournament').click();
  await north.getByLabel('Format').selectOption('round-robin');
  await north.getByLabel('Deals at each table').fill('1');
  await press(north, 'Schedule it');

  await follow(third, 'By institution');
  expect(await third.getByRole('region', { name: 'Institutions' }).innerText()).toMatch(/Example North\s+2\s/);
  await follow(third, teams[2]!);
  await inspect(third, 'entry');
  await follow(third, /^Watch/);
  await scrubToEnd(third);
  await inspect(third, 'replay');

  await press(north, 'Show the results to everyone now');
  await third.goto(ladder);
  await follow(third, 'Battle Royale');
  const standings = await third.getByRole('region', { name: 'Standings' }).innerText();
  for (const text of [...teams, 'Example North', 'Example South']) expect(standings).toContain(text);
  expect(await textOf(third)).not.toMatch(NAMES);
  await inspect(third, 'tournament');
  await follow(third, 'bracket screen');
  await third.getByText('Battle Royale').first().waitFor();
  await expectClean(third);

  await follow(north, 'Ludus Arena');
  await inspect(north, 'home');
  await follow(north, /^Data Structures/);
  await follow(north, 'People');
  expect(await north.getByRole('region', { name: 'Class list' }).innerText()).toContain('Student <b>One</b>');
  expect(await textOf(north)).not.toContain('Student Three');
  await inspect(north, 'course');
});
