import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { applyRules, type RuleFindings, type RulesAboutCode } from './index.js';

/** The first file is the entry, and any with `given` in its name is the course's. */
type Files = Record<string, string>;

const py = (text: string, others: Files = {}): Files => ({ 'player.py': text, ...others });
const ts = (text: string, others: Files = {}): Files => ({ 'player.ts': text, ...others });
const js = (text: string, others: Files = {}): Files => ({ 'player.js': text, ...others });
/** The imports are on line 1, and the members begin on line 2. */
const java = (members: string, imports = 'import java.util.*;', others: Files = {}): Files => ({
  'Player.java': `${imports}\npublic class Player { ${members} }`,
  ...others,
});

function apply(files: Files, rules: Partial<RulesAboutCode>): Promise<RuleFindings> {
  const names = Object.keys(files);
  const provided = new Set(names.filter((name) => /given/i.test(name)));
  return applyRules(
    { entry: names[0]!, texts: new Map(Object.entries(files)), provided },
    { forbid: [], recursive: [], ...rules },
  );
}

/** `pass`, `doubt`, or where the breach is: a line of the entry, or `file:line`. */
async function verdict(files: Files, rules: Partial<RulesAboutCode>): Promise<string> {
  const { breaches, doubts } = await apply(files, rules);
  const places = breaches.map(({ file, line }) => (file === Object.keys(files)[0] ? line : `${file}:${line}`));
  return [...places, ...doubts.map(() => 'doubt')].join(' ') || 'pass';
}

