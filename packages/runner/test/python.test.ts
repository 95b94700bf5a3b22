import { beforeEach, describe, expect, test } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { buildProgram, DEFAULT_LIMITS } from '../dist/index.js';
import { entrant, faultOf, host, play, quoridor, type Trial } from './arena.js';

beforeEach((context) => needs(context, process.platform === 'win32' ? 'py' : 'python3'));

/** Steps forward once, and then makes an illegal move on purpose: `done` means that all before it went well. */
const player = (move = 'pass', top = '', update = 'pass') => `import os, sys, time; ${top}
turns = ["done", "e2"]
def init(setup): pass
def update(update): ${update}
def move():
    ${move}
    return turns.pop()
`;
const done = { kind: 'illegal-move', afterMoves: 2, message: expect.stringContaining('done') };
const CLASS = `class Walker:
    def init(self, setup): self.turns = ["done", "e2"]
    def update(self, update): pass
    def move(self): return self.turns.pop()
`;

describe('every way of writing a player', () => {
  test.each<[string, Record<string, string | Uint8Array>, string?]>([
    ['functions', { 'player.py': player() }],
    ['a class', { 'bot.py': CLASS }],
    ['a package', { 'bot/player.py': player('pass', 'from .far import x'), 'bot/far.py': 'x = 1' }],
    [
      'one file, with its neighbours',
      {
        'a.py': player('pass', 'from lib import far'),
        'b.py': 'syntax error',
        'lib/__init__.py': '',
        'lib/far.py': 'from .near import *',
        'lib/near.py': '',
      },
      'a.py',
    ],
    ['a data file beside the code', { 'player.py': player('assert open("data.txt").read() == "é"'), 'data.txt': 'é' }],
    ['a spoilt copy of the types', { 'player.py': player('pass', 'from quoridor import Wall'), 'quoridor.py': '' }],
    [
      'a BOM and CRLF, in an awkward folder',
      { 'Zoë Li/bot (1) [x]/player.py': `\uFEFF${player().replaceAll('\n', '\r\n')}` },
      'Zoë Li/bot (1) [x]',
    ],
    ['UTF-16', { 'player.py': Buffer.from(`\uFEFF${player()}`, 'utf16le') }],
    ['a Windows code page', { 'player.py': Buffer.from(player('assert ord("é") == 233'), 'latin1') }],
  ])('%s', async (_name, files, path) => {
    expect(await faultOf(files, { path, imports: [] })).toMatchObject(done);
  });

  test.each(['PawnMove(Square(4, 1))', 'PawnMove(to=(4, 1))', '{"kind": "pawn", "to": {"column": 4, "row": 1}}'])(
    'a move written as %s',
    async (move) => {
      expect(
        await faultOf({ 'player.py': player('pass', 'from quoridor import *').replace('"e2"', move) }),
      ).toMatchObject(done);
    },
  );
});

