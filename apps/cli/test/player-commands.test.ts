import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';

const EXAMPLE = path.join(REPOSITORY, 'examples/quoridor/typescript');
const course = (more = '') => ({ 'ludus.yaml': `game: quoridor\n${more}` });
const RANDOM_PLAYER = `import { game } from '@ludus/quoridor/game';
const bot = game.bots.random({});
export const init = (setup) => bot.init(setup), move = () => bot.move(), update = (update) => bot.update(update);`;

describe('check', () => {
  test.each(['ts', 'js'])(
    'the %s starter fails, says what to write next, and its command repeats the failure',
    async (language) => {
      const cwd = folder();
      expect((await ludus(`new . -g quoridor --lang ${language}`, { cwd })).status).toBe(0);
      const { status, stdout } = await ludus('check -g quoridor', { cwd });
      expect(status).toBe(1);
      expect(stdout).toMatch(new RegExp(`neighbors\\(\\) is not written yet\\.\\s+at player\\.${language}:\\d+`));
      expect(stdout).toContain('Total: 0/100');
      expect(stdout).not.toContain('\x1b');
      const again = await ludus(/only this case: ludus (.*)/.exec(stdout)![1]!, { cwd });
      expect([again.status, again.stdout]).toEqual([1, expect.stringContaining('neighbors() is not written yet')]);
    },
  );

  test('a player that imports the rules is refused, and where that is allowed, moving at random fails stage 4', async () => {
    const refused = await ludus('check --stage 4', { cwd: folder({ ...course(), 'player.js': RANDOM_PLAYER }) });
    expect([refused.status, refused.stdout]).toEqual([
      1,
      expect.stringMatching(/holds the rules and the reference bots[^]*player\.js:1/),
    ]);
    const cwd = folder({ ...course('imports: ["@ludus/quoridor/game"]'), 'player.js': RANDOM_PLAYER });
    const [stage] = (await ludus('check --stage 4 --json', { cwd })).json.stages;
    expect(stage).toMatchObject({
      passed: false,
      score: 0,
      failures: expect.arrayContaining([expect.objectContaining({ code: 'lost' })]),
    });
    expect(stage.chanceOfPassing).toBeLessThan(0.01);
  });

  test('a position that forgets walls is named at the first move where it differs', async () => {
    const forgetful = `import * as real from './real/player.ts';
      export const { init, move, update } = real;
      export const position = () => ({ ...real.position(), walls: [] });`;
    const files = Object.fromEntries(
      readdirSync(EXAMPLE).map((name) => [`real/${name}`, readFileSync(path.join(EXAMPLE, name))]),
    );
    const cwd = folder({
      ...course('stages: {3: {cases: 2, options: {opening: standard}}}'),
      ...files,
      'player.ts': forgetful,
    });
    expect((await ludus('check --stage 3', { cwd })).stdout).toMatch(
      /After move \d+ \((\w+), by seat \d\) your position lacks the wall \1/,
    );
  });

  test('cases beyond the processor budget fail, and say why', async () => {
    const { json } = await ludus(['check', EXAMPLE, '--stage', '3', '--json'], {
      cwd: folder(course('limits: {stageMs: 1}')),
    });
    expect(json.stages[0]).toMatchObject({
      passed: false,
      cases: { run: 1, passed: 1 },
      notes: [expect.stringContaining('ran out')],
    });
  });
});

describe('play', () => {
  test('the same seed gives the same moves, on every run and for any --jobs', async () => {
    const moves = async (seed: string, jobs: string) =>
      (
        await ludus([
          'play',
          EXAMPLE,
          'basic',
          '--games',
          '6',
          '--rotate',
          '--set',
          'opening=varied',
          '--seed',
          seed,
          '--jobs',
          jobs,
          '--json',
        ])
      ).json.matches.map((match) => match.moves);
    const first = await moves('s', '1');
    expect(await moves('s', '4')).toEqual(first);
    expect(await moves('t', '2')).not.toEqual(first);
  });

  test('one crash among four penalises only that player, and the match is still done', async () => {
    const cwd = folder({
      ...course(),
      'bad.js': 'export function init() {} export function update() {} export function move() { null.x }',
    });
    const { status, json } = await ludus('play basic bad.js basic basic --json', { cwd });
    expect(status).toBe(0);
    expect(json.matches[0].seats.map(({ fault }) => fault?.kind)).toEqual([undefined, 'crash', undefined, undefined]);
    expect(json.matches[0].seats[1].rank).toBe(4);
  });

  test('a saved replay loads back to the same result, and a damaged one gets a clear error', async () => {
    const cwd = folder(course());
    const [match] = (await ludus('play basic random --replay out/game.json --json', { cwd })).json.matches;
    expect((await ludus('show out/game.json --json', { cwd })).json).toMatchObject({
      turn: null,
      legal: [],
      seats: match.seats,
    });
    const text = readFileSync(path.join(cwd, 'out/game.json'), 'utf8');
    for (const [damaged, cause] of [
      [text.slice(0, 200), 'not whole JSON'],
      [text.replace(/"text":"\w+"/, '"text":"e5"'), 'move 1 is illegal'],
    ] as const) {
      writeFileSync(path.join(cwd, 'bad.json'), damaged);
      expect(await ludus('show bad.json', { cwd })).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(new RegExp(`^bad.json: .*${cause}`)),
      });
    }
  });
});

describe('show', () => {
  test('lists the legal moves', async () => {
    const { json } = await ludus(['show', '-g', 'quoridor', '--moves', 'e2 e8', '--json']);
    expect([json.turn, json.legal.length, json.scores.length]).toEqual([0, 132, 2]);
  });

  test('gives the reason for an illegal move', async () => {
    const run = await ludus(['show', '-g', 'quoridor', '--moves', 'e3h e3v']);
    expect(run).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('e3v crosses the wall e3h, placed on move 1'),
    });
  });
});

describe('new', () => {
  test('never overwrites code, and --update keeps it', async () => {
    const cwd = folder({ ...course(), 'mine/player.ts': '// mine' });
    expect(await ludus('new mine', { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('already there'),
    });
    expect((await ludus('new mine --update --json', { cwd })).json.files).toContain('.ludus/types/index.d.ts');
    expect(readFileSync(path.join(cwd, 'mine/player.ts'), 'utf8')).toBe('// mine');
  });
});

test('games lists what is installed', async () => {
  expect((await ludus('games --json')).json.games).toContainEqual(
    expect.objectContaining({ name: 'quoridor', players: [1, 2, 4] }),
  );
});

test.each([
  ['play randon random', 'Did you mean the bot random?'],
  ['play random random random', '1, 2 or 4 players, not 3'],
  ['play random random --set openning=varied', 'Did you mean opening?'],
  ['play random random --games none', 'whole number'],
  ['play empty random', 'no code in empty'],
  ['show -g quoridorr', 'Did you mean quoridor?'],
  ['show nowhere.json', 'no such file'],
  ['check --stage 5', 'stages 1 to 4'],
  ['new x --lang cobol', 'no starter'],
  ['chekc', 'Did you mean check?'],
])('bad usage exits with 2 and no stack trace: %s', async (args, message) => {
  const { status, stderr } = await ludus(args, { cwd: folder({ ...course(), 'empty/notes.txt': '' }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});