describe('forbid', () => {
  test.each<[string, string | number, Files]>([
    ['heapq', 2, py('x = 1\nimport heapq')],
    ['heapq', 1, py('import os, heapq as h')],
    ['heapq', 2, py('def f():\n  from heapq import heappush')],
    ['heapq', 1, py('from heapq import *')],
    ['heapq', 1, py('h = __import__("heapq")')],
    ['heapq', 2, py('from importlib import import_module as load\nload("heapq")')],
    ['heapq', 'pass', py('# import heapq\n"import heapq"\nheapq = []\nheapq.append(1)')],
    ['heapq', 'pass', py('import heapq', { 'heapq.py': 'x = 1' })],
    ['heapq', 1, py('import heapq', { 'old/heapq.py': 'x = 1' })],
    ['heapq', 'pass', py('x = 1', { 'test_player.py': 'import heapq, player' })],
    ['heapq', 'lib/b.py:1', py('from lib import a', { 'lib/a.py': 'from . import b', 'lib/b.py': 'import heapq' })],
    ['heapq', 'lib/__init__.py:1', py('import lib.a', { 'lib/a.py': '', 'lib/__init__.py': 'import heapq' })],
    ['heapq', 'pass', py('import given', { 'given.py': 'import heapq' })],
    ['heapq', 'doubt', py('__import__("hea" + "pq")')],
    ['heapq', 'doubt', py('exec("import heapq")')],
    ['heapq', 'pass', py('model.eval()\ngetattr(move, name)')],
    ['heapq.heappush', 2, py('import heapq as h\nh.heappush(q, 1)')],
    ['heapq.heappush', 2, py('from heapq import *\nheappush(q, 1)')],
    ['heapq.heappush', 2, py('import heapq\ngetattr(heapq, "heappush")(q, 1)')],
    ['heapq.heappush', 'doubt', py('import heapq\ngetattr(heapq, name)(q, 1)')],
    ['heapq.heappush', 'pass', py('import heapq\nheapq.nlargest(1, q)')],
    ['PriorityQueue', 2, py('import queue\nq = queue.PriorityQueue()')],
    ['queue', 'pass', py('class A:\n  def f(self, other):\n    other.queue.append(self.queue)')],
    ['sorted', 1, py('x = f"{f\'{sorted(xs)}\'}"')],
    ['sorted', 1, py('order = sorted')],
    ['sorted', 2, py('import builtins\nbuiltins.sorted(xs)')],
    ['sorted', 4, py('class A:\n  def sorted(self): pass\n  def f(self):\n    return sorted(self)')],
    ['sorted', 3, py('def f(sorted): return sorted\n[sorted for sorted in xs]\nsorted(xs)')],
    ['sorted', 'pass', py('def f(): return sorted(xs)\ndef sorted(xs): pass')],
    ['sorted', 'pass', py('from mine import *\nsorted(xs)', { 'mine.py': 'def sorted(xs): pass' })],
    ['sorted', 'pass', py('f(sorted=True)\nif (sorted := g()): print(sorted)')],
    ['sorted', 'pass', py('def f():\n  global sorted\n  sorted = 1\ndef g(): return sorted')],
    ['sorted', 'pass', py('def f():\n  for a, (b, sorted) in xs: print(sorted)\ndef g():\n  with x as sorted: sorted')],
    ['list', 'pass', py('def f(xs: list[int]) -> list[int]: pass')],
    ['sort', 1, py('def f(xs): xs.sort()')],
    ['sort', 'pass', py('class Deck:\n  def sort(self): pass\nDeck().sort()')],
    ['sort', 'doubt', py('class Deck:\n  def sort(self): pass\ndef f(x): x.sort()')],
    ['sort', 3, py('class Deck:\n  def __init__(self): self.cards = []\n  def sort(self): self.cards.sort()')],
    ['list.sort', 'doubt', py('def f(xs): xs.sort()')],
    ['list.sort', 1, py('def f(xs: list[int]): xs.sort()')],
    ['list.sort', 2, py('xs = [2, 1]\nxs.sort()')],
    ['Collections.sort', 'pass', py('def f(xs): xs.sort()')],
    ['List.sort', 'pass', py('def f(xs): xs.sort()')],
    ['given', 1, py('import given', { 'given.py': '' })],
    ['given.shortestPath', 2, py('import given\ngiven.shortest_path()', { 'given.py': 'def shortest_path(): pass' })],
    ['given.shortestPath', 'pass', py('import given\ngiven.near()', { 'given.py': 'def near(): pass' })],

    ['java.util.PriorityQueue', 1, java('', 'import java.util.PriorityQueue;')],
    ['java.util.PriorityQueue', 'pass', java('List<String> xs; /* PriorityQueue */')],
    ['java.util.PriorityQueue', 2, java('Queue<A> q = new PriorityQueue<>();')],
    ['java.util.PriorityQueue', 2, java('Object q = new java.util.PriorityQueue<A>();', '')],
    ['java.util.PriorityQueue', 'pass', java('PriorityQueue q;', 'import other.PriorityQueue;')],
    ['PriorityQueue', 2, java('Map<A, List<PriorityQueue<B>>> q;')],
    ['PriorityQueue', 2, java('Object f = PriorityQueue::new;')],
    ['PriorityQueue', 2, java('class Mine extends PriorityQueue<A> {}')],
    ['PriorityQueue', 'pass', java('PriorityQueue q; class PriorityQueue {}')],
    ['PriorityQueue', 'pass', java('PriorityQueue q;', undefined, { 'Heap.java': 'class PriorityQueue {}' })],
    ['PriorityQueue', 'pass', java('', '', { 'Old.java': 'import java.util.PriorityQueue; class Old {}' })],
    [
      'PriorityQueue',
      'a/B.java:1',
      java('B b;', 'import a.*;', { 'a/B.java': 'package a; class B { PriorityQueue q; }' }),
    ],
    ['java.util.concurrent', 1, java('', 'import java.util.concurrent.*;')],
    ['java.util.concurrent', 'pass', java('List<A> xs;')],
    ['math', 'pass', java('', 'import java.math.BigInteger;')],
    ['Collections.sort', 2, java('void f() { java.util.Collections.sort(xs); }')],
    ['Collections.sort', 2, java('void f() { all.forEach(Collections::sort); }')],
    ['Collections.sort', 1, java('', 'import static java.util.Collections.sort;')],
    ['Collections.sort', 2, java('void f() { sort(xs); }', 'import static java.util.Collections.*;')],
    ['Collections.sort', 'pass', java('void sort(A a) { sort(a); }', 'import static java.util.Collections.*;')],
    ['Collections.sort', 'pass', java('void f() { Arrays.sort(xs); all.get(0).sort(null); }')],
    ['java.lang.Math.random', 2, java('double x = Math.random();', '')],
    ['sort', 2, java('void f() { Collections.sort(xs); }')],
    ['sort', 2, java('void sort(List<A> xs) { xs.sort(null); }')],
    ['sort', 'pass', java('boolean sort; void sort() {} void f(Player p) { sort(); p.sort(); this.sort = sort; }')],
    ['List.sort', 2, java('void f(ArrayList<A> xs) { xs.sort(null); }')],
    ['List.sort', 2, java('record R(List<A> xs) {} void f(R r) { r.xs().sort(null); }')],
    [
      'sorted',
      'pass',
      java('void f(A o) { for (A sorted : xs) g(sorted); g(sorted -> sorted); if (o instanceof B sorted) g(sorted); }'),
    ],
    ['sort', 'pass', java('void f() { g(sort -> sort, (a, sort) -> sort); }')],
    ['List.sort', 'doubt', java('void f() { all.get(0).sort(null); }')],
    ['List.sort', 'pass', java('class Deck { void sort() {} } void f(Deck deck) { deck.sort(); }')],
    ['PriorityQueue', 'doubt', java('Object f() { return Class.forName(name); }')],

    ['fs', 1, ts('import * as files from "node:fs";')],
    ['node:fs', 1, ts('import { readFile } from "fs/promises";')],
    ['fs', 1, ts('export { readFileSync } from "fs";')],
    ['fs', 1, ts('import fs = require("fs");')],
    ['fs', 1, js('await import(`fs`);')],
    ['fs', 3, js('import { createRequire } from "module";\nconst require = createRequire(url);\nrequire("fs");')],
    ['fs', 'pass', ts('import type { Stats } from "fs";\nimport { type Dir } from "fs";\nlet x: import("fs").Dir;')],
    ['fs', 'pass', ts('import type { A } from "./a";\nlet a: A;', { 'a.ts': 'import "fs"; export class A {}' })],
    ['fs', 'a.ts:1', ts('import "./a.js";', { 'a.ts': 'import "fs";' })],
    ['fs', 'pass', ts('import "./fs";', { 'fs.ts': '' })],
    ['fs', 'doubt', js('require(name);')],
    ['fs', 'doubt', js('new Function(code)();')],
    ['fs', 'pass', js('process.argv[2]; table[name]();')],
    ['fs.readFileSync', 2, js('import fs from "fs";\nfs.readFileSync(x);')],
    ['fs.readFileSync', 1, js('const { readFileSync: read } = require("fs");')],
    ['Math.random', 1, js('const text = `${globalThis.Math["random"]()}`;')],
    ['Math.random', 2, js('const m = Math;\nconst { random } = m;')],
    ['Math.random', 'pass', js('function f(Math) { Math.random(); rng.random(); }')],
    ['Math.random', 'doubt', js('Math[name]();')],
    ['eval', 1, js('eval(code);')],
    ['sort', 1, js('xs?.sort();')],
    ['sort', 1, js('[].sort.call(xs);')],
    ['sort', 'pass', js('const sort = (xs) => xs; sort([]); const o = { sort() {} }; o.sort();')],
    ['Array.prototype.sort', 1, ts('function f(xs: number[]) { xs.sort(); }')],
    ['Array.sort', 'doubt', js('function f(xs) { xs.sort(); }')],
    ['Set', 'pass', ts('interface A { s: Set<B> }\nfunction f(s: Set<B>) { return s as Set<C>; }')],
    [
      'sorted',
      'pass',
      js('function f() { for (const sorted of xs) g({ sorted }); try {} catch (sorted) { g(sorted); } }'),
    ],
    ['given.js', 1, js('import { f } from "./given.js";', { 'given.js': 'export function f() {}' })],
  ])('%s gives %s in %j', async (name, expected, files) => {
    expect(await verdict(files, { forbid: [name] })).toBe(String(expected));
  });
});

