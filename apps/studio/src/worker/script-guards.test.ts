import { parse } from '@ludus/runner/script-kit';
import { expect, test } from 'vitest';
import { Guard, GUARD, withGuards } from './script-guards.js';
import { megabytesOf } from './weigh.js';

/** The clock moves on by a millisecond at each reading, and the time is up at 500. */
function run(source: string): unknown {
  const { code, places } = withGuards(
    source,
    parse(source, { ecmaVersion: 'latest', sourceType: 'commonjs', preserveParens: true }),
  );
  let now = 0;
  const guard = new Guard(places, {
    cpuMs: () => now++,
    isLate: () => now > 500,
    isTooLarge: (values) => megabytesOf(values) > 10,
    stop(kind) {
      throw new Error(kind);
    },
  });
  expect(code.split('\n')).toHaveLength(source.split('\n').length);
  return new Function(GUARD, code)(guard);
}

test.each([
  [
    'let n = 0; outer: for (const a of [1, 2]) for (const b in [1, 2]) { if (b > 0) continue outer; n += a; } return n;',
    3,
  ],
  ['let n = 0; do n++\nwhile (n < 3)\nreturn n', 3],
  ['let n = 0; if (n) while (n) n--; else n = 3; return n;', 3],
  ['const add = (a) => (b) => ({ sum: a + b }); return add(1)(2).sum;', 3],
  ['function f() { "use strict"; return this; } return f();', undefined],
  [
    'class A { #n = 3; constructor() { for (let i = 0; i < 99; i++); } get n() { return this.#n; } } return new A().n;',
    3,
  ],
  ['function* g() { for (let i = 0; i < 99; i++) yield i; const later = 1; } return [...g()][3];', 3],
])('%s means what it did', (source, value) => {
  expect(run(source)).toBe(value);
});

test.each([
  'for (;;);',
  'for (;;) try { while (true) {} } catch {}',
  'const f = (n) => n > 0 && (f(n - 1), f(n - 1)); f(99);',
])('%s is stopped', (source) => expect(() => run(source)).toThrow('interrupted'));

test('a list that keeps growing is stopped for its memory', () => {
  expect(() => run('const all = []; for (;;) all.push(new Array(30_000).fill(0));')).toThrow('memory');
});

test('what many items share is weighed once', () => {
  const board = Array.from({ length: 100 }, () => new Array(100).fill(0));
  const shared = Array.from({ length: 10_000 }, () => ({ board }));
  const apart = Array.from({ length: 10_000 }, () => ({ row: new Array(100).fill(0) }));
  expect(megabytesOf([shared])).toBeLessThan(1);
  expect(megabytesOf([apart])).toBeCloseTo(8, 0);
});
