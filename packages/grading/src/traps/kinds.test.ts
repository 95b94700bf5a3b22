import { describe, expect, test } from 'vitest';
import { readTraps, type Cause, type Symptom, type Trap } from './index.js';

/** In the code, `«` marks the line of the trap, and `»` the line at which the player stopped, if that is another. */
type Player = readonly [file: string, code: string];
/** Any text that is no kind of symptom is the message of a crash. */
type Case = readonly [verdict: 'sure' | 'suspect' | 'quiet', symptom: string, player: Player];

const py = (code: string): Player => ['player.py', code];
const js = (code: string): Player => ['player.js', code];
const ts = (code: string): Player => ['player.ts', code];
const java = (members: string): Player => ['Player.java', `import java.util.*; public class Player { ${members} }`];

const WRONG = 'wrong-answer';
const NONE_ERROR = "TypeError: 'NoneType' object is not iterable";

function symptomOf(name: string, file: string, line: number): Symptom {
  const trace = line > 0 ? [{ file, line }] : [];
  if (name === WRONG || name === 'no-answer' || name === 'weak-play' || name === 'leak') return { kind: name };
  if (name === 'hang' || name === 'memory' || name === 'recursion') return { kind: name, trace };
  return name === 'wasted-work' ? { kind: name, at: { file, line } } : { kind: 'crash', message: name, trace };
}

function lineWith(mark: string, code: string): number {
  return code.split('\n').findIndex((line) => line.includes(mark)) + 1;
}

/** The checker calls `f`, and `init` and `update` where there are such. */
async function trapsIn([file, code]: Player, symptom: string): Promise<Trap[]> {
  const traps = await readTraps({
    entry: file,
    texts: new Map([[file, code.replace(/[«»]/g, '')]]),
    provided: new Set(),
  });
  return traps!.explaining(symptomOf(symptom, file, lineWith('»', code) || lineWith('«', code)), [
    'init',
    'f',
    'update',
  ]);
}

const SPOT = 'static class Spot { int r; Spot(int r) { this.r = r; } }';
const pyQueue = (start: string, body: string): Player =>
  py(`def f(start, g):\n  ${start}\n  queue = [start]\n  while queue:\n    here = queue.pop(0)\n    ${body}`);
const jsQueue = (body: string, helpers = ''): Player =>
  js(
    `export function f(start, end) { const seen = new Set(); const queue = [start];\nwhile (queue.length > 0) { const here = queue.shift();\n${body} } }\n${helpers}`,
  );
const AROUND =
  'function around(c) { const all = []; for (const d of [1, -1]) all.push({ row: c.row + d }); return all; }';