describe('recursive', () => {
  const GIVEN = { 'given.py': 'def go(n): return go(n)' };
  test.each<[string | number, Files]>([
    ['pass', py('def find_word(n): return find_word(n)')],
    ['pass', py('def other(): pass')],
    [2, py('def go(): go()\ndef find_word(n): return "find_word(n)"')],
    ['pass', py('def find_word():\n  def go(): yield from go()\n  return list(go())')],
    [1, py('def find_word():\n  def go(): go()\n  return 1')],
    [1, py('def find_word():\n  find_word.calls += 1')],
    ['pass', py('def find_word(): a()\ndef a(): b()\ndef b(): a()')],
    ['pass', py('def find_word(xs): return map(find_word, xs)')],
    ['pass', py('import a\ndef find_word(): a.go()', { 'a.py': 'def go(): go()' })],
    ['a.py:1', py('from a import find_word', { 'a.py': 'def find_word(): pass' })],
    ['pass', py('class Player:\n  def find_word(self): self.go()\n  def go(self): self.go()')],
    [3, py('def go(): pass\nclass Player:\n  def find_word(self): self.go()\n  def go(self): go()')],
    [4, py('class A:\n  def find_word(self): pass\nclass Player(A):\n  def find_word(self): super().find_word()')],
    ['pass', py('class Node:\n  def __init__(self, n): self.next = Node(n)\ndef find_word(): Node(1)')],
    ['pass', py('class Trie:\n  def look(self): self.kids[0].look()\ndef find_word(trie): trie.look()')],
    ['doubt', py('class A:\n  def find(self, other): other.find()\ndef find_word(): A().find(x)')],
    [4, py('class A:\n  def __init__(self): self.xs = []\n  def pop(self): self.xs.pop()\ndef find_word(): A().pop()')],
    ['pass', py('def go(): go()\nfind_word = go')],
    [1, py('def bfs(): pass\nfind_word = bfs')],
    ['doubt', py('find_word = make()')],
    ['pass', py('from functools import cache\n@cache\ndef go(): go()\ndef find_word(): go()')],
    ['pass', py('def go(): go()\nWAYS = {1: go}\ndef find_word(k): WAYS[k]()')],
    ['doubt', py('def go(again): again(again)\ndef find_word(): go(go)')],
    [2, py('def bfs(is_goal): is_goal(1)\ndef find_word(): bfs(lambda x: x)')],
    [2, py('def bfs(done): done(1)\ndef find_word(): bfs(f)\ndef move(): min(xs, key=lambda x: bfs(x))')],
    [3, py('class E(Exception):\n  def __init__(self): super().__init__()\ndef find_word(): raise E()')],
    ['pass', py('class A:\n  @staticmethod\n  def go(n): A.go(n)\ndef find_word(): A.go(1)')],
    ['pass', py('def find_word(n):\n  go = lambda n: any(go(m) for m in n)\n  return go(n)')],
    ['doubt', py('def find_word(): eval("find_word()")')],
    ['doubt', py('class A:\n  def __eq__(self, o): go()\ndef go(): go()\ndef find_word(): A() == A()')],
    [2, py('from given import go\ndef find_word(): go(1)', GIVEN)],
    [1, py('from given import go as find_word', GIVEN)],

    ['pass', java('int findWord(int n) { return this.findWord(n); }')],
    [2, java('int findWord(int a) { return findWord(a, 0); }\nint findWord(int a, int b) { return 0; }')],
    [
      'pass',
      java('int findWord(int a) { return findWord(a, 0); } int findWord(int a, int b) { return findWord(a, b); }'),
    ],
    [2, java('public void findWord(int a) {}\nprivate void findWord(int a, int b) { findWord(a, b); }')],
    ['doubt', java('void findWord(int a) { findWord(""); } void findWord(String a) {}')],
    ['pass', java('void findWord() { new Object() { void go() { go(); } }.go(); }')],
    ['doubt', java('void findWord() { Runnable[] go = new Runnable[1]; go[0] = () -> go[0].run(); go[0].run(); }')],
    [
      'pass',
      java('class N { N[] kids; void look() { kids[0].look(); } } void findWord() { var n = new N(); n.look(); }'),
    ],
    [
      'pass',
      java('void findWord() { go(); }', 'import static a.B.go;', {
        'a/B.java': 'package a; class B { static void go() { go(); } }',
      }),
    ],
    ['pass', java('void findWord(int... xs) { findWord(1, 2); }')],
    ['pass', java('void findWord(A a) { xs.forEach(this::findWord); }')],
    ['pass', java('void findWord(A a) { xs.forEach(x -> findWord(x)); }')],
    ['pass', java('Function<A, A> go = x -> this.go.apply(x); void findWord() { go.apply(null); }')],
    ['pass', java('void findWord() { B.go(); }', '', { 'B.java': 'class B { static void go() { go(); } }' })],
    [2, java('B b; void findWord() { b.findWord(); }', '', { 'B.java': 'class B { void findWord() {} }' })],
    [
      'pass',
      java(
        'interface S { void go(); } class T implements S { S s; public void go() { s.go(); } } void findWord(S s) { s.go(); }',
      ),
    ],
    [2, java('List<A> xs; int size() { return xs.size(); } void findWord() { size(); }')],
    [2, java('static class C { static C ZERO = new C(); C() { this(0); } C(int x) {} } void findWord() { new C(); }')],
    [2, java('void findWord() { Given.go(); }', '', { 'Given.java': 'class Given { static void go() { go(); } }' })],

    ['pass', ts('export const findWord = (n: number): number => findWord(n);')],
    ['pass', ts('export const findWord = function go() { go(); };')],
    [1, ts('export function findWord() { const go = () => go(); }')],
    [1, ts('export function findWord() { const findWord = () => 1; findWord(); }')],
    ['pass', ts('function go() { go(); }\nexport { go as findWord };')],
    [1, ts('function bfs() {}\nexport { bfs as findWord };')],
    ['pass', ts('export * from "./a";', { 'a.ts': 'export function* findWord() { yield* findWord(); }' })],
    ['pass', ts('export default class { findWord() { this.#go(); } #go = () => this.#go(); }')],
    ['pass', ts('const go = memoize((n) => go(n));\nexport function findWord() { go(1); }')],
    ['pass', ts('namespace N { export function go() { go(); } }\nexport function findWord() { N.go(); }')],
    ['pass', js('export function findWord() { findWord.call(null); }')],
    ['pass', js('module.exports = { findWord() { this.findWord(); } };')],
    [1, js('function findWord(test) { test(); }\nmodule.exports = { findWord };')],
    [
      'pass',
      js('const go = require("./a");\nexports.findWord = () => go();', {
        'a.js': 'module.exports = function f() { f(); };',
      }),
    ],
    [
      'pass',
      js('function A() {}\nA.prototype.go = function () { this.go(); };\nexports.findWord = () => new A().go();'),
    ],
    [1, js('export function findWord() { const n = max(xs.map(({ y }) => y)); return { y: n }; }')],
    [2, js('class E extends Error { constructor() { super(); } }\nexport function findWord() { throw new E(); }')],
    ['pass', js('function go() { go(); }\nconst way = fast ? go : null;\nexport const findWord = () => way();')],
    ['pass', ts('export function findWord() { (function go() { go(); })(); }')],
    ['pass', ts('export function findWord() { return go(); function go(): A { return xs.some(go); } }')],
    [
      'pass',
      ts(
        'class N { kids: N[]; look() { for (const k of this.kids) k.look(); } }\nexport const findWord = () => new N().look();',
      ),
    ],
    ['pass', js('let go;\ngo = () => go();\nexport function findWord() { go(); }')],
  ])('gives %s in %j', async (expected, files) => {
    expect(await verdict(files, { recursive: ['findWord'] })).toBe(String(expected));
  });

  test('a rule in snake case serves Java too', async () => {
    const { breaches } = await apply(java('void findWord() {}'), { recursive: ['find_word'] });
    expect(breaches).toMatchObject([{ name: 'find_word', message: expect.stringMatching(/recursion, but findWord,/) }]);
  });
});

