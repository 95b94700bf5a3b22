import { describe, expect, test } from 'vitest';
import { entrant, faultOf, play } from './arena.js';

/** Steps forward once, and then makes an illegal move on purpose: `done` means that all before it went well. */
const player = (move = '', top = '', update = '') => `${top}
let turn = 0;
export function init(setup) {}
export function update(update) { ${update} }
export async function move() {
  ${move}
  return turn++ === 0 ? 'e2' : 'done';
}
`;
const done = { kind: 'illegal-move', afterMoves: 2, message: expect.stringContaining('done') };
const METHODS = `init() { this.turn = 0 } update() {} move() { return this.turn++ === 0 ? 'e2' : 'done' }`;
const COMMON = `const { first } = require('./lib/first'); let n = 0;
module.exports = { init() {}, update() {}, move: () => (n++ === 0 ? first : 'done') };`;

describe('every way of writing a player', () => {
  test.each<[string, Record<string, string | Uint8Array>, string?]>([
    ['an ES module', { 'player.mjs': player() }],
    [
      'TypeScript that imports the game',
      {
        'player.ts': player(
          '',
          "import type { Setup } from '@ludus/quoridor'; import * as q from '@ludus/quoridor'; const n: number = Object.keys(q).length;",
        ),
      },
    ],
    ['a default class', { 'player.ts': `export default class { turn = 0; ${METHODS} }` }],
    ['a named class', { 'bot.js': `export class Walker { ${METHODS} }` }],
    ['a CommonJS class', { 'player.cjs': `module.exports = class { ${METHODS} }` }],
    ['CommonJS in several files', { 'player.js': COMMON, 'lib/first.js': "exports.first = 'e2'" }],
    [
      'CommonJS under "type": "module"',
      { 'package.json': '{"type":"module"}', 'player.js': COMMON, 'lib/first.js': "module.exports = { first: 'e2' }" },
    ],
    [
      'one file, with its neighbours',
      { 'a.js': COMMON, 'b.js': 'syntax error', 'lib/first.js': "exports.first = 'e2'" },
      'a.js',
    ],
    ['top-level await', { 'player.js': player('', 'await new Promise((resolve) => setTimeout(resolve, 5));') }],
    [
      'a data file beside the code',
      {
        'player.js': player('', "import fs from 'node:fs'; fs.readFileSync(new URL('./data.txt', import.meta.url));"),
        'data.txt': 'x',
      },
    ],
    [
      'a BOM and CRLF, in an awkward folder',
      { 'Zoë Li/bot (1) [x]/player.ts': `\uFEFF${player().replaceAll('\n', '\r\n')}` },
      'Zoë Li/bot (1) [x]',
    ],
    ['UTF-16', { 'player.ts': Buffer.from(`\uFEFF${player()}`, 'utf16le') }],
  ])('%s', async (_name, files, path) => {
    expect(await faultOf(files, { path, imports: [] })).toMatchObject(done);
  });
});

