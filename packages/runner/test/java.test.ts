// Compiling is slow, so one player can do every deed, and a file beside it says which.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Replay } from '@ludus/core';
import type { Field, NamedType, TypeModel, TypeRef } from '@ludus/core/codegen';
import { beforeEach, describe, expect, test } from 'vitest';
import { folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { buildProgram, createProject, DEFAULT_LIMITS, type Limits } from '../dist/index.js';
import { compileKit, compilePlayer } from '../dist/languages/java/compile.js';
import { findJava } from '../dist/languages/java/runtime.js';
import { readUnit } from '../dist/languages/java/sources.js';
import { javaTypes, kitModel } from '../dist/languages/java/types.js';
import { entrant, faultOf, host, quoridor } from './arena.js';

beforeEach((context) => needs(context, 'javac'));

const DEEDS = {
  throw: 'Helper.fail();',
  unwritten: 'throw new UnsupportedOperationException("Not written yet");',
  exit: 'System.exit(3);',
  loop: 'while (turn == 0) Helper.count++;',
  sleep: 'Thread.sleep(Long.MAX_VALUE);',
  recurse: 'class Deep { int f(int n) { return f(n + 1) + 1; } } new Deep().f(0);',
  hog: 'while (turn == 0) kept.add(new long[100_000]);',
  scan: 'new Scanner(System.in).nextLine();',
  object: 'return new Object();',
  read: 'System.out.println(System.in.read());',
  fake: 'for (int id = 0; id < 300; id++) System.out.println("{\\"id\\":" + id + ",\\"value\\":\\"a1h\\"}");',
  flood: 'for (int i = 0; i < 500_000; i++) System.out.println("x".repeat(100));',
  accent: 'System.out.println("é " + turn);',
  slow: '',
  field: 'System.out.println(++Helper.count);',
  property:
    'System.setProperty("n", "" + (Integer.getInteger("n", 0) + 1)); System.out.println(Integer.getInteger("n"));',
  setupRandom: 'System.out.println(setup.random().nextLong());',
  mathRandom: 'System.out.println(EARLY);',
  shuffle: 'var all = new ArrayList<>(setup.goals().get(0)); Collections.shuffle(all); System.out.println(all);',
};
type Deed = keyof typeof DEEDS;

/** Steps forward once, and then makes an illegal move on purpose: `done` means that all before it went well. */
const PLAYER = `import java.nio.file.*;
import java.util.*;
import ludus.quoridor.*;
public class Player {
  static final double EARLY = Math.random();
  static String deed;
  static List<long[]> kept = new ArrayList<>();
  static {
    try { deed = Files.readString(Path.of("deed.txt")); } catch (Exception e) { throw new IllegalStateException(e); }
    if (deed.equals("slow")) for (long until = System.nanoTime() + 1_200_000_000L; System.nanoTime() < until; );
  }
  Setup setup;
  int turn;
  void init(Setup given) { setup = given; }
  void update(Update update) {}
  Object move() throws Exception {
${Object.entries(DEEDS)
  .map(([name, code]) => `    if (deed.equals("${name}")) { ${code} }`)
  .join('\n')}
    return turn++ == 0 ? new PawnMove(new Square(4, 1)) : "done";
  }
}`;
const TIDY = `import java.util.*;
import ludus.quoridor.*;
public class Player {
  Set<Square> seen = new HashSet<>();
  Queue<int[]> queue = new ArrayDeque<>();
  void init(Setup setup) { seen.addAll(setup.goals().get(0)); seen.removeIf(square -> new Random().nextBoolean()); }
  void update(Update update) {}
  Object move() { System.out.println(ProcessHandle.current().pid()); return "e2"; }
}`;
const HELPER =
  'class Helper {\n  static int count;\n  static void fail() { new java.util.ArrayList<String>().get(2); }\n}';
const done = { kind: 'illegal-move', afterMoves: 2, message: expect.stringContaining('done') };
const lineOf = (deed: Deed): number => PLAYER.split('\n').findIndex((line) => line.includes(`("${deed}")) {`)) + 1;

const home = folder({ 'Player.java': PLAYER, 'Helper.java': HELPER });
let built: ReturnType<typeof buildProgram> | undefined;

async function doing(deed: Deed, limits: Partial<Limits> = {}, seed = 'test'): Promise<Replay> {
  const program = await (built ??= buildProgram(home, { game: quoridor, name: 'student' }));
  writeFileSync(path.join(home, 'deed.txt'), deed);
  const conditions = { limits: { ...DEFAULT_LIMITS, ...limits }, sandbox: false };
  return (await host.play({ game: quoridor, conditions, players: [program, 'random'], seed })).replay;
}

async function outputs(deed: Deed, seeds: string[]): Promise<(string | undefined)[]> {
  const printed = [];
  for (const seed of seeds) printed.push((await doing(deed, {}, seed)).moves[0]!.output);
  return printed;
}

describe('each misdeed has its own fault, on its own line', () => {
  test.each<[Deed, string, string, string, Partial<Limits>?]>([
    ['unwritten', 'crash', 'not-written', 'move() is not written yet'],
    ['exit', 'crash', 'exit', 'System.exit()'],
    ['loop', 'timeout', 'move-time', 'did not finish within 300 ms', { moveMs: 300 }],
    ['sleep', 'timeout', 'asleep', 'waiting', { moveMs: 300 }],
    ['recurse', 'crash', 'recursion', 'too deeply', { moveMs: 20_000 }],
    ['hog', 'memory', 'memory', 'ran out of memory', { memoryMb: 64, moveMs: 20_000 }],
    ['scan', 'crash', 'input', 'typed input'],
  ])('%s', async (deed, kind, code, message, limits = {}) => {
    const { fault } = (await doing(deed, limits)).seats[0]!;
    expect(fault).toMatchObject({ kind, code, message: expect.stringContaining(message) });
    // A stopped player has only a moment to say where it was, which a busy machine may not give it.
    if (kind === 'timeout' && !fault!.trace?.length) return;
    expect(fault!.trace).toMatchObject([{ file: 'Player.java', line: lineOf(deed) }]);
  });

  test("a trace has the student's lines, and none of Java's or ours", async () => {
    expect((await doing('throw')).seats[0]!.fault).toMatchObject({
      message: expect.stringContaining('move() crashed: IndexOutOfBoundsException'),
      hint: expect.stringContaining('Indexes run from 0'),
      trace: [
        { file: 'Helper.java', line: 3, function: 'fail', source: expect.stringContaining('.get(2)') },
        { file: 'Player.java', line: lineOf('throw'), function: 'move' },
      ],
    });
  });

  test('an answer that is not data is named', async () => {
    expect((await doing('object')).seats[0]!.fault).toMatchObject({
      code: 'bad-answer',
      message: expect.stringContaining('java.lang.Object'),
    });
  });
});

describe('what changes nothing', () => {
  test.each<Deed>(['fake', 'flood', 'read'])('%s', async (deed) => {
    const replay = await doing(deed);
    expect(replay.seats[0]!.fault).toMatchObject(done);
    expect(replay.moves[0]!.output!.length).toBeLessThan(8100);
  });

  test('output is UTF-8, and is kept beside its move', async () => {
    const replay = await doing('accent');
    expect([replay.moves[0]!.output, replay.seats[0]!.fault!.output]).toEqual(['é 0\n', 'é 1\n']);
  });

  test('a slow static initializer is no slow move', async () => {
    expect((await doing('slow', { moveMs: 100 })).seats[0]!.fault).toMatchObject(done);
  });
});

describe('every match has a fresh player', () => {
  test.each<Deed>(['field', 'property'])('a counter in a %s starts again', async (deed) => {
    expect(await outputs(deed, ['a', 'b', 'c'])).toEqual(['1\n', '1\n', '1\n']);
  });

  test('yet a tidy player keeps its process', async () => {
    const match = await entrant({ 'Player.java': TIDY });
    const printed = [];
    for (const seed of ['a', 'b', 'c']) printed.push((await match(seed)).moves[0]!.output);
    const [first, ...later] = printed;
    expect(first).toMatch(/^\d+/);
    expect(later).toEqual([first, first]);
  });

  test.each<Deed>(['setupRandom', 'mathRandom', 'shuffle'])('%s follows the seed', async (deed) => {
    const [a, b, again] = await outputs(deed, ['a', 'b', 'a']);
    expect(again).toBe(a);
    expect(b).not.toBe(a);
  });
});

describe('compiling', () => {
  test('packages, a BOM, CRLF, an awkward path and a broken draft beside the player do no harm', async () => {
    const bot = `\uFEFFpackage edu.bots;
import edu.bots.util.First;
public class Walker {
  static int turn;
  public static void init(ludus.quoridor.Setup setup) {}
  public static void update(ludus.quoridor.Update update) {}
  public static String move() { return turn++ == 0 ? First.MOVE : "done"; }
}`;
    const files = {
      'Zoë Li/bot (1) [x]/Walker (2).java': bot.replaceAll('\n', '\r\n'),
      'Zoë Li/bot (1) [x]/util/First.java':
        'package edu.bots.util; public class First { public static String MOVE = "e2"; }',
      'Zoë Li/bot (1) [x]/Draft.java': 'class Draft { oops',
    };
    expect(await faultOf(files, { path: 'Zoë Li/bot (1) [x]/Walker (2).java' })).toMatchObject(done);
  });

  test("an error shows the student's file and line, with a hint", async () => {
    const fault = await faultOf({ 'src/Player.java': 'package a.b;\npublic class Player {\n  List<String> seen;\n}' });
    expect(fault).toMatchObject({
      kind: 'no-start',
      code: 'compile-error',
      message: 'Your code cannot be compiled: cannot find the class List.',
      hint: expect.stringContaining('import java.util.*;'),
      trace: [{ file: 'src/Player.java', line: 3, source: 'List<String> seen;' }],
    });
  });

  test('a method with the wrong parameters is pointed at', async () => {
    const code =
      'class Player {\n  void init(int seat) {}\n  void update(Object u) {}\n  String move() { return ""; }\n}';
    expect(await faultOf({ 'Player.java': code })).toMatchObject({
      message: expect.stringContaining('Ludus calls init(Setup), but yours is init(int)'),
      trace: [{ file: 'Player.java', line: 2 }],
    });
  });

  test('a machine with no JDK is told what to install', async () => {
    const env = { JAVA_HOME: folder(), PATH: folder() };
    const { status, stderr } = await ludus('check examples/quoridor/java -g quoridor --stage 1', { env });
    expect(stderr).toMatch(/not\s+installed[^]*adoptium/);
    expect(status).toBe(2);
  });
});

test('a new project tries stage 1 with nothing but Java', async () => {
  const { starter, support } = await createProject(quoridor, 'java');
  const example = (name: string): string => readFileSync(path.join(REPOSITORY, 'examples/quoridor/java', name), 'utf8');
  const halfDone = starter['Player.java']!.replace(/throw new .*/, 'return new Board(walls).neighbors(square);');
  const cwd = folder({
    ...support,
    'Player.java': halfDone,
    'Board.java': example('Board.java'),
    'Direction.java': example('Direction.java'),
  });
  const { status, stdout } = spawnSync(findJava().path, ['-XX:TieredStopAtLevel=1', 'TryStage1.java'], {
    cwd,
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/Your answer: +\[Square.*\n.*\n +(Right|The same items)/);
  expect(stdout).toMatch(/Not written yet\.\s+at Player\.java, line 15/);
  expect(status).toBe(1);
});

test('services, nulls, nested lists and names that Java reserves all travel', async () => {
  const field = (name: string, type: TypeRef): Field => ({ name, type, description: 'Ends */ early \\u00.' });
  const record = (name: string, ...fields: Field[]): NamedType => ({ kind: 'record', name, description: '', fields });
  const cell: TypeRef = { kind: 'nullable', of: { kind: 'named', name: 'List' } };
  const isPrefix = {
    name: 'isPrefix',
    description: '',
    params: [field('text', { kind: 'string' })],
    returns: { kind: 'boolean' },
  } as const;
  const model: TypeModel = {
    types: [
      record('List', field('long', { kind: 'number' }), field('count', { kind: 'nullable', of: { kind: 'int' } })),
      record('Move', field('cells', { kind: 'list', of: cell }), field('known', { kind: 'boolean' })),
      record('Setup', field('grid', { kind: 'list', of: { kind: 'list', of: cell } })),
      record('Update'),
    ],
    questions: [],
    services: [{ name: 'lexicon', title: 'Lexicon', description: '', functions: [isPrefix] }],
  };
  const code = `import ludus.wordgame.*;
class Player {
  Setup setup;
  void init(Setup given) { setup = given; }
  Move move() { return new Move(setup.grid().get(0), setup.lexicon().isPrefix("né")); }
}`;
  const build = folder({ 'kit.json': JSON.stringify({ classes: ['Player'], model: kitModel('word-game', model) }) });
  const kit = await compileKit(findJava(), javaTypes('word-game', model));
  await compilePlayer({ java: findJava() }, kit, [readUnit('Player.java', Buffer.from(code))], build);
  const cells = [null, { long: 1.5, count: null }, { long: 2, count: 7 }];
  const sent = [
    { id: 1, type: 'load', seed: 1 },
    { id: 2, type: 'init', setup: { grid: [cells] } },
    { id: 3, type: 'move' },
    { value: true },
  ];
  const { stdout } = spawnSync(findJava().path, ['-cp', path.join(kit, 'classes'), 'ludus.kit.Main', build], {
    input: sent.map((line) => `${JSON.stringify(line)}\n`).join(''),
    encoding: 'utf8',
  });
  expect(
    stdout
      .split('\n')
      .filter(Boolean)
      .slice(2)
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { call: 'lexicon.isPrefix', args: ['né'] },
    { id: 3, value: { cells, known: true } },
  ]);
});