describe('valid syntax gives sure answers', () => {
  const rules = { forbid: ['sort'], recursive: ['findWord'] };
  const inJava = (code: string): Files => java(`void findWord() { xs.sort(null);\n${code}\n}`);
  const inPython = (code: string): Files => py(`\ndef find_word(): xs.sort()\n${code}`);
  const inTs = (code: string): Files => ts(`\nexport function findWord() { xs.sort(); }\n${code}`);
  test.each([
    ...[
      'match a, b:\n  case []: pass\n  case P(x=1) | Q() as c if c: pass\n  case {}: pass\n  case (1, *rest): pass',
      'def f():\n  yield\n  x = (yield)',
      'x = 1. + 2.e3 * 4./5',
      'while (n := f()) > 0: print(f"{n=} {n!r:>{w}} {d["k"]}", end="")',
      'for x in *a, *b:\n  pass',
      'type A[T] = list[T]\ndef f[T](a, /, *, b): ...',
      'with (open(a) as f, open(b) as g): pass',
      'try: pass\nexcept* E as e: pass',
    ].map(inPython),
    ...[
      'record R<T>(int from, int to) implements A { R { assert to > 0; } }',
      'class A { sealed interface S permits T {} non-sealed class T implements S {} enum E { A(1) { }, B } }',
      'int n = switch (e) { case A, B -> 1; default -> { yield 2; } };',
      'String s = """\n  a "b" xs.sort()\n  """;',
      'if (o instanceof Step step && step.to() > 0) {}',
      'if (o instanceof Pair(Cell(int r, var c), List<A> rest)) {}',
      'switch (o) { case Step s when s.n() > 1 -> f(); case Cell(int r, int c) -> g(); case null, default -> {} }',
      'Map<A, List<Set<int[]>>> m = new HashMap<A, List<B>>(); int n = 1 << a >> 2; if (a < b >>> 1) {}',
      'class A<T extends Comparable<? super T>> { List <List <T>> xs; }',
    ].map(inJava),
    ...[
      'const a = { b: 1 } as const satisfies A;',
      '[xs[i], xs[j]] = [xs[j], xs[i]];\nif (a) [this.a, b] = [1, 2];',
      'xs[i]! += 1; xs[i]![j]! = 2; (xs[i] as number) -= 1; let x!: number;',
      'export { type A, b }; export type * from "./c";',
      'import data from "./data.json" with { type: "json" };',
      'try {} catch (error: unknown) {}',
      'xs.filter((x): x is A => true); const f = async <T,>(a: T) => a;',
      'type A = [a: string, b?: number]; type B = [string, number?]; enum E { A = 1 }',
    ].map(inTs),
  ])('%j', async (files) => {
    expect(await verdict(files, rules)).toBe('2 2');
  });
});

