// The editor, and that a student's work is never lost, in a studio file that is opened from the disk.
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { beforeAll, expect, it, type TestContext } from 'vitest';
import { expectClean, openPage } from '../../../tooling/test/browser.js';
import { folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';
import type { Project } from '../src/project.js';

const WAIT = { timeout: 30_000 };
const STARTER = 'export function neighbors';
const file = path.join(folder(), 'studio.html');
const url = pathToFileURL(file).href;

beforeAll(async () => {
  const { status, stderr } = await ludus(['course', 'studio', '-g', 'quoridor', '--lang', 'ts', '--out', file]);
  expect(status, stderr).toBe(0);
});

const code = (page: Page) => page.locator('.cm-content');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const shown = (page: Page) => expect.poll(() => code(page).innerText(), WAIT);
const tabs = (page: Page) => expect.poll(() => page.locator('.editor-tabs button').allInnerTexts(), WAIT);
const status = (page: Page, state: string) => page.locator(`.work-status[data-state=${state}]`).waitFor();

async function anotherTab(page: Page, address = url): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(address);
  return other;
}

async function openWith(context: TestContext, script: string, address = url): Promise<Page> {
  const page = await openPage(context, 'about:blank');
  await page.context().addInitScript(script);
  await page.goto(address);
  return page;
}

async function typeAtTop(page: Page, text: string): Promise<void> {
  await code(page).press('Control+Home');
  await page.keyboard.type(text);
}

async function save(page: Page, text: string): Promise<void> {
  await typeAtTop(page, text);
  await status(page, 'saved');
}

async function choose(page: Page, menu: string, item: string): Promise<void> {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function newFile(page: Page, name: string, text: string): Promise<void> {
  await button(page, 'New file').click();
  await page.keyboard.type(`${name}\n`);
  await page.locator(`.cm-content[aria-label^="${name}"]:focus`).waitFor();
  await save(page, text);
}

async function download(page: Page, click: () => Promise<void>): Promise<string> {
  const [saved] = await Promise.all([page.waitForEvent('download'), click()]);
  const zip = path.join(folder(), saved.suggestedFilename());
  await saved.saveAs(zip);
  return zip;
}

async function open(page: Page, files: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(page, 'My work', 'Open')]);
  await chooser.setFiles(files);
}

