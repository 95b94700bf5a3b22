import { spawn } from 'node:child_process';
import { expect, test } from 'vitest';
import { eventually, finished, folder, startLudus } from '../../../tooling/test/ludus.js';

test('--debug waits for a debugger, stops inside a TypeScript player, and has no time limit', async (context) => {
  const cwd = folder({
    'player.ts':
      'export function init() {} export function update() {}\nexport function move(): string {\n  const plan = "e2";\n  debugger;\n  return "done " + plan;\n}',
  });
  const referee = startLudus('play . -g quoridor --debug --move-ms 1 --json', { cwd });
  const done = finished(referee);
  context.onTestFinished(() => void referee.kill());
  let told = '';
  referee.stderr.on('data', (text) => (told += text));
  const address = await eventually(
    () => told.includes('Debugger listening') && /node inspect (\S+)/.exec(told)?.[1],
    'the instructions',
  );

  const inspector = spawn(process.execPath, ['inspect', address as string]);
  context.onTestFinished(() => void inspector.kill());
  let seen = '';
  inspector.stdout.on('data', (text) => (seen += text));
  await eventually(() => /> *\d+ +debugger;/.test(seen), 'the stop');
  inspector.stdin.write('exec plan + "!"\n');
  await eventually(() => seen.includes("'e2!'"), 'the value');
  inspector.stdin.write('cont\n');
  expect((await done).json.matches[0].seats[0].fault).toMatchObject({ kind: 'illegal-move' });
});