const CASES: Record<Cause, Case[]> = {
  'string-identity': [
    ['suspect', WRONG, java('boolean f(String s) { return «s.substring(1) == ""; }')],
    [
      'quiet',
      WRONG,
      java('boolean f(char a, char b) { return Character.toUpperCase(a) == Character.toUpperCase(b); }'),
    ],
    ['sure', WRONG, java('boolean f(Wall w) { return «w.orientation() == "h"; }')],
    ['sure', WRONG, java('boolean f(String s) { String t = s.substring(1);\nreturn «"qu" != t; }')],
    [
      'sure',
      WRONG,
      java(
        'int f(List<List<String>> b) { for (var row : b) for (String s : row)\nif («s == "qu") return 1; return 0; }',
      ),
    ],
    [
      'sure',
      WRONG,
      java('boolean f(Wall a, Wall b) { if (a.side().equals("h")) return true;\nreturn «a.side() == b.side(); }'),
    ],
    [
      'sure',
      WRONG,
      java('boolean f(Shift s) { return g(s.side()); }\nboolean g(String side) { return «side == "top"; }'),
    ],
    [
      'sure',
      WRONG,
      java('String goal; void init(Setup s) { goal = s.goal(); }\nboolean f(Tile t) { return «t.treasure() == goal; }'),
    ],
    [
      'suspect',
      WRONG,
      java('boolean f(Tile t) { String best = "none"; if (t.ok()) best = t.name();\nreturn «best == "none"; }'),
    ],
    ['sure', WRONG, py('def f(shift):\n  return «shift.side is "top"')],
    ['quiet', 'leak', java('boolean f(Wall w) { return w.orientation() == "h"; }')],
    ['quiet', WRONG, java("boolean f(String s) { return s == null || s.charAt(0) == 'h' || s.length() == 2; }")],
    [
      'quiet',
      WRONG,
      java(
        'static final String UP = "up"; boolean f() { return g(UP) && g("down"); } boolean g(String d) { return d == UP; }',
      ),
    ],
    ['quiet', WRONG, java('int f() { return 1; } boolean unused(Wall w) { return w.orientation() == "h"; }')],
    ['quiet', WRONG, py('def f(wall):\n  return wall.orientation is "h"')],
  ],
  'object-identity': [
    ['quiet', WRONG, js('export class Player { f(id) { return this.me === id || this.log.f({ id }); } }')],
    [
      'sure',
      'hang',
      jsQueue('for (const n of around(here))\nif (!queue.some((other) => «other === n)) queue.push(n);', AROUND),
    ],
    [
      'sure',
      WRONG,
      ts('export function f(cells: Cell[], end: Cell) { return cells.find((c) => c.row > 0 && «c === end); }'),
    ],
    [
      'quiet',
      WRONG,
      py('NONE = object()\ndef f(d, start=NONE):\n  nil = []\n  return start is NONE or d.get(1, nil) is nil'),
    ],
    ['sure', WRONG, js('export function f(a) { return «a === [0, 0]; }')],
    ['sure', WRONG, js('export function f(path, r) { const next = { row: r };\nreturn «path.includes(next); }')],
    ['sure', WRONG, jsQueue('if («here === end) return 1;\nfor (const n of around(here)) queue.push(n);', AROUND)],
    ['sure', WRONG, ts('export function f(a: Cell, b: Cell) { return a.row > 0 && «a === b; }')],
    ['sure', WRONG, java('boolean f(Cell end, int r) { Cell next = new Cell(r, 0);\nreturn «next == end; }')],
    ['sure', WRONG, java('boolean f(int[] a) { return «a.equals(new int[] {1, 2}); }')],
    ['sure', WRONG, java(`${SPOT} boolean f(List<Spot> all) { return «all.contains(new Spot(1)); }`)],
    ['sure', WRONG, py('def f(end, r):\n  return «(r, 0) is end')],
    ['sure', WRONG, py('class P:\n  pass\ndef f(ps):\n  return «P() in ps')],
    ['quiet', WRONG, java('enum D { A, B } boolean f(D a, D b) { return a == b || a == D.A; }')],
    [
      'quiet',
      WRONG,
      java('record P(int r) {} boolean f(List<P> all, int a, int b) { return all.contains(new P(1)) && a == b; }'),
    ],
    [
      'quiet',
      WRONG,
      js(
        'export function f(g) { const root = { up: null }; let n = { up: root }; while (n !== root) n = n.up; return n; }',
      ),
    ],
    [
      'quiet',
      WRONG,
      ts(
        "type Side = 'a' | 'b'; export function f(a: Side, b: Side, all: Side[]) { return a === b || all.includes(a); }",
      ),
    ],
    [
      'quiet',
      WRONG,
      js('export function f(cells) { return cells.map((a) => cells.filter((b) => b !== a && b.row === a.row)); }'),
    ],
    ['quiet', WRONG, py('def f(a, b):\n  return a is None or (a, 0) == b')],
  ],
  'key-without-equals': [
    [
      'sure',
      'hang',
      jsQueue('for (const n of around(here))\nif («!seen.has(n)) { seen.add(n); queue.push(n); }', AROUND),
    ],
    ['sure', 'memory', jsQueue('if («seen.has(here)) continue; seen.add(here);\nqueue.push([here[0] + 1, here[1]]);')],
    ['sure', WRONG, js('const walls = new Map(); export function f(r, c) { return «walls.get([r, c]); }')],
    ['suspect', WRONG, js('export function f(r) { const all = new Set();\n«all.add([r, 0]); return all.size; }')],
    [
      'sure',
      'recursion',
      java(
        `${SPOT} Set<Spot> seen = new HashSet<>(); void f(int r) { Spot s = new Spot(r);\nif («seen.contains(s)) return; seen.add(s); f(r ^ 1); }`,
      ),
    ],
    ['sure', WRONG, java('boolean f(Map<int[], String> m) { return «m.containsKey(new int[] {1}); }')],
    [
      'sure',
      WRONG,
      java(
        'class P { public boolean equals(Object o) { return true; } }\nboolean f(Set<P> s) { return «s.contains(new P()); }',
      ),
    ],
    [
      'sure',
      WRONG,
      java(
        'class P { public boolean equals(P o) { return true; } public int hashCode() { return 1; } }\nboolean f(Set<P> s) { return «s.contains(new P()); }',
      ),
    ],
    ['sure', 'KeyError: <P object>', py('class P:\n  pass\ndef f():\n  d = {P(): 1}\n  return «d[P()]')],
    ['quiet', 'hang', jsQueue('for (const n of here.links) if (!seen.has(n)) { seen.add(n); queue.push(n); }')],
    [
      'quiet',
      'hang',
      jsQueue(
        'for (const n of around(here)) { const key = `${n.row}`; if (!seen.has(key)) { seen.add(key); queue.push(n); } }',
        AROUND,
      ),
    ],
    [
      'quiet',
      WRONG,
      js('export function f() { const m = new Map(); const a = { r: 1 }; m.set(a, 1); return m.get(a); }'),
    ],
    [
      'quiet',
      WRONG,
      java(`${SPOT} Set<Spot> s = new TreeSet<>((a, b) -> a.r - b.r); boolean f() { return s.contains(new Spot(1)); }`),
    ],
    [
      'quiet',
      WRONG,
      py(
        '@dataclass(frozen=True)\nclass P:\n  r: int\nclass Q(NamedTuple):\n  r: int\ndef f(s):\n  return P(1) in s or Q(1) in s or (1, 2) in s',
      ),
    ],
  ],
  'object-as-key': [
    ['sure', WRONG, js('export function f(cell) { const seen = {};\n«seen[cell] = cell.row; return seen; }')],
    [
      'quiet',
      WRONG,
      js('export function f(r, name) { const seen = {}; seen[[r, 0]] = 1; seen[name] = name.length; return seen; }'),
    ],
  ],
  'shared-rows': [
    ['sure', WRONG, py('def f(n):\n  «g = [[0] * n] * n\n  g[0][1] = 1\n  return g')],
    ['sure', WRONG, py('def make():\n  return «4 * [[]]\ndef f():\n  for row in make():\n    row.append(1)')],
    ['sure', WRONG, py('def f(keys):\n  «d = dict.fromkeys(keys, [])\n  d[1].append(2)')],
    ['sure', WRONG, py('def f():\n  row = [0] * 3\n  g = []\n  for _ in range(3):\n    «g.append(row)\n  g[0][0] = 1')],
    [
      'sure',
      WRONG,
      ts(
        'let g: string[][]; export function init() {\n«g = new Array(8).fill(new Array(8).fill("")); }\nexport function update(r: number) { g[r][0] = "x"; }',
      ),
    ],
    ['sure', WRONG, java('void f() { int[][] g = new int[3][];\n«Arrays.fill(g, new int[3]); g[0][0] = 1; }')],
    [
      'sure',
      WRONG,
      java(
        'void f() { List<List<String>> g =\n«new ArrayList<>(Collections.nCopies(3, new ArrayList<>())); g.get(0).add("x"); }',
      ),
    ],
    ['quiet', WRONG, py('def f(n):\n  g = [[0] * n for _ in range(n)]\n  h = ["."] * n\n  g[0][1] = h[0] = 1')],
    ['quiet', WRONG, py('def f(n):\n  g = [[]] * n\n  g[0] = g[0] + [1]\n  return g')],
    [
      'quiet',
      WRONG,
      js('export function f(n) { const g = Array(n).fill([]).map(() => Array(n).fill(0)); g[0][0] = 1; }'),
    ],
  ],
  'mutable-default': [
    ['sure', 'leak', py('«def f(a, seen=set()):\n  if a in seen:\n    return 0\n  seen.add(a)')],
    ['sure', 'leak', py('«def go(a, path=[]):\n  path += [a]\n  return path\ndef f(a):\n  return go(a)')],
    [
      'suspect',
      'leak',
      py('«def f(a, board, memo={}):\n  if a not in memo:\n    memo[a] = board[a]\n  return memo[a]'),
    ],
    ['quiet', 'leak', py('def f(n, memo={}):\n  if n not in memo:\n    memo[n] = f(n - 1)\n  return memo[n]')],
    ['quiet', 'leak', py('def f(a, path=[]):\n  path = path + [a]\n  path.append(1)\n  return path')],
    ['quiet', 'leak', py('def go(a, path=[]):\n  path.append(a)\n  return path\ndef f(a):\n  return go(a, path=[])')],
  ],
  'kept-collection': [
    [
      'sure',
      'leak',
      java(
        'static class Board {\n«static boolean[] shut = new boolean[9]; Board(int w) { shut[w] = true; } }\nboolean f(int w) { new Board(w); return Board.shut[0]; }',
      ),
    ],
    ['quiet', 'leak', py('TABLE = []\ndef build():\n  TABLE.append(1)\nbuild()\ndef f(a):\n  return TABLE[a]')],
    [
      'sure',
      'leak',
      java(
        '«static Set<Cell> seen = new HashSet<>();\nboolean f(Cell c) { if (seen.contains(c)) return false; seen.add(c); return true; }',
      ),
    ],
    [
      'sure',
      'leak',
      java(
        '«boolean[][] seen = new boolean[7][7];\nboolean f(int r) { if (seen[r][0]) return false; seen[r][0] = true; return true; }',
      ),
    ],
    ['sure', 'leak', py('«found = []\ndef go(out):\n  out.append(1)\ndef f():\n  go(found)\n  return found')],
    [
      'sure',
      'leak',
      py(
        'class Board:\n  «walls = []\n  def add(self, w):\n    self.walls.append(w)\ndef f(w):\n  b = Board()\n  b.add(w)\n  return len(b.walls)',
      ),
    ],
    [
      'sure',
      'leak',
      js('«const from = new Map();\nexport function f(a, b) { if (!from.has(a)) from.set(a, b); return from.get(b); }'),
    ],
    ['quiet', 'leak', py('seen = set()\ndef f(a):\n  seen.clear()\n  seen.add(a)\n  return seen')],
    ['quiet', 'leak', js('let seen = []; export function f(a) { seen = []; seen.push(a); return seen; }')],
    [
      'quiet',
      'leak',
      java(
        'static Map<Integer, Integer> memo = new HashMap<>(); int f(int n) { if (memo.containsKey(n)) return memo.get(n); int r = n * n; memo.put(n, r); return r; }',
      ),
    ],
    [
      'quiet',
      'leak',
      py(
        'class Board:\n  def __init__(self):\n    self.walls = []\ndef f(w):\n  b = Board()\n  b.walls.append(w)\n  return b.walls',
      ),
    ],
    ['quiet', 'leak', py('TABLE = []\ndef f(a):\n  if not TABLE:\n    TABLE.append(1)\n  return TABLE[a]')],
    ['quiet', WRONG, py('walls = []\ndef update(u):\n  walls.append(u)\ndef f():\n  return len(walls)')],
  ],
  'missing-global': [
    ['sure', "NameError: name 'seat' is not defined", py('def init(s):\n  «seat = s.seat\ndef f():\n  return »seat')],
    [
      'sure',
      "AttributeError: 'NoneType' object has no attribute 'at'",
      py('grid = None\ndef init(s):\n  «grid = s.grid\n  grid.show()\ndef f():\n  return »grid.at(1)'),
    ],
    ['sure', WRONG, py('seat = 0\ndef init(s):\n  «seat = s.seat\ndef f():\n  return seat')],
    ['sure', "UnboundLocalError: cannot access local variable 'turns'", py('turns = 0\ndef f():\n  «turns += 1')],
    [
      'sure',
      WRONG,
      py(
        'class Player:\n  def init(self, s):\n    self.at = s.at\n  def update(self, u):\n    «at = u.to\n  def f(self):\n    return self.at',
      ),
    ],
    [
      'sure',
      "AttributeError: 'Player' object has no attribute 'at'",
      py('class Player:\n  def init(self, s):\n    «at = s.at\n  def f(self):\n    return »self.at'),
    ],
    [
      'sure',
      "NameError: name 'go' is not defined",
      py('class Player:\n  def go(self):\n    return 1\n  def f(self):\n    return «go()'),
    ],
    ['sure', WRONG, java('int seat; void init(Setup s) {\n«int seat = s.seat(); }\nint f() { return seat; }')],
    [
      'sure',
      'NullPointerException',
      java(
        'List<Wall> walls; void init(Setup s) {\n«List<Wall> walls = new ArrayList<>(); walls.add(null); }\nint f() { return »walls.size(); }',
      ),
    ],
    ['sure', WRONG, java('int seat; void init(int seat) {\n«seat = seat; }\nint f() { return seat; }')],
    [
      'sure',
      "TypeError: Cannot read properties of undefined (reading 'row')",
      js('let home; export function init(s) {\n«const home = s.home; }\nexport function f() { return »home.row; }'),
    ],
    ['quiet', WRONG, py('seat = 0\ndef init(s):\n  global seat\n  seat = s.seat\ndef f():\n  return seat')],
    [
      'quiet',
      WRONG,
      py(
        'board = []\ndef init(s):\n  global board\n  board = s.board\ndef update(u):\n  return len(board)\ndef f():\n  board = [1]\n  return board',
      ),
    ],
    [
      'quiet',
      WRONG,
      java('int seat; void init(Setup s) { int seat = s.seat(); this.seat = seat; } int f() { return seat; }'),
    ],
    ['quiet', "NameError: name 'typo' is not defined", py('def init(s):\n  seat = s.seat\ndef f():\n  return »typo')],
  ],
  'missing-return': [
    [
      'sure',
      WRONG,
      py(
        'def f(a, words):\n  found = set()\n  if words.has(a):\n    found.add(a)\n  for n in a.links:\n    «f(n, words)\n  return found',
      ),
    ],
    ['sure', 'no-answer', py('def f(a):\n  «score = a + 1')],
    ['sure', 'no-answer', js('«function go(a) { a + 1; }\nexport function f(a) { return go(a); }')],
    ['sure', 'no-answer', py('«def f(xs):\n  for x in xs:\n    if x:\n      return [x]')],
    [
      'sure',
      NONE_ERROR,
      py('«def around(a):\n  out = []\n  out.append(a)\ndef f(a):\n  »for n in around(a):\n    return n'),
    ],
    ['sure', WRONG, py('def ok(a):\n  «good = a > 0\ndef f(a):\n  return 1 if ok(a) else 2')],
    ['sure', 'no-answer', py('def f(n):\n  if n == 0:\n    return "done"\n  «f(n - 1)')],
    [
      'sure',
      WRONG,
      java(
        'boolean f(int n, Set<Integer> seen) { if (n == 0) return true; seen.add(n);\n«f(n - 1, seen); return false; }',
      ),
    ],
    ['sure', WRONG, js('export function f(xs) { return xs.filter(«(x) => { x.row > 0; }); }')],
    ['quiet', 'no-answer', py('def init(s):\n  print(s)\ndef f(a):\n  init(a)\n  return a.best')],
    ['quiet', 'no-answer', py('def f(a):\n  raise NotImplementedError')],
    ['quiet', WRONG, py('def steps(a):\n  yield a\ndef f(a):\n  return list(steps(a))')],
    ['quiet', WRONG, py('def f(n, found):\n  if n > 0:\n    found.add(n)\n    f(n - 1, found)\n  return found')],
    ['quiet', WRONG, js('export function f(xs, out) { xs.map((x) => { out.push(x); }); return out; }')],
  ],
  'default-sort': [
    ['quiet', WRONG, ts("export function f(sides: number[]) { return sides.sort().map((x) => 'NESW'[x]).join(''); }")],
    [
      'sure',
      'weak-play',
      js(
        'export function f(ms) { const scores = []; for (const m of ms) scores.push(m.a * 2);\n«scores.sort(); return scores.pop(); }',
      ),
    ],
    ['suspect', WRONG, ts('export function f(xs: number[]) { return «xs.toSorted(); }')],
    ['sure', 'weak-play', ts('export function f(words: Set<string>) { return «[...words].sort().slice(0, 10); }')],
    ['suspect', WRONG, ts('export function f(words: string[]) { return «words.sort().slice(0, 10); }')],
    ['sure', WRONG, js('export function f(ms) { return «ms.sort((a, b) => a.score > b.score)[0]; }')],
    ['sure', WRONG, js('export function f(ms) { return «ms.map((m) => ({ m, score: 1 })).sort()[0]; }')],
    ['quiet', WRONG, ts('export function f(shapes: string[]) { return [shapes.sort()[0], shapes.sort()]; }')],
    ['quiet', WRONG, ts('export function f(xs: number[]) { return xs.sort().join() + xs.sort((a, b) => a - b)[0]; }')],
    ['quiet', WRONG, js('export function f(ms) { return ms.sort((a, b) => (a > b ? 1 : -1)); }')],
  ],
  'endless-loop': [
    ['sure', 'hang', py('def f(n):\n  i = total = 0\n  «while i < n:\n    »total += i')],
    [
      'sure',
      'memory',
      py('def f(here, start, back):\n  path = []\n  «while here != start:\n    path.append(back[here])'),
    ],
    [
      'sure',
      'hang',
      java(
        'void f(Cell at, Cell start) { List<Cell> path = new ArrayList<>();\n«while (!at.equals(start)) path.add(at); }',
      ),
    ],
    [
      'sure',
      'hang',
      js(
        'export function f(s) { const q = [s];\n«while (q.length > 0) { const c = q[0]; if (c.done) return c; q.push(c.next); } }',
      ),
    ],
    ['sure', 'hang', py('def f(xs):\n  i = 0\n  while i < len(xs):\n    if xs[i] == 0:\n      «continue\n    i += 1')],
    ['sure', 'hang', py('def f():\n  «while True:\n    print(1)')],
    ['sure', 'hang', py('def fits(y):\n  return y >= 0\ndef f(y):\n  «while fits(y - 1):\n    low = y - 1')],
    ['quiet', 'hang', py('def f(n):\n  while n > 0:\n    print(n)\n  »return 1')],
    ['quiet', 'hang', py('def take(q):\n  q.pop()\ndef f(q):\n  »while q:\n    take(q)')],
    ['quiet', 'hang', js('let n = 3; function step() { n--; } export function f() { »while (n > 0) step(); }')],
    [
      'quiet',
      'hang',
      java('void f(Iterator<Cell> it) { while (it.hasNext()) it.next(); while (System.nanoTime() < 5) {} }'),
    ],
    ['quiet', 'hang', py('def f(p):\n  »while p.y > 0:\n    p.y -= 1')],
    ['quiet', 'hang', py('def f(g):\n  row = g[0]\n  »while g[0]:\n    row.pop()')],
  ],
  'no-base-case': [
    ['quiet', 'recursion', py('class Player:\n  def f(self):\n    return self.inner.f()')],
    ['sure', 'recursion', py('def f(n):\n  return «[x + 1 for x in f(n - 1)]')],
    ['sure', 'StackOverflowError', java('int f(int n) {\nint r = «f(n - 1); if (n == 0) return 1; return r; }')],
    ['sure', 'recursion', js('export function f(n) { if (n === 0) return 1;\nreturn «f(n) + 1; }')],
    ['quiet', 'recursion', py('def f(n):\n  return n and [f(x) for x in n]')],
    [
      'quiet',
      'recursion',
      java('int f(int n) { return f(n, 0); } int f(int n, int m) { return n == 0 ? m : f(n - 1, m); }'),
    ],
  ],
  'late-marking': [
    [
      'sure',
      'wasted-work',
      pyQueue(
        'seen = set()',
        '«seen.add(here)\n    for n in g[here]:\n      if n not in seen:\n        »queue.append(n)',
      ),
    ],
    [
      'sure',
      'hang',
      jsQueue(
        'const key = `${here.row}`;\n«seen.add(key);\nfor (const n of around(here)) if (!seen.has(`${n.row}`)) queue.push(n);',
        AROUND,
      ),
    ],
    [
      'sure',
      'memory',
      java(
        'void f(int[] s) { boolean[][] seen = new boolean[9][9]; Queue<int[]> q = new LinkedList<>(); q.add(s);\nwhile (!q.isEmpty()) { int[] c = q.poll(); int r = c[0];\n«seen[r][c[1]] = true;\nif (!seen[r + 1][c[1]]) q.add(new int[] {r + 1, c[1]}); } }',
      ),
    ],
    [
      'quiet',
      WRONG,
      pyQueue(
        'seen = set()',
        'seen.add(here)\n    for n in g[here]:\n      if n not in seen:\n        queue.append(n)',
      ),
    ],
    [
      'quiet',
      'hang',
      pyQueue(
        'seen = set()',
        'if here in seen:\n      continue\n    seen.add(here)\n    for n in g[here]:\n      if n not in seen:\n        queue.append(n)',
      ),
    ],
    [
      'quiet',
      'hang',
      pyQueue(
        'seen = set()',
        'seen.add(here)\n    for n in g[here]:\n      if n not in seen and n not in queue:\n        queue.append(n)',
      ),
    ],
    [
      'quiet',
      'hang',
      pyQueue(
        'seen = {start}',
        'for n in g[here]:\n      if n not in seen:\n        seen.add(n)\n        queue.append(n)',
      ),
    ],
  ],
  'never-marked': [
    ['sure', 'hang', pyQueue('seen = {start}', 'for n in g[here]:\n      «if n not in seen:\n        queue.append(n)')],
    ['sure', 'memory', jsQueue('for (const n of here.links)\nif («!seen.has(n)) queue.push(n);')],
    [
      'sure',
      'recursion',
      java(
        'void f(int r) { go(r, new boolean[7]); }\nvoid go(int r, boolean[] seen) {\nif («seen[r]) return; go(r ^ 1, seen); }',
      ),
    ],
    [
      'quiet',
      'hang',
      pyQueue(
        'blocked = set()\n  for w in g.walls:\n    blocked.add(w)',
        'for n in g[here]:\n      if n not in blocked:\n        queue.append(n)',
      ),
    ],
    ['quiet', 'hang', pyQueue('ends = {g.end}', 'if here in ends:\n      return 1\n    queue.append(g[here])')],
    [
      'quiet',
      'recursion',
      py(
        'def go(a, path):\n  for n in a.links:\n    if n not in path:\n      go(n, path + [n])\ndef f(a):\n  go(a, [a])',
      ),
    ],
  ],
  'discarded-result': [
    ['sure', WRONG, py('def f(word):\n  «word.replace("qu", "q")\n  return word')],
    ['sure', WRONG, py('def f(xs):\n  «sorted(xs)\n  return xs')],
    ['sure', WRONG, js('export function f(a, b) {\n«a.concat(b); return a; }')],
    ['sure', WRONG, java('String f(String s) {\n«s.toUpperCase(); return s; }')],
    ['sure', WRONG, py('def turned(s):\n  return s[::-1]\ndef f(s):\n  «turned(s)\n  return s')],
    ['sure', WRONG, py('def f(g):\n  «g[0] == 1\n  return g')],
    [
      'quiet',
      WRONG,
      java('void f(Map<String, String> m, StringBuilder b) { m.replace("a", "b"); b.replace(0, 1, "x"); }'),
    ],
    ['quiet', WRONG, py('def place(g):\n  g.append(1)\n  return True\ndef f(g):\n  place(g)\n  return g')],
  ],
  'none-result': [
    ['sure', 'no-answer', py('def f(a):\n  path = [a]\n  return «path.reverse()')],
    ['sure', NONE_ERROR, py('def f(xs):\n  «ys = xs.sort()\n  return »list(ys)')],
    [
      'sure',
      'TypeError: path.push is not a function',
      js('export function f(a) { let path = [];\n«path = path.push(a);\n»path.push(a); }'),
    ],
    ['quiet', WRONG, py('def f(xs):\n  seen = set()\n  return [x for x in xs if not (x in seen or seen.add(x))]')],
    ['quiet', 'no-answer', js('export function f(path) { return path.reverse(); }')],
  ],
  'not-called': [
    [
      'sure',
      WRONG,
      py(
        'class Player:\n  def done(self):\n    return False\n  def f(self):\n    if «self.done:\n      return 1\n    return 2',
      ),
    ],
    ['sure', WRONG, py('def f(a):\n  path = [a, 1]\n  «path.reverse\n  return path')],
    [
      'quiet',
      WRONG,
      py(
        'class Player:\n  @property\n  def done(self):\n    return False\n  def f(self):\n    return 1 if self.done else 2',
      ),
    ],
    ['quiet', WRONG, py('def size(a):\n  return len(a)\ndef f(xs):\n  return max(xs, key=size)')],
  ],
  'early-return': [
    [
      'suspect',
      WRONG,
      py(
        'def f(a, rest):\n  if not rest:\n    return True\n  for n in a.links:\n    if n.face == rest[0]:\n      «return f(n, rest[1:])\n  return False',
      ),
    ],
    ['sure', WRONG, py('def f(xs):\n  out = []\n  for x in xs:\n    out.append(x)\n    «return out')],
    [
      'sure',
      WRONG,
      java('boolean f(int[] xs) { for (int x : xs) { if (x > 0) return true;\n«else return false; } return false; }'),
    ],
    ['quiet', WRONG, py('def f(xs):\n  for x in xs:\n    return x')],
    [
      'quiet',
      WRONG,
      py(
        'def f(xs):\n  for x in xs:\n    if x < 0:\n      continue\n    if x:\n      return 1\n    return 2\n  return 3',
      ),
    ],
  ],
  'changed-while-looping': [
    ['sure', WRONG, py('def f(xs):\n  for x in xs:\n    if x < 0:\n      «xs.remove(x)\n  return xs')],
    [
      'sure',
      'java.util.ConcurrentModificationException',
      java('void f(List<Cell> cs) {\n»for (Cell c : cs)\n«cs.remove(c); }'),
    ],
    [
      'quiet',
      WRONG,
      py(
        'def f(xs):\n  for x in xs[:]:\n    xs.remove(x)\n  for x in xs:\n    if x:\n      xs.remove(x)\n      break\n  return xs',
      ),
    ],
    ['quiet', WRONG, js('export function f() { const s = new Set([1]); for (const x of s) s.delete(x); return s; }')],
  ],
  'not-a-copy': [
    [
      'sure',
      WRONG,
      java(
        'List<Cell> plus(List<Cell> path, Cell c) {\n«List<Cell> longer = path; longer.add(c); return longer; }\nvoid f(List<Cell> path, List<Cell> cs) { for (Cell c : cs) plus(path, c); }',
      ),
    ],
    [
      'quiet',
      WRONG,
      py(
        'class Player:\n  def init(self, s):\n    self.grid = s.grid\n  def put(self, r):\n    grid = self.grid\n    grid[r][0] = 1\n  def f(self):\n    for r in range(3):\n      self.put(r)',
      ),
    ],
    ['sure', WRONG, py('def f(board, moves):\n  for r in moves:\n    «trial = board[:]\n    trial[r][0] = 1')],
    [
      'sure',
      'weak-play',
      js(
        'function tryOut(board, r) {\n«const newBoard = board; newBoard[r] = 1; return newBoard; }\nexport function f(board) { for (const r of [1, 2]) tryOut(board, r); }',
      ),
    ],
    [
      'sure',
      WRONG,
      java(
        'int[][] board; int g(int r) {\n«int[][] copy = board.clone(); copy[r][0] = 1; return r; }\nvoid f() { for (int r = 0; r < 3; r++) g(r); }',
      ),
    ],
    [
      'sure',
      WRONG,
      py(
        'def f(a, path, found):\n  path.append(a)\n  «found.append(path)\n  for n in a.links:\n    f(n, path, found)\n  path.pop()',
      ),
    ],
    [
      'quiet',
      WRONG,
      py(
        'def f(board, moves):\n  for r in moves:\n    trial = board[:]\n    trial[r] = trial[r][:]\n    trial[r][0] = 1',
      ),
    ],
    [
      'quiet',
      WRONG,
      py(
        'def put(board):\n  new = board\n  new[0] = 1\n  return new\ndef f(board):\n  for _ in range(3):\n    board = put(board)\n  return board',
      ),
    ],
  ],
  'for-in-index': [
    ['sure', WRONG, ts('export function f(xs: number[]) {\n«for (const i in xs) if (xs[i + 1]) return 1; }')],
    [
      'sure',
      WRONG,
      js('export function f() { const cells = [{ row: 1 }];\n«for (const c in cells) if (c.row) return 1; }'),
    ],
    [
      'quiet',
      WRONG,
      ts('export function f(xs: number[]) { for (const i in xs) if (xs[i] + xs[+i + 1]) return "at " + i; }'),
    ],
  ],
  'in-on-array': [
    ['sure', WRONG, ts('export function f(cube: number, path: number[]) { return «!(cube in path); }')],
    ['suspect', WRONG, js('export function f(n) { const memo = []; memo[3] = 1; return «n in memo; }')],
    ['quiet', WRONG, js('export function f(n) { const seen = {}; return n in seen; }')],
  ],
  'always-true': [
    ['sure', WRONG, py('def f(s):\n  return 1 if «s == "top" or "bottom" else 2')],
    ['sure', WRONG, js('export function f(s) { if («s !== "a" || s !== "b") return 1; }')],
    ['sure', WRONG, py('def f(s):\n  return «s == ("a" or "b")')],
    [
      'quiet',
      WRONG,
      py('def f(s, t):\n  name = s or "none"\n  return name if s == "a" or t or not s == 1 or s != 2 else 0'),
    ],
  ],
  'assignment-in-condition': [
    ['sure', WRONG, js('export function f(w) { if («w.side = "h") return 1; }')],
    ['sure', WRONG, java('int f(boolean done) { if («done = true) return 1; return 0; }')],
    ['quiet', WRONG, js('export function f(q) { let c; while (c = q.pop()) if ((c = c.next)) return c; }')],
  ],
  'stray-semicolon': [
    ['sure', WRONG, java('int f(int a) {\n«if (a > 0); { return 1; } }')],
    ['sure', 'hang', js('export function f(n) {\n«while (n > 0);\n  n--; }')],
    ['quiet', WRONG, js('export function f(xs) { let i = 0;\nwhile (xs[i++]);\nreturn i; }')],
  ],
  'fall-through': [
    ['sure', WRONG, java("int f(char d, int r) { switch (d) {\n«case 'N': r--;\ncase 'S': r++; } return r; }")],
    [
      'sure',
      WRONG,
      js('export function f(d) { let to; switch (d) {\n«case 1: to = "a";\ndefault: to = "b"; } return to; }'),
    ],
    [
      'quiet',
      WRONG,
      java(
        'int f(int d, int r) { switch (d) { case 0: case 1: r++; case 2: r++; break; default: r = 0; } switch (d) { case 1 -> r = 1; default -> r = 2; } return r; }',
      ),
    ],
  ],
  'remove-by-index': [
    [
      'sure',
      'IndexOutOfBoundsException',
      java('void f(List<Integer> path, int cube) { path.add(cube);\n«path.remove(cube); }'),
    ],
    [
      'quiet',
      WRONG,
      java(
        'void f(List<Integer> path, Set<Integer> s, int c, int i) { path.add(c); path.remove(i); s.add(c); s.remove(c); }',
      ),
    ],
  ],
  'wrong-division': [
    [
      'sure',
      'TypeError: list indices must be integers or slices, not float',
      py('def f(g, i):\n  «row = i / 4\n  return »g[row]'),
    ],
    ['sure', WRONG, js('export function f(g, i) { return «g[i / 4] + (i % 4); }')],
    ['sure', 'weak-play', java('double f(double h) { return «1 / 2 * h; }')],
    ['quiet', WRONG, js('export function f(g, i) { return g[Math.floor(i / 4)][i % 4] / 2; }')],
    ['quiet', WRONG, java('int f(int[] g, int i) { return g[i / 4]; }')],
  ],
  'negative-remainder': [
    [
      'sure',
      'ArrayIndexOutOfBoundsException: Index -1 out of bounds',
      java('int f(int[] g, int i) {\n«int j = (i - 1) % 7;\nreturn »g[j]; }'),
    ],
    ['suspect', WRONG, js('export function f(i) { return «(i - 1) % 7; }')],
    ['quiet', WRONG, js('export function f(i) { return (i - 1 + 7) % 7 + (((i - 1) % 7) + 7) % 7 + (7 - i) % 7; }')],
    ['quiet', WRONG, py('def f(i):\n  return (i - 1) % 7')],
  ],
  'best-not-updated': [
    [
      'sure',
      'weak-play',
      py(
        'def f(ms):\n  top = float("-inf")\n  pick = None\n  for m in ms:\n    «if m.value > top:\n      pick = m\n  return pick',
      ),
    ],
    [
      'sure',
      'weak-play',
      java(
        'int f(int[] vs) { int pick = 0; for (int v : vs) {\n«int best = Integer.MAX_VALUE;\nif (v < best) { best = v; pick = v; } } return pick; }',
      ),
    ],
    [
      'quiet',
      'weak-play',
      js(
        'export function f(ms) { let best = -Infinity, pick; for (const m of ms) if (m.v > best) [best, pick] = [m.v, m]; return pick; }',
      ),
    ],
    [
      'quiet',
      'weak-play',
      py(
        'def f(ms):\n  limit = 3\n  over = False\n  for m in ms:\n    if m > limit:\n      over = True\n  return over',
      ),
    ],
  ],
  'wrong-counter': [
    ['sure', 'hang', java('void f() { for (int i = 0; i < 3; i++)\n«for (int j = 0; j < 3; i++) {} }')],
    ['sure', 'hang', js('export function f() { for (let i = 0; i < 3; i++)\n«for (let j = 0; i < 3; j++) {} }')],
    ['sure', 'ArrayIndexOutOfBoundsException', java('void f(int[] g) {\n«for (int i = 2; i >= 0; i++)\n»g[i] = 0; }')],
    ['sure', WRONG, py('def f(g):\n  for i in range(3):\n    «for i in range(3):\n      g[i][i] = 0')],
    ['quiet', WRONG, py('def f(g):\n  for _ in range(3):\n    for _ in range(3):\n      g.append(0)')],
    [
      'quiet',
      'hang',
      js('export function f(n) { for (let i = 0; n > 0; i++) n -= i; for (let i = 9; i > 0; i -= 2) {} }'),
    ],
  ],
};

describe.each(Object.entries(CASES))('%s', (cause, cases) => {
  test.each(cases)('%#: is %s for %s', async (verdict, symptom, player) => {
    const traps = await trapsIn(player, symptom);
    const expected = verdict === 'quiet' ? [] : [{ cause, line: lineWith('«', player[1]), isSure: verdict === 'sure' }];
    expect(verdict === 'quiet' ? traps : traps.slice(0, 1)).toMatchObject(expected);
    for (const { message } of traps) expect(message).toMatch(/^[`A-Z].{40,400}\.$/);
  });
});