/** Runs `change` on the stored record, and gives the record. */
function stored(page: Page, change = ''): Promise<{ format: number; files: Record<string, string> }> {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('ludus-studio').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('work', 'readwrite');
      transaction.objectStore('work').openCursor().onsuccess = ({ target: { result: cursor } }) => {
        const record = cursor.value;
        ${change};
        cursor.update(record);
        transaction.oncomplete = () => resolve(record);
      };
    };
  })`);
}

it('keeps what is typed through a reload, and through a crash', async (context) => {
  const page = await openPage(context, url);
  await save(page, '// one\n');
  await expectClean(page);
  await page.reload();
  await shown(page).toContain('// one');

  await save(page, '// two\n');
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => undefined)]);
  await shown(await anotherTab(page)).toMatch(/^\/\/ two\n\/\/ one/);
});

it('leaves the work alone in a newer studio file, and offers its starter', async (context) => {
  const newer = path.join(folder(), 'studio (1).html');
  const withStarter = (json: string): string => {
    const data = JSON.parse(json) as { project: Project };
    const starter = { 'player.ts': '// The newer starter\n', 'extra.ts': '// Extra\n' };
    return JSON.stringify({ ...data, project: { ...data.project, starter } }).replaceAll('<', '\\u003c');
  };
  writeFileSync(
    newer,
    readFileSync(file, 'utf8').replace(/(?<=<div id="studio"><script[^>]*>).*?(?=<\/script>)/s, withStarter),
  );

  const page = await openPage(context, url);
  await save(page, '// mine\n');
  await page.goto(pathToFileURL(newer).href);
  await shown(page).toContain('// mine');
  await tabs(page).toEqual(['player.ts', 'extra.ts']);
  await choose(page, 'My work', 'History');
  await page.getByRole('radio', { name: 'The starter' }).check();
  await button(page, 'Restore').click();
  await shown(page).toMatch(/^\/\/ The newer starter\s*$/);
});

it('opens what the first format stored', async (context) => {
  const sample = readFileSync(path.join(REPOSITORY, 'tooling/test/stored/studio-work.json'), 'utf8');
  const page = await openPage(context, url);
  await status(page, 'saved');
  await page.evaluate(`new Promise((resolve) => {
    const { work, versions } = ${sample};
    indexedDB.open('ludus-studio').onsuccess = ({ target }) => {
      const writing = Object.assign(target.result.transaction(['work', 'versions'], 'readwrite'), { oncomplete: () => resolve() });
      for (const [key, value] of Object.entries(work)) writing.objectStore('work').put(value, key);
      for (const { key, value } of versions) writing.objectStore('versions').put(value, key);
    };
  })`);
  await page.reload();
  await shown(page).toContain('// Made-up work.');
  await tabs(page).toContain('helpers.ts');
  await choose(page, 'My work', 'History');
  await page.getByRole('dialog').getByText('Stage 1: 0/25').first().waitFor();
});

it('never writes over work in a newer format', async (context) => {
  const page = await openPage(context, url);
  await status(page, 'saved');
  const record = await stored(page, 'record.format += 1');
  await page.reload();
  await page.getByText('A newer studio has saved your work').waitFor();
  await typeAtTop(page, '// old');
  expect(await stored(page)).toEqual(record);
});

it('shows each of two tabs the other’s typing, and keeps both sides of a conflict', async (context) => {
  // While it is set, a tab does not look for changes of its own accord.
  const deaf = `for (const name of ['focus', 'visibilitychange']) addEventListener(name, (event) => window.isDeaf && event.stopImmediatePropagation(), true);
    Object.defineProperty(document, 'hidden', { get: () => window.isDeaf === true });`;
  const one = await openWith(context, deaf);
  const two = await anotherTab(one);
  await save(one, '// first\n');
  await shown(two).toContain('// first');

  await two.evaluate('window.isDeaf = true');
  await save(one, '// from one\n');
  await typeAtTop(two, '// from two\n');
  await two.getByText('player.ts was also changed in another tab').waitFor();
  expect((await stored(two)).files['player.ts']).toMatch(/^\/\/ from one/);
  await button(two, 'Compare').click();
  await expectClean(two);
  await two.getByRole('dialog').getByRole('button', { name: 'Keep this one' }).click();
  await shown(one).toMatch(/^\/\/ from two\n\/\/ first/);

  await choose(one, 'My work', 'History');
  await one.getByRole('radio', { name: 'player.ts as changed elsewhere' }).first().check();
  await one.locator('ins', { hasText: '// from one' }).waitFor();
});

it.for([
  ['refuses', `IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }`],
  ['is missing', `Object.defineProperty(window, 'indexedDB', { value: undefined })`],
  [
    'never answers',
    `IDBFactory.prototype.open = () => Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } })`,
  ],
] as const)(
  'says so at once when storage %s, offers a download, and warns before closing',
  async ([, script], context) => {
    const page = await openWith(context, script);
    await page.getByText('Your work is not being saved.').waitFor();
    await typeAtTop(page, '// unsaved\n');
    const zip = await download(page, () => button(page, 'Download').click());
    const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
    expect(dialog.type()).toBe('beforeunload');

    const elsewhere = await openPage(context, url);
    await open(elsewhere, zip);
    await button(elsewhere, 'Open').click();
    await shown(elsewhere).toContain('// unsaved');
  },
);

it('saves by itself when there is room again', async (context) => {
  const full = `const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.isFull) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    }`;
  const page = await openWith(context, full);
  await status(page, 'saved');
  await page.evaluate('window.isFull = true');
  await typeAtTop(page, '// late\n');
  await page.getByText('no room left').waitFor();
  await page.evaluate('window.isFull = false');
  await status(page, 'saved');
  await page.reload();
  await shown(page).toContain('// late');
});

it('opens a download in another browser, and a zip from ludus zip, and refuses what is no zip', async (context) => {
  const page = await openPage(context, url);
  await newFile(page, 'paths', '// é');
  const zip = await download(page, () => choose(page, 'My work', 'Download'));

  const other = await openPage(context, url);
  await open(other, path.join(folder({ 'bad.zip': 'text' }), 'bad.zip'));
  await other.getByText('bad.zip cannot be read').waitFor();
  await other.keyboard.press('Escape');
  await open(other, zip);
  await button(other, 'Open').waitFor();
  await expectClean(other);
  await button(other, 'Open').click();
  await status(other, 'saved');
  expect(await stored(other)).toEqual(await stored(page));

  const cwd = folder();
  await ludus('new mine -g quoridor --lang ts', { cwd });
  await ludus('zip --stage 1 --out ../mine.zip', { cwd: path.join(cwd, 'mine') });
  await open(other, path.join(cwd, 'mine.zip'));
  await button(other, 'Open').click();
  await tabs(other).toEqual(['player.ts']);
});

// No test can click in the picker, so it gives the browser's private folder, which only a served page has.
it('keeps the work in a folder, sees edits there, and merges what was typed before it is allowed again', async (context) => {
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(readFileSync(file)));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  context.onTestFinished(() => void server.close());
  const picker = `window.showDirectoryPicker = async () => (await navigator.storage.getDirectory()).getDirectoryHandle('mine', { create: true });
    FileSystemHandle.prototype.queryPermission = async () => 'prompt';
    FileSystemHandle.prototype.requestPermission = async () => 'granted';`;
  const page = await openWith(context, picker, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const handle = (name: string) =>
    `showDirectoryPicker().then((mine) => mine.getFileHandle('${name}', { create: true }))`;
  const onDisk = () =>
    expect.poll(
      () => page.evaluate(`${handle('player.ts')}.then((one) => one.getFile()).then((one) => one.text())`),
      WAIT,
    );
  const write = (name: string, text: string) =>
    page.evaluate(
      `${handle(name)}.then((one) => one.createWritable()).then(async (out) => (await out.write(${JSON.stringify(text)}), out.close()))`,
    );

  await save(page, '// before\n');
  await choose(page, 'My work', 'Keep in a folder');
  await page.getByText('Saved in mine').waitFor();
  await status(page, 'saved');
  await onDisk().toContain('// before');
  await write('player.ts', '// outside\r\n');
  await shown(page).toContain('// outside');
  await save(page, '// inside\n');
  await onDisk().toBe('// inside\r\n// outside\r\n');

  await page.reload();
  await save(page, '// waiting\n');
  await write('extra.ts', '');
  await button(page, 'Use the folder').click();
  await onDisk().toBe('// waiting\r\n// inside\r\n// outside\r\n');
  await tabs(page).toEqual(['player.ts', 'extra.ts']);

  await choose(page, 'My work', 'Stop using the folder');
  await page.getByText('Saved in this browser').waitFor();
  await save(page, '// after\n');
  await page.reload();
  await shown(page).toMatch(/^\/\/ after\n\/\/ waiting/);
  await onDisk().not.toContain('// after');
});

it('brings back a deleted file and emptied text from the history, and can undo that', async (context) => {
  const page = await openPage(context, url);
  await newFile(page, 'paths', '// kept');
  await choose(page, 'More actions', 'Rename');
  await page.keyboard.type('routes\n');
  await tabs(page).toEqual(['player.ts', 'routes.ts']);
  await choose(page, 'More actions', 'Delete');
  await button(page, 'Delete').click();
  await code(page).press('Control+a');
  await page.keyboard.type('// gone');
  await choose(page, 'My work', 'History');
  await page.getByRole('radio', { name: 'Before deleting routes.ts' }).check();
  await expectClean(page);
  await button(page, 'Restore').click();
  await shown(page).toContain(STARTER);
  await code(page).press('Control+z');
  await shown(page).toBe('// gone');
  await button(page, 'routes.ts').click();
  await shown(page).toBe('// kept');
  await button(page, 'player.ts').click();
  await code(page).press('Control+y');
  await shown(page).toContain(STARTER);
});

it('completes, searches and replaces, and lets the keyboard out', async (context) => {
  const page = await openPage(context, url);
  await typeAtTop(page, 'let first: Setup;\nfirst.wallsL\n');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Control+Space');
  await page.getByText('How many walls each player may still place').waitFor();
  await page.getByRole('option', { name: 'wallsLeft' }).click();
  await shown(page).toContain('first.wallsLeft\n');

  await page.keyboard.press('Control+f');
  await page.keyboard.type('first');
  await page.getByRole('textbox', { name: 'Replace' }).pressSequentially('second');
  await expectClean(page);
  await button(page, 'Replace all').click();
  await shown(page).toMatch(/^let second: Setup;\nsecond.wallsLeft/);

  await code(page).press('Control+Home');
  await page.keyboard.press('Tab');
  await shown(page).toMatch(/^ {2}let second/);
  await button(page, 'Close').click();
  for (const key of ['Escape', 'Tab']) await page.keyboard.press(key);
  expect(await page.locator('.cm-editor :focus').count()).toBe(0);
});

it('underlines a mistake with its message, and lets no given file be changed', async (context) => {
  const page = await openPage(context, url);
  await typeAtTop(page, 'let = = 1;\n');
  await page.locator('.cm-lintRange-error').waitFor();
  await page.locator('.editor-problem', { hasText: 'Line 1' }).waitFor();
  await choose(page, 'Given files', 'types/types.d.ts');
  await typeAtTop(page, 'xyzzy');
  await shown(page).not.toContain('xyzzy');
  await expectClean(page);
});