describe('each misdeed has its own fault', () => {
  test.each([
    ['throw new TypeError("oops");', 'crash', 'exception', 'move() crashed: TypeError: oops', 6],
    ['throw 42;', 'crash', 'exception', 'it threw 42', undefined],
    ['throw new Error("Not written yet");', 'crash', 'not-written', 'move() is not written yet', 6],
    ['process.exit(3);', 'crash', 'exit', 'process.exit(3)', 6],
    ['process.kill(process.pid, "SIGKILL");', 'crash', 'exit', 'SIGKILL', undefined],
    ['for (;;) turn++;', 'timeout', 'move-time', 'did not finish within 300 ms', 6],
    ['await new Promise((resolve) => setTimeout(resolve, 1e9));', 'timeout', 'asleep', 'waiting', undefined],
    ['await new Promise(() => {});', 'timeout', 'stuck', 'never finish', undefined],
    ['await new Promise((resolve) => process.stdin.on("data", resolve));', 'crash', 'input', 'typed input', undefined],
    ['const f = (n) => f(n + 1) + 1; f(0);', 'crash', 'recursion', 'too deeply', 6],
    ['await new Promise(() => setTimeout(() => null.x));', 'crash', 'exception', 'TypeError', 6],
    ['return;', 'illegal-move', 'no-answer', 'move() returned nothing: is a return missing?', undefined],
    ['return 42;', 'illegal-move', 'bad-answer', 'move() returned 42', undefined],
    ['return move;', 'illegal-move', 'bad-answer', 'a function', undefined],
    ['const a = {}; a.a = a; return a;', 'illegal-move', 'bad-answer', 'contains itself', undefined],
    ['return "x".repeat(2e7);', 'illegal-move', 'too-long', 'million characters', undefined],
  ])('%s', async (code, kind, faultCode, message, line) => {
    const fault = await faultOf({ 'player.ts': player(code) }, { limits: kind === 'timeout' ? { moveMs: 300 } : {} });
    expect(fault).toMatchObject({ kind, code: faultCode, message: expect.stringContaining(message) });
    if (line) expect(fault!.trace![0]).toMatchObject({ file: 'player.ts', line, source: code });
    expect(fault!.trace?.every(({ file }) => file === 'player.ts') ?? true).toBe(true);
  });

  test.each([
    ['on the heap', 'const all = []; for (;;) all.push(new Array(1e5).fill(turn));'],
    ['in buffers', 'const all = []; for (;;) all.push(Buffer.alloc(1e7, 1));'],
  ])('hogging memory %s', async (_where, code) => {
    expect(await faultOf({ 'player.ts': player(code) }, { limits: { memoryMb: 64, moveMs: 20_000 } })).toMatchObject({
      kind: 'memory',
    });
  });

  test('many moves that are each in time can use up the match', async () => {
    const burn = 'const until = process.cpuUsage().user + 200_000; while (process.cpuUsage().user < until);';
    expect(await faultOf({ 'player.js': player(burn) }, { limits: { matchMs: 300 } })).toMatchObject({
      code: 'match-time',
    });
  });

  test.each([
    ['update', player('', '', 'for (;;);')],
    ['move', player('board.update();', 'const board = { update() { for (;;); } };')],
    ['move', player('b.update();', 'const b = { update() { f(8); } }; function f(n) { if (n) f(n - 1); for (;;); }')],
  ])('an endless loop is blamed on %s(), which Ludus had called (%#)', async (name, code) => {
    const fault = await faultOf({ 'player.js': code }, { limits: { moveMs: 200 } });
    expect(fault!.message).toBe(`${name}() did not finish within 200 ms.`);
  });

  test('a crash in update names the update', async () => {
    const fault = await faultOf({ 'player.js': player('', '', 'if (update.seat === 1) null.x;') });
    expect(fault!.message).toMatch(/^On hearing of move 2 \(\w+, by seat 1\), update\(\) crashed: TypeError/);
  });

  test.each([
    [
      player().replace('function update', 'function Update'),
      'missing-function',
      'no function named update: you have Update',
    ],
    [player().replaceAll('export ', ''), 'missing-function', 'no function named init'],
    [player('let = ;'), 'compile-error', 'cannot be compiled'],
    [player('', "import './bord.js';"), 'missing-import', './bord.js'],
    [player('', 'process.exit(0);'), 'exit', 'While it was loading'],
    [
      player('', "import { game } from '@ludus/quoridor/game'; game.name;"),
      'forbidden-import',
      'the rules and the reference bots',
    ],
    [player('', "require('@ludus/core');"), 'forbidden-import', 'the rules and the reference bots'],
    [player('', "import '../outside.js';"), 'forbidden-import', "not one of your player's own files"],
    [player('', "require(['@ludus', 'quoridor', 'game'].join('/'));"), 'exception', 'checked code may not load it'],
  ])('code that cannot start, %#', async (code, faultCode, message) => {
    const fault = await faultOf({ 'mine/player.js': code, 'outside.js': '' }, { path: 'mine', imports: [] });
    expect(fault).toMatchObject({ kind: 'no-start', code: faultCode, message: expect.stringContaining(message) });
  });

  test('the rules may be imported outside a check, or where the course allows it', async () => {
    const files = { 'player.js': player('', "import { game } from '@ludus/quoridor/game'; game.name;") };
    expect(await faultOf(files)).toMatchObject(done);
    expect(await faultOf(files, { imports: ['@ludus/quoridor/game'] })).toMatchObject(done);
  });
});

describe('what changes nothing', () => {
  test.each([
    ['fake protocol lines', 'for (let id = 0; id < 300; id++) console.log(JSON.stringify({ id, value: "a1h" }));'],
    ['50 MB in lines', 'for (let i = 0; i < 500_000; i++) console.log("x".repeat(100));'],
    ['50 MB straight to the descriptor', 'require("fs").writeFileSync(1, "x".repeat(5e7));'],
    ['reading standard input', 'console.log(require("fs").readFileSync(0).length);'],
  ])('%s', async (_name, code) => {
    const replay = await play({ 'player.js': player(code) });
    expect(replay.seats[0]!.fault).toMatchObject(done);
    expect(replay.moves[0]!.output!.length).toBeLessThan(8100);
  });

  test('output is kept beside its move, even in an endless loop', async () => {
    const replay = await play(
      { 'player.js': player('console.log("turn", turn, "é"); while (turn);') },
      { limits: { moveMs: 300 } },
    );
    expect([replay.moves[0]!.output, replay.seats[0]!.fault!.output]).toEqual(['turn 0 é\n', 'turn 1 é\n']);
  });

  test('a slow import is no slow move', async () => {
    const slow = 'for (const until = Date.now() + 1200; Date.now() < until; );';
    expect(await faultOf({ 'player.js': player('', slow) }, { limits: { moveMs: 100 } })).toMatchObject(done);
  });
});

describe('every match has a fresh player', () => {
  const outputs = async (files: Record<string, string>, seeds: string[]) => {
    const match = await entrant(files);
    const printed = [];
    for (const seed of seeds) printed.push((await match(seed)).moves[0]!.output);
    return printed;
  };

  test.each([
    'helper.count',
    'globalThis.count',
    'Array.prototype.count',
    'Math.count',
    'process.env.COUNT',
    'require("fs").count',
    'require("path").count',
  ])('a counter in %s starts again', async (place) => {
    const files = {
      'player.js': player(
        `console.log(${place} = Number(${place} ?? 0) + 1);`,
        "import { helper } from './helper.js';",
      ),
      'helper.js': 'export const helper = {};',
    };
    expect(await outputs(files, ['a', 'b', 'c'])).toEqual(['1\n', '1\n', '1\n']);
  });

  test('yet a tidy player keeps its process', async () => {
    expect(
      new Set(
        await outputs({ 'player.js': player('console.log(process.pid, performance.now() > 0);') }, ['a', 'b', 'c']),
      ).size,
    ).toBe(1);
  });

  test('Math.random follows the seed, from the first line on', async () => {
    const [a, b, again] = await outputs(
      { 'player.js': player('console.log(early, Math.random());', 'const early = Math.random();') },
      ['a', 'b', 'a'],
    );
    expect(again).toBe(a);
    expect(b).not.toBe(a);
  });
});
