import { exec, execFileSync, execSync, fork, spawn, spawnSync } from 'node:child_process';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { chooseTiers } from '../tiers.mjs';

test.each([
  ['--unit', 'unit'],
  ['--unit packages/core', 'unit'],
  ['--reporter=dot', 'unit standard'],
  ['-t seeds', 'unit standard'],
  ['--all', 'unit standard slow'],
  ['--windows', 'windows'],
  ['packages/core', 'unit standard slow'],
])('npm test -- %s runs: %s', (args, tiers) => {
  expect(chooseTiers(args.split(' ')).tiers).toEqual(tiers.split(' '));
});

test('other arguments reach Vitest', () => {
  expect(chooseTiers(['-t', 'seeds', '--unit', '--sampled']).vitestArgs).toEqual([
    'run',
    '--project=unit*',
    '-t',
    'seeds',
  ]);
});

test.fails.each([
  ['spawn', () => spawn(process.execPath, ['--version'])],
  ['fork', () => fork('--version')],
  ['exec', () => exec('node --version')],
  ['spawnSync', () => spawnSync(process.execPath, ['--version'])],
  ['execSync', () => execSync('node --version')],
  ['execFileSync', () => execFileSync(process.execPath, ['--version'])],
  ['Worker', () => new Worker('', { eval: true })],
])('a unit test that calls %s fails, even if the error is caught', async (_name, start) => {
  await Promise.allSettled([Promise.resolve().then(start)]);
});