describe('each misdeed has its own fault', () => {
  test.each([
    ['raise TypeError("oops")', 'crash', 'exception', 'move() crashed: TypeError: oops'],
    ['raise NotImplementedError', 'crash', 'not-written', 'move() is not written yet'],
    ['sys.exit(3)', 'crash', 'exit', 'sys.exit(3)'],
    ['exit()', 'crash', 'exit', 'sys.exit()'],
    ['while True: pass', 'timeout', 'move-time', 'did not finish within 300 ms'],
    ['time.sleep(1e6)', 'timeout', 'asleep', 'waiting'],
    ['input("Your move? ")', 'crash', 'input', 'typed input'],
    ['move()', 'crash', 'recursion', 'too deeply'],
  ])('%s', async (source, kind, code, message) => {
    const fault = await faultOf({ 'player.py': player(source) }, { limits: kind === 'timeout' ? { moveMs: 300 } : {} });
    expect(fault).toMatchObject({
      kind,
      code,
      message: expect.stringContaining(message),
      trace: [{ file: 'player.py', line: 6, source }],
    });
  });

  test.each([
    ['os._exit(3)', 'exit', 'exit status 3'],
    ['return', 'no-answer', 'is a return missing?'],
    ['return move', 'bad-answer', 'a function'],
    ['a = []; a.append(a); return a', 'bad-answer', 'contains itself'],
  ])('%s', async (source, code, message) => {
    expect(await faultOf({ 'player.py': player(source) })).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  test.each(['kept = [b"x" * 10**6 for _ in range(10**5)]', 'kept = b"x" * 10**9'])(
    'hogging memory: %s',
    async (code) => {
      expect(await faultOf({ 'player.py': player(code) }, { limits: { memoryMb: 64, moveMs: 20_000 } })).toMatchObject({
        kind: 'memory',
      });
    },
  );

  test('many moves that are each in time can use up the match', async () => {
    const burn = 'until = time.process_time() + 0.2\n    while time.process_time() < until: pass';
    expect(await faultOf({ 'player.py': player(burn) }, { limits: { matchMs: 300 } })).toMatchObject({
      code: 'match-time',
    });
  });

  test("a traceback has the student's lines, and none of the kit's or the library's", async () => {
    const fault = await faultOf({
      'player.py': player('helper.pick()', 'import helper'),
      'helper.py': 'import random\ndef pick():\n    random.choice([])\n',
    });
    expect(fault!.trace).toEqual([
      { file: 'helper.py', line: 3, function: 'pick', source: 'random.choice([])' },
      { file: 'player.py', line: 6, function: 'move', source: 'helper.pick()' },
    ]);
  });

  test('a crash in update names the update, and a common slip gets a hint', async () => {
    expect(await faultOf({ 'player.py': player('pass', '', 'update.seat and update["move"]') })).toMatchObject({
      message: expect.stringMatching(/^On hearing of move 2 \(\w+, by seat 1\), update\(\) crashed: TypeError/),
      hint: expect.stringContaining('with a dot'),
    });
  });

  test.each([
    [player().replace('def update', 'def Update'), 'missing-function', 'no function named update: you have Update'],
    [player('if True'), 'compile-error', 'Python cannot read player.py'],
    [player('pass', 'import numpy'), 'forbidden-import', 'Cannot import "numpy"'],
    [player('pass', '__import__("pip")'), 'forbidden-import', 'Cannot import "pip"'],
    [player('pass', 'sys.exit()'), 'exit', 'While it was loading'],
  ])('code that cannot start, %#', async (source, code, message) => {
    expect(await faultOf({ 'player.py': source }, { imports: [] })).toMatchObject({
      kind: 'no-start',
      code,
      message: expect.stringContaining(message),
    });
  });
});

describe('what changes nothing', () => {
  test.each([
    ['fake protocol lines', `for id in range(300): print('{"id":%d,"value":"a1h"}' % id)`],
    ['50 MB in lines', 'for _ in range(500_000): print("x" * 100)'],
    ['5 MB straight to the descriptor', 'os.write(1, b"x" * 5_000_000)'],
    ['reading standard input', 'print(len(sys.stdin.read()))'],
  ])('%s', async (_name, code) => {
    const replay = await play({ 'player.py': player(code) });
    expect(replay.seats[0]!.fault).toMatchObject(done);
    expect(replay.moves[0]!.output!.length).toBeLessThan(8100);
  });

  test('output is kept beside its move, even in an endless loop', async () => {
    const replay = await play(
      { 'player.py': player('print(len(turns), "é→")\n    while len(turns) == 1: pass') },
      { limits: { moveMs: 300 } },
    );
    expect([replay.moves[0]!.output, replay.seats[0]!.fault!.output]).toEqual(['2 é→\n', '1 é→\n']);
  });

  test('a slow import is no slow move', async () => {
    const files = {
      'player.py': player('pass', 'import slow'),
      'slow.py': 'import time\nuntil = time.time() + 1.2\nwhile time.time() < until: pass',
    };
    expect(await faultOf(files, { limits: { moveMs: 100 } })).toMatchObject(done);
  });
});

describe('every match has a fresh player', () => {
  const outputs = async (move: string, top: string, seeds = ['a', 'b', 'c'], trial: Trial = {}) => {
    const match = await entrant({ 'player.py': player(move, top), 'helper.py': '' }, trial);
    const printed = [];
    for (const seed of seeds) printed.push((await match(seed)).moves[0]!.output);
    return printed;
  };

  test.each(['globals()', 'vars(helper)', 'vars(builtins)', 'vars(os)', 'os.environ'])(
    'a counter in %s starts again',
    async (place) => {
      const count = `${place}["N"] = ${place}.get("N", "") + "1"; print(${place}["N"])`;
      expect(await outputs(count, 'import builtins, helper')).toEqual(['1\n', '1\n', '1\n']);
    },
  );

  test('yet the interpreter starts only once', async () => {
    const parents = await outputs('print(os.getppid())', '');
    expect(new Set(parents).size).toBe(1);
    expect(parents[0] === `${process.pid}\n`).toBe(process.platform === 'win32');
  });

  test('a file left in the scratch space is gone', async (context) => {
    needs(context, 'bwrap');
    const move = 'print(os.path.exists("/tmp/note")); open("/tmp/note", "w").close()';
    expect(await outputs(move, '', ['a', 'b'], { sandbox: true })).toEqual(['False\n', 'False\n']);
  });

  test.each(['early', 'random.random()', 'random.Random().random()'])('%s follows the seed', async (value) => {
    const [a, b, again] = await outputs(`print(${value})`, 'import random; early = random.random()', ['a', 'b', 'a']);
    expect(again).toBe(a);
    expect(b).not.toBe(a);
  });

  test('a set of strings has the same order in a new process', async () => {
    const move = 'print(set("abcdefghij"))';
    expect(await outputs(move, '# one', ['a'])).toEqual(await outputs(move, '# two', ['a']));
  });
});

test("a function in another language's spelling is named", async () => {
  const built = await buildProgram(folder({ 'player.py': 'def shortestPath(walls, start, end): pass' }), {
    game: quoridor,
  });
  const conditions = { limits: DEFAULT_LIMITS, sandbox: false };
  const question = { name: 'shortestPath', args: [] };
  const { fault } = await host.ask({ game: quoridor, conditions, player: built, seed: 'a', question });
  expect(fault?.hint).toContain('Rename shortestPath to shortest_path');
});
