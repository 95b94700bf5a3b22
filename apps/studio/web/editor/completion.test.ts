import { CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import type { Field, NamedType, TypeModel, TypeRef } from '@ludus/core/codegen';
import { describe, expect, it } from 'vitest';
import type { Language } from '../../src/project.js';
import { gameCompletion } from './completion.js';
import { termAt } from './help.js';
import { languageFor } from './languages.js';
import { Vocabulary } from './vocabulary.js';

const int: TypeRef = { kind: 'int' };
const named = (name: string): TypeRef => ({ kind: 'named', name });
const list = (of: TypeRef): TypeRef => ({ kind: 'list', of });
const tag = (choice: string): TypeRef => ({ kind: 'choice', choices: [choice] });
const fields = (types: Record<string, TypeRef>): Field[] =>
  Object.entries(types).map(([name, type]) => ({ name, type, description: `About ${name}.` }));
const record = (name: string, types: Record<string, TypeRef>): NamedType => ({
  kind: 'record',
  name,
  description: `A ${name}.`,
  fields: fields(types),
});

const MODEL: TypeModel = {
  types: [
    record('Dot', { column: int, row: int }),
    record('Step', { kind: tag('step'), to: named('Dot') }),
    record('Pass', { kind: tag('pass') }),
    { kind: 'union', name: 'Move', description: '', variants: ['Step', 'Pass'] },
    record('Setup', { homeDots: list(named('Dot')), goals: list(list(named('Dot'))) }),
    record('Update', { seat: int, move: named('Move') }),
  ],
  questions: [
    { name: 'nextTo', description: 'Beside it.', params: fields({ dot: named('Dot') }), returns: list(named('Dot')) },
  ],
  services: [
    {
      ...{ name: 'atlas', title: 'Atlas', description: '' },
      functions: [{ name: 'farFrom', description: '', params: fields({ dot: named('Dot') }), returns: named('Dot') }],
    },
  ],
};
const DOT = 'column row';

/** `¦` is the cursor. */
function parse(language: Language, marked: string) {
  const extensions = languageFor(`a.${language === 'python' ? 'py' : language}`, MODEL);
  const state = EditorState.create({ doc: marked.replace('¦', ''), extensions });
  return { state, at: marked.indexOf('¦'), vocabulary: new Vocabulary(MODEL, language) };
}

function offered(language: Language, marked: string): string {
  const { state, at, vocabulary } = parse(language, marked);
  const result = gameCompletion(vocabulary)(new CompletionContext(state, at, false)) as CompletionResult | null;
  return result?.options.map(({ label, apply }) => apply ?? label).join(' ') ?? '';
}

describe('after a dot', () => {
  it.each([
    ['def init(setup: Setup):\n    setup.¦', 'home_dots goals atlas'],
    ['def init(s):\n    x = s.¦\n\ndef move():\n    pass', 'home_dots goals atlas'],
    ['def update(self, u):\n    if u.move.¦', 'kind to'],
    ['def update(update):\n    print(update.move.to.¦)', DOT],
    ['def init(s):\n    s.atlas.¦', 'far_from'],
    ['def init(s):\n    s.atlas.far_from(s.goals[0][1]).¦', DOT],
    ['def f(ds: list[Dot]):\n    for d in ds:\n        d.¦', DOT],
    ['def f(ds: list[Dot]):\n    for i, d in enumerate(ds[1:]):\n        d.¦', DOT],
    ['def f(ds: list[Dot]):\n    return [d.¦ for d in ds]', DOT],
    [
      'def f(a: Dot | None):\n    queue = deque([a])\n    while queue:\n        here = queue.popleft()\n        here.¦',
      DOT,
    ],
    ['def f(a):\n    for n in next_to(a):\n        n.¦', DOT],
    ['def g() -> Dot:\n    pass\nx = g()\nx.¦', DOT],
    ['x = Dot(1, 2)\ndef f():\n    x.¦', DOT],
    ['goal = []\ndef move():\n    goal[0].¦\ndef init(s):\n    global goal\n    goal = s.goals[0]', DOT],
    [
      'class P:\n    def init(self, s):\n        self.home = s.home_dots\n    def move(self):\n        self.home[0].¦',
      DOT,
    ],
    ['def f(dot):\n    dot.¦', DOT],
    ['def f(x: Dot):\n    pass\ndef g(x):\n    x.¦', ''],
    ['def f(a: Dot, b: Dot):\n    same = a == b\n    same.¦', ''],
    ['a = b\nb = a\na.¦', ''],
    ['# x: Dot\nx.¦', ''],
    ['x: Dot\n# x.¦', ''],
    ['x: Dot\nprint("x.¦")', ''],
    ['x = 1.¦', ''],
    ['math.floor(1)\nmath.f¦', 'floor'],
  ])('in Python: %j', (code, expected) => expect(offered('python', code)).toBe(expected));

  it.each([
    ['ts', 'export function init(setup: Setup): void {\n  setup.¦\n}', 'homeDots goals atlas'],
    ['ts', 'let all: readonly Dot[][];\nfunction f() {\n  for (const d of all[0]) d.¦\n}', DOT],
    ['ts', 'function f(ds: Array<Dot>) {\n  ds.some((d) => d.¦);\n}', DOT],
    ['ts', 'function f(ds: Dot[]) {\n  const copy = [...ds];\n  const d = copy.shift()!;\n  d?.¦\n}', DOT],
    ['js', '/**\n * @param {Dot[]} ds\n * @param {Update} u\n */\nfunction f(ds, u) {\n  ds[0].¦\n}', DOT],
    ['js', '/** @type {Dot} */\nlet here;\nfunction f() {\n  here.¦\n}', DOT],
    ['java', 'class P { void init(Setup s) { s.¦ } }', 'homeDots() goals() atlas()'],
    ['java', 'class P { void f(Setup s) { s.goals().get(0).get(1).¦ } }', 'column() row()'],
    ['java', 'class P { void f(Update u) { u.move().¦ } }', 'kind()'],
    ['java', 'class P { void f(Move m) { if (m instanceof Step step) { step.¦ } } }', 'kind() to()'],
    ['java', 'class P { void f(Move m) { ((Step) m).¦ } }', 'kind() to()'],
    ['java', 'class P { void f() { for (var d : this.ds) { d.¦ } } private List<Dot> ds; }', 'column() row()'],
  ] as const)('in %s: %j', (language, code, expected) => expect(offered(language, code)).toBe(expected));

  it('offers a list’s methods', () => expect(offered('python', 'def init(s):\n    s.goals.¦')).toContain('append'));
});

it('offers the names of types, and in Java the file’s own names', () => {
  expect(offered('python', 'x = D¦').split(' ')).toEqual(expect.arrayContaining(['Dot', 'Move', 'pass']));
  expect(offered('java', 'class P { int turnsTaken; void f() { tu¦ } }').split(' ')).toContain('turnsTaken');
});

it.each([
  ['python', 'def init(s):\n    s.home¦_dots', 'home_dots: list[Dot]', 'About home_dots.'],
  ['python', 'def init(s):\n    fi¦rst = s.home_dots[0]', 'first: Dot', 'A Dot.'],
  ['python', 'St¦ep(x)', 'Step(to: Dot)', 'A Step.'],
  ['python', 'next¦_to(x)', 'next_to(dot: Dot) -> list[Dot]', 'Beside it.'],
  ['ts', 'let m: Move; m.t¦o', 'to: Dot', 'About to. Only in Step.'],
  ['java', 'class P { void f(Setup s) { s.go¦als(); } }', 'List<List<Dot>> goals()', 'About goals.'],
] as const)('explains a name in %s: %j', (language, code, signature, description) => {
  const { state, at, vocabulary } = parse(language, code);
  const { from, to } = state.wordAt(at)!;
  expect(termAt(state, from, to, vocabulary)).toMatchObject({ signature, description });
});
