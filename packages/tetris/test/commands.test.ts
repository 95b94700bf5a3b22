import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { finished, folder, ludus, REPOSITORY, startLudus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';

const QUICK = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

async function failedChecks(cwd: string, sources: string[]): Promise<string[]> {
  execFileSync('javac', [...QUICK.map((flag) => `-J${flag}`), '-Xlint:all', '-Werror', '-d', '.', ...sources], { cwd });
  const { json } = await ludus(['tetris', 'check-client', '--json', '--', 'java', ...QUICK, 'Client'], { cwd });
  return json.checks.flatMap(({ name, passed }: { name: string; passed: boolean }) => (passed ? [] : [name]));
}

test('pieces writes the shared file', async () => {
  const cwd = folder();
  await ludus('tetris pieces p.txt', { cwd });
  const hash = createHash('sha256').update(readFileSync(path.join(cwd, 'p.txt')));
  expect(hash.digest('hex')).toBe('c723b00a75181fccb659f3153f044cf66a6ffb419f6d70fc085941cc1e08bbb1');
});

test('the example client passes every check', async (context) => {
  needs(context, 'javac');
  const sources = ['Client.java', 'Well.java'].map((file) => path.join(REPOSITORY, 'examples/tetris/client', file));
  expect(await failedChecks(folder(), sources)).toEqual([]);
});

test('the starter fails the checks that its TODOs name', async (context) => {
  needs(context, 'javac');
  const cwd = folder();
  expect((await ludus('tetris new-client .', { cwd })).stderr).toBe('');
  expect((await ludus('tetris new-client .', { cwd })).stderr).toContain('already exists');
  expect(await failedChecks(cwd, ['Client.java'])).toEqual(
    expect.arrayContaining(['acknowledgements', 'pacing', 'too-soon', 'no-server', 'disconnect', 'opponent-name']),
  );
});

test('connect plays a folder on a server, which saves a replay that show loads', async () => {
  const cwd = folder({
    'mine/player.js':
      'export function init() {}\nexport function update() {}\nexport const move = () => "left,drop";\n',
  });
  const server = startLudus('tetris serve --port 0 --games 1 --json', { cwd });
  try {
    const served = finished(server);
    const address = /127\S+\d/.exec(String(await once(server.stderr, 'data')))?.[0];
    const { json, status } = await ludus(`tetris connect ${address} mine --solo --json`, { cwd });
    expect([json.result, status]).toEqual(['not-qualified', 1]);
    expect((await ludus(['show', (await served).json.games[0].replay], { cwd })).status).toBe(0);
  } finally {
    server.kill();
  }
});