describe('what cannot be read', () => {
  const rules = { forbid: ['heapq', 'sorted'], recursive: ['findWord'] };
  const chain = Array.from({ length: 5000 }, (_, n) => `a${n} = a${n + 1}`).join('\n');
  test.each<[string, string, Files]>([
    ['a breach in the damage', 'doubt', py('def find_word():\n  x = sorted(xs) $ 1')],
    ['a breach clear of the damage', '1 doubt', py('import heapq\ndef find_word():\n  x = $')],
    ['a damaged definition', 'doubt', py('sorted(xs)\ndf sorted(xs): pass')],
    ['an open string', 'doubt', py('x = """\nimport heapq')],
    ['a damaged draft', 'pass', py('x = 1', { 'old.py': 'def (' })],
    ['a command', 'doubt', { 'ludus-player.json': '{}' }],
    ['too much code', 'doubt', py('import heapq\n'.repeat(100_000))],
    ['deep brackets', 'doubt', ts(`x = ${'('.repeat(5000)}1${')'.repeat(5000)}`)],
    ['a long sum', 'doubt', java(`int x = 1${' + 1'.repeat(5000)};`)],
    ['a long chain of names', 'doubt', py(chain)],
    ['no code at all', 'doubt', java('){ ]<, =('.repeat(50_000))],
  ])('%s gives %s', async (_, expected, files) => {
    expect(await verdict(files, rules)).toBe(expected);
  });

  test('nothing is doubted where there are no rules', async () => {
    expect(await verdict({ 'ludus-player.json': '{}' }, {})).toBe('pass');
  });
});

