import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';

const read = (...parts: string[]): string => readFileSync(path.join(...parts), 'utf8');

test('compare stops once it knows, at the same pair with any number of jobs', async () => {
  const command = 'compare random basic -g quoridor --seed 1';
  const [text, { json }] = await Promise.all([ludus(`${command} --jobs 1`), ludus(`${command} --jobs 2 --json`)]);
  expect(json).toMatchObject({ verdict: 'weaker', players: [{ player: 'random', won: 0 }, { lost: 0 }] });
  expect(json.pairs).toBeLessThan(12);
  expect(text.stdout).toMatch(new RegExp(`^${json.pairs} deals[^]*basic is stronger than random[^]*95% sure`));
});

test('compare claims nothing when it reaches its cap', async () => {
  expect((await ludus('compare random random -g quoridor --seed 1 --max-pairs 2')).stdout).toContain(
    'Too close to call',
  );
});

test('a short tuning improves the four-feature player, and replaces its weights when asked', async () => {
  const [player, out] = [folder(), folder()];
  cpSync(path.join(REPOSITORY, 'examples/tetris/four-features'), player, { recursive: true });
  const short = '--seed 1 --generations 3 --population 6 --deals 1 --test-deals 20 --set maxRows=50'.split(' ');
  const { json } = await ludus(['tune', player, ...short, '--out', out, '--write', '--json']);
  expect(json).toMatchObject({ method: 'score', test: { better: true }, written: true });
  expect(JSON.parse(read(player, 'weights.json'))).toEqual(json.weights);
  expect(read(out, 'progress.svg').match(/<circle/g)).toHaveLength(4);
});

test("self-play runs copies that read their own weights, and leaves the student's file alone", async () => {
  const weights = '\uFEFF{"nerve": 1}\r\n';
  const code = `
    import { readFileSync } from 'node:fs';
    const { nerve } = JSON.parse(readFileSync('weights.json', 'utf8'));
    export function init() {}
    export function update() {}
    export function move() {
      if (nerve < 1) throw new Error('lost its nerve');
      return '-';
    }`;
  const [player, out] = [folder({ 'mine.js': code, 'weights.json': weights }), folder()];
  const short = '-g boggle --seed 1 --generations 1 --population 4 --deals 1 --test-deals 2 --json'.split(' ');
  const run = await ludus(['tune', path.join(player, 'mine.js'), ...short, '--out', out]);
  expect(run.json).toMatchObject({ method: 'self-play', written: false, test: { better: false } });
  expect(run.json.forfeits).toBeGreaterThan(0);
  expect(JSON.parse(read(out, 'tuned-weights.json')).nerve).toBeGreaterThan(1);
  expect(read(player, 'weights.json')).toBe(weights);
});

test.each([
  [{}, /no file .*weights\.json\. Put the numbers/],
  [{ 'weights.json': '{"holes": "-1"}' }, /weights\.json: "holes" is "-1"\. A weight has to be a number/],
])('tune explains a missing or wrong weights.json', async (files, message) => {
  const run = await ludus(['tune', folder({ 'player.js': 'export function move() {}', ...files }), '-g', 'tetris']);
  expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(message)]);
});
