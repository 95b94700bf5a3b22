import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';
import { buildKnownGood, buildProgram, DEFAULT_LIMITS, isIntact, whileIntact, type Program } from '../dist/index.js';
import { cached } from '../dist/system/cache.js';
import { host, quoridor as game } from './arena.js';

const cache = folder({});
vi.stubEnv('LUDUS_CACHE', cache);

const conditions = { limits: DEFAULT_LIMITS, sandbox: false, fresh: true };
const start = (player: Program) => host.ask({ game, conditions, player, seed: 's' });
const filesIn = (directory: string): string[] =>
  readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .map((name) => path.join(directory, name))
    .filter((file) => statSync(file).isFile());

it.each(['python', 'java', 'javascript', 'command'])(
  'the known good %s player starts, after every file in the cache has been cut short',
  async (language) => {
    const first = await buildKnownGood(language, { game });
    expect(isIntact(first)).toBe(true);
    for (const file of filesIn(cache)) truncateSync(file);
    expect(isIntact(first)).toBe(false);
    const second = await buildKnownGood(language, { game });
    expect([isIntact(first), isIntact(second)]).toEqual([false, true]);
    expect((await start(second)).fault).toBeUndefined();
  },
);

describe('a kit', () => {
  it.each<[string, (file: string) => void]>([
    ['is missing', (file) => rmSync(file)],
    ['is added', (file) => writeFileSync(path.join(file, '../json.py'), '')],
    ['is changed', (file) => writeFileSync(file, readFileSync(file).reverse())],
    ['is the lost record', (file) => rmSync(path.join(file, '../record.json'))],
    ['goes with the whole cache', () => rmSync(cache, { recursive: true })],
  ])('is made again when a file %s', async (_, damage) => {
    const first = await buildKnownGood('python', { game });
    const kit = readFileSync(path.join(first.directory, 'kit-place.txt'), 'utf8');
    damage(path.join(kit, 'start.py'));
    const second = await buildKnownGood('python', { game });
    expect([isIntact(first), isIntact(second)]).toEqual([false, true]);
    expect((await start(second)).fault).toBeUndefined();
  });
});

it.each<[string, () => void]>([
  ['is deleted', () => rmSync(cache, { recursive: true })],
  ['has every file cut short', () => filesIn(cache).forEach((file) => truncateSync(file))],
])('what a compiler wrote is whole, though the cache %s before it has finished', async (key, damage) => {
  const entry = await cached(key, async (draft) => {
    writeFileSync(path.join(draft, 'made'), 'whole');
    damage();
  });
  expect(readFileSync(path.join(entry, 'made'), 'utf8')).toBe('whole');
});

it('building anew disturbs nobody and leaves nothing behind', async () => {
  const first = await buildKnownGood('command', { game });
  const before = filesIn(cache);
  await buildKnownGood('command', { game, anew: true });
  expect([isIntact(first), filesIn(cache)]).toEqual([true, before]);
});

it('a log that a player writes beside its code, outside the sandbox, is not damage', async () => {
  const program = await buildKnownGood('python', { game });
  writeFileSync(path.join(program.root, 'log.txt'), '');
  expect(isIntact(program)).toBe(true);
});

it('code that cannot be built still has a language', async () => {
  expect(await buildProgram(folder({ 'player.js': '(' }), { game })).toMatchObject({ language: 'javascript' });
});

it.each([
  [1, 'no fault'],
  [Infinity, expect.stringContaining('changed or deleted each time')],
])('a job whose build is damaged %d times is never a fault', async (times, expected) => {
  let program = await buildKnownGood('javascript', { game });
  let plays = 0;
  const result = await whileIntact({
    programs: () => [program],
    rebuild: async () => void (program = await buildKnownGood('javascript', { game })),
    play: () => {
      if (plays++ < times) appendFileSync(path.join(program.directory, 'player.cjs'), '(');
      return start(program);
    },
    hasFault: ({ fault }) => fault !== undefined,
  }).then(({ fault }) => fault ?? 'no fault', String);
  expect(result).toEqual(expected);
});