describe('breaches', () => {
  test.each(['\n', '\r\n', '\r'])('have the right line after a BOM and %j', async (ending) => {
    const text = ['\ufeff# A', 'def f():', '  import heapq  ', '  import heapq'].join(ending);
    expect((await apply(py(text), { forbid: ['heapq', 'heapq'] })).breaches).toEqual([
      {
        rule: 'forbid',
        name: 'heapq',
        file: 'player.py',
        line: 3,
        source: 'import heapq',
        message: 'Line 3 of player.py imports heapq, which this stage does not allow.',
        hint: expect.any(String),
      },
    ]);
  });

  test('are in order of file and line, with a short source', async () => {
    const files = py(`import a\nsorted(${'x'.repeat(300)})\nimport heapq`, { 'a.py': '\n\n\n\nmin(xs)' });
    const { breaches } = await apply(files, { forbid: ['heapq', 'sorted', 'min'] });
    expect(breaches.map(({ name, source }) => `${name} ${source.length}`)).toEqual(['min 7', 'sorted 160', 'heapq 12']);
  });
});

test('recursion that may go through an operator is a doubt, and never a breach', async () => {
  const trie = 'class Trie:\n    def __contains__(self, word):\n        return word[1:] in self.children[word[0]]\n';
  expect(
    await verdict(py(`${trie}def find_word(board, word):\n    return word in Trie()\n`), { recursive: ['findWord'] }),
  ).toBe('doubt');
});

