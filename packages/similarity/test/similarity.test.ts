import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createProject, findGames } from '@ludus/runner';
import { expect, test } from 'vitest';
import { folder, REPOSITORY } from '../../../tooling/test/ludus.js';
import { exportJplag, findSimilar, type Work } from '../src/index.js';
import { disguised, madeUpFunctions } from './made-up.js';

const gamePackage = findGames(REPOSITORY).find(({ name }) => name === 'quoridor')!;
const projects = await Promise.all(['python', 'java', 'ts', 'js'].map((key) => createProject(gamePackage, key)));
const given = { gamePackage, projects, earlier: [] };
const read = (file: string): string => readFileSync(path.join(REPOSITORY, file), 'utf8');
const work = (name: string, code: string, teams?: string[]): Work => ({
  name,
  teams,
  folder: folder({ 'player.py': projects[0]!.starter['player.py'] + code }),
});
const own = (seed: number): string => madeUpFunctions(seed).join('');
const CLASS = Array.from({ length: 399 }, (_, seed) => work(`s${seed}`, own(seed)));
const pairsOf = async (current: Work[], earlier: Work[] = []): Promise<string[]> =>
  (await findSimilar({ ...given, current, earlier })).pairs.map(({ left, right }) =>
    [left.name, right.name].sort().join(' '),
  );

test('a renamed and reordered copy is the only pair among 400', async () => {
  expect(await pairsOf([...CLASS, work('copy', disguised(madeUpFunctions(123)))])).toEqual(['copy s123']);
});

test('so is a pasted example', async () => {
  const pasted = work(
    'paste',
    own(999) + ['board', 'player'].map((name) => read(`examples/quoridor/python/${name}.py`)).join(''),
  );
  expect(await pairsOf([...CLASS, pasted])).toEqual(['examples/quoridor/python paste']);
});

test('untouched projects are not reported, in any language', async () => {
  const current = [...projects, ...projects].map(({ starter, support }, i) => ({
    name: `s${i}`,
    folder: folder({ ...starter, ...support }),
  }));
  expect(await pairsOf(current)).toEqual([]);
});

test('Java and TypeScript examples are found, and so are the bots', async () => {
  const current = ['java', 'typescript'].map((name) => ({
    name: `a-${name}`,
    folder: path.join(REPOSITORY, 'examples/quoridor', name),
  }));
  current.push({ name: 'b', folder: folder({ 'player.js': read('packages/quoridor/dist/game.js') }) });
  expect((await pairsOf(current)).sort()).toEqual([
    '@ludus/quoridor b',
    'a-java examples/quoridor/java',
    'a-typescript examples/quoridor/typescript',
  ]);
});

test('partners are not compared, nor earlier works with each other', async () => {
  const current = [work('a', own(1), ['t']), work('b', own(1), ['t']), work('c', own(2))];
  expect(await pairsOf(current, [work('x', own(2)), work('y', own(3)), work('z', own(3))])).toEqual(['c x']);
});

test('each of a crowd of copies is listed, without listing every pair', async () => {
  const pairs = await pairsOf(Array.from({ length: 60 }, (_, i) => work(`s${i}`, own(1))));
  expect(pairs).toHaveLength(59);
  expect(new Set(pairs.flatMap((pair) => pair.split(' '))).size).toBe(60);
});

test('what cannot be compared is named', async () => {
  const current = [work('huge', '#'.repeat(600_000)), { name: 'gone', folder: path.join(folder(), 'gone') }];
  expect((await findSimilar({ ...given, current })).problems.join('\n')).toMatch(
    /huge: too large[^]*gone was not compared/,
  );
});

test('the export has a folder for each team, and overwrites nothing else', () => {
  const input = { ...given, current: [work('a', '', ['t']), work('b', '', ['t']), work('../c', '')] };
  const target = folder();
  exportJplag({ ...given, current: [work('stale', '')] }, target);
  exportJplag(input, target);
  expect(readdirSync(path.join(target, 'python3/current')).sort()).toEqual(['_c', 't']);
  expect(() => exportJplag(input, folder({ 'notes.txt': '' }))).toThrow('has other files in it');
});
