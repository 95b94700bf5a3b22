import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, folder, ludus, REPOSITORY, startLudus } from '../../../tooling/test/ludus.js';

const example = (name: string) => readFileSync(path.join(REPOSITORY, 'examples/quoridor/typescript', name), 'utf8');
const RIGHT = example('player.ts');
const withBody = (body: string) => RIGHT.replace(/export function shortestPath.*/, `$&\n${body}`);
const COURSE = 'game: quoridor\nstages:\n  1: { cases: 6 }\n';

test('--watch checks each save, the case that failed first, and outlives mistakes of every kind', async () => {
  const others = Object.fromEntries(['board.ts', 'table.ts'].map((name) => [name, example(name)]));
  const cwd = folder({ ...others, 'ludus.yaml': COURSE, 'player.ts': withBody('return [];') });
  const watcher = startLudus('check --stage 1 --watch', { cwd });
  onTestFinished(() => void watcher.kill());
  let said = '';
  for (const stream of [watcher.stdout, watcher.stderr]) stream.on('data', (text) => (said += text));
  const waitFor = async (text: string) => (await eventually(() => said.includes(text) || undefined, text), said);
  const save = (name: string, text: string, until = 'Save a file') => {
    said = '';
    writeFileSync(path.join(cwd, name), text);
    return waitFor(until);
  };

  const number = /--case (\d+)/.exec(await waitFor('Save a file'))![1];
  expect(await save('player.ts', withBody('return [ ];'))).toMatch(new RegExp(`case ${number} still fails[^]*FAIL`));
  expect(await save('player.ts', 'export function (')).toContain('player.ts:1');
  expect(await save('ludus.yaml', 'game: quoridor\nstage: 1\n')).toContain('ludus.yaml, line 2');
  await save('ludus.yaml', COURSE);
  await save('player.ts', withBody('for (;;);'), 'Checking');
  const last = await save('player.ts', RIGHT);
  expect(last).toMatch(new RegExp(`case ${number} passes now[^]*PASS`));
  expect(last).not.toContain('FAIL');
  const logging = await save('player.ts', withBody("require('node:fs').appendFileSync('log.txt', 'x');"));
  expect([logging.match(/Checking/g)!.length, readFileSync(path.join(cwd, 'log.txt'), 'utf8')[0]]).toEqual([1, 'x']);
});

test('--watch is refused where it cannot work', async () => {
  const { status, stderr } = await ludus('check --watch --debug -g quoridor', { cwd: folder() });
  expect([status, stderr]).toEqual([2, expect.stringContaining('--watch cannot be used with --debug')]);
});