describe('the examples and starters', () => {
  const root = path.resolve(import.meta.dirname, '../../../..');
  const foldersIn = (folder: string): string[] =>
    readdirSync(path.join(root, folder), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
      .map(({ name }) => `${folder}/${name}`);
  const starters = foldersIn('packages')
    .flatMap(foldersIn)
    .filter((folder) => folder.endsWith('/starters'));
  const isEntry = (name: string): boolean => /^(player|client)\./i.test(name);
  const players = [...foldersIn('examples'), ...starters]
    .flatMap(foldersIn)
    .filter((folder) => readdirSync(path.join(root, folder)).some(isEntry));
  const filesIn = (folder: string): Files => {
    const names = readdirSync(path.join(root, folder)).filter((name) => /\.(py|java|[jt]s)$/.test(name));
    names.sort((a, b) => Number(isEntry(b)) - Number(isEntry(a)));
    return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(root, folder, name), 'utf8')]));
  };
  const recursive = 'findWord neighbors shortestPath findPath routeComplete routeScore longestLine pieces'.split(' ');

  test.each(players)('%s gives no doubt', async (folder) => {
    expect((await apply(filesIn(folder), { forbid: ['heapq', 'PriorityQueue'], recursive })).doubts).toEqual([]);
  });

  test.each(['python', 'java', 'typescript'])('the word search in %s is recursive', async (language) => {
    expect(await verdict(filesIn(`examples/boggle/${language}`), { recursive: ['findWord'] })).toBe('pass');
  });
});
