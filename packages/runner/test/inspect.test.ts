import type { Fault } from '@ludus/core';
import { beforeEach, describe, expect, test } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { buildProgram, DEFAULT_LIMITS, type Conditions } from '../dist/index.js';
import { variablesOn } from '../dist/portable/index.js';
import { host, quoridor } from './arena.js';
import { DEEDS, PLAYERS } from './inspected-players.js';

const build = (files: Record<string, string>) => buildProgram(folder(files), { game: quoridor, name: 'student' });
const conditions = (more: Partial<Conditions> = {}, moveMs = 2000): Conditions => ({
  limits: { ...DEFAULT_LIMITS, memoryMb: 64, moveMs },
  sandbox: false,
  inspect: true,
  ...more,
});
const notate = ({ column, row, orientation }: Readonly<Record<string, unknown>>) =>
  typeof orientation === 'string' ? `${'abcde'[Number(column)]}${Number(row) + 1}${orientation}` : undefined;

/** The variables on the fault's innermost line. */
function shown(fault: Fault | null | undefined, language: string): Record<string, string> {
  const variables = variablesOn(fault?.trace?.[0]?.source ?? '', fault?.locals?.[0] ?? [], language, notate);
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
}

describe.for([
  ['python', 'python3', 'self.seen', 'None'],
  ['javascript', 'node', 'this.seen', 'null'],
  ['java', 'javac', 'seen', 'null'],
] as const)('an inspected player in %s', ([language, program, field, nothing]) => {
  beforeEach((context) => needs(context, program));
  let built: ReturnType<typeof build> | undefined;
  const player = () => (built ??= build(PLAYERS[language]));
  const ask = async (deed: (typeof DEEDS)[number], under = conditions()) => {
    const args = [[{ column: 4, row: 2, orientation: 'h' }], { column: 0, row: DEEDS.indexOf(deed) }];
    return host.ask({
      game: quoridor,
      conditions: under,
      player: await player(),
      seed: 'test',
      question: { name: 'neighbors', args },
    });
  };

  test('crashes as an ordinary one does, and gives its variables without running its own code', async () => {
    const { fault, output } = await ask('crash');
    const ordinary = await ask('crash', conditions({ inspect: false }));
    expect(shown(fault, language)).toMatchObject({
      walls: '[e3h]',
      LIMIT: '3',
      'wall.column': '4',
      [field]: 'an empty set',
      wall: 'e3h',
    });
    expect(output).toBe('');
    expect({ ...fault, locals: undefined }).toEqual(ordinary.fault);
    expect(ordinary).not.toHaveProperty('busiest');
  });

  test('gives them in the sandbox, for a lambda and the rest of its line', async (context) => {
    needs(context, 'bwrap');
    const { fault } = await ask('lambda', conditions({ sandbox: true }));
    expect(shown(fault, language)).toMatchObject({ deed: '5', walls: '[e3h]', wall: 'e3h' });
  });

  test('gives them in a match', async () => {
    const { replay } = await host.play({
      game: quoridor,
      conditions: conditions(),
      players: [await player(), 'random'],
      seed: 'test',
    });
    expect(shown(replay.seats[0]?.fault, language)).toEqual({ turn: nothing });
  });

  test('is stopped in a loop with the same values every time, whatever it catches', async () => {
    const [first, second] = [await ask('hang'), await ask('hang')];
    expect(first.fault?.code).toBe('move-time');
    expect(first.fault?.locals?.[0]).toContainEqual({ name: 'steps', value: expect.any(Number) });
    expect([second.fault, second.busiest]).toEqual([first.fault, first.busiest]);
  });

  test('gives them when slow steps use up the time', async () => {
    const { fault } = await ask('slow', conditions({}, 300));
    expect([fault?.code, shown(fault, language)]).toEqual(['move-time', { deed: '6' }]);
  });

  test('gives them for a recursion', async () => {
    const { fault } = await ask('recurse');
    expect(fault?.code).toBe('recursion');
    expect(Number(shown(fault, language).n)).toBeGreaterThan(900);
  });

  test('gives them when memory runs out, for which an ordinary run names the line', async () => {
    const { fault } = await ask('hog', conditions({}, 20_000));
    const ordinary = await ask('hog', conditions({ inspect: false }, 20_000));
    expect([fault?.code, shown(fault, language).queue]).toEqual(['memory', expect.stringMatching(/\([\d,]+ items\)$/)]);
    expect({ ...fault, locals: undefined }).toEqual(ordinary.fault);
  });

  test('counts its busiest line exactly', async () => {
    expect(await ask('repeat')).toMatchObject({
      value: [],
      busiest: { count: 300_001, source: expect.stringMatching(/^for .*300_000/) },
    });
  });
});

test.for([
  ['a module that awaits', 'await 0;\nexport { init, update, move };'],
  ['CommonJS', 'module.exports = { init, update, move };'],
])('JavaScript means the same when it is rewritten: %s', async ([, ending]) => {
  const code = `class Base { constructor(size = (() => 2)()) { this.size = size; } }
class Grid extends Base { #cells = [7]; static { Grid.made = 0; } constructor() { super(); }
  fail(sum) {
    return this.#cells[sum].row;
  } }
function* count() { for (let i = 0; ; i++) yield i; }
function init() {}
function update() {}
async function move() {
  'use strict';
  let sum = (() => ({ first: 1 }))().first;
  outer: for (const i of count()) { do { if (i < 3) continue outer; else if (i > 4) break outer; } while (false); sum += i; }
  switch (sum) { case 8: sum += await later(); default: }
  try { null.x; } catch { sum++; } finally { sum++; }
  return new Grid().fail(sum);
  function later() { return 10; }
}
${ending}`;
  const players = [await build({ 'player.js': code }), 'random'] as const;
  const { replay } = await host.play({ game: quoridor, conditions: conditions(), players, seed: 'test' });
  expect(shown(replay.seats[0]?.fault, 'javascript')).toEqual({ 'this.#cells': '[7]', sum: '20' });
});

test('a heap that is filled with small objects names its line in an inspected run', async () => {
  const code = 'export function neighbors() {\n  let chain = null;\n  for (;;) chain = { chain, a: [1, 2, 3] };\n}';
  const player = await build({ 'player.js': code });
  const question = { name: 'neighbors', args: [] };
  const { fault } = await host.ask({
    game: quoridor,
    conditions: conditions({}, 20_000),
    player,
    seed: 'test',
    question,
  });
  expect(fault).toMatchObject({ code: 'memory', trace: [{ line: 3 }] });
});
