import { expect, test } from 'vitest';
import { THIS_CHECKOUT } from '../../checkout.mjs';
import { brokenTypes } from './broken-types.js';
import { exportsOf } from './exports.js';

type Change = readonly [name: string, released: string, today: string];

const BREAKING: Change[] = [
  ['a lost member', 'interface X { a: string; b: string }', 'interface X { a: string }'],
  ['a lost optional member', 'interface X { a: string; b?: string }', 'interface X { a: string }'],
  ['a member of another type', 'interface X { a: string }', 'interface X { a: number }'],
  ['a lost choice', `type X = 'a' | 'b' | 'c'`, `type X = 'a' | 'b'`],
  ['a new needed parameter', 'function X(a: string): void', 'function X(a: string, b: string): void'],
  ['a lost parameter', 'function X(a: string, b?: string): void', 'function X(a: string): void'],
  ['a new needed setting', 'function X(a: { b: 1 }): void', 'function X(a: { b: 1; c: 1 }): void'],
  ['a lost setting', 'function X(a: { b: 1; c?: 1 }): void', 'function X(a: { b: 1 }): void'],
  ['a result that now comes later', 'function X(): string', 'function X(): Promise<string>'],
  ['a lost field deep in a result', 'function X(): Promise<{ a: 1; b?: 1 }[]>', 'function X(): Promise<{ a: 1 }[]>'],
  ['a lost method', 'class X { a(): void; b(): void }', 'class X { a(): void }'],
  ['a new needed type parameter', 'type X<A> = A[]', 'type X<A, B> = A[]'],
];
const HARMLESS: Change[] = [
  ['a new member', 'interface X { a: string }', 'interface X { a: string; b?: string }'],
  ['a new optional parameter', 'function X(a: string): void', 'function X(renamed: string, b?: string): void'],
  ['a wider parameter', 'function X(a: string): void', 'function X(a: string | number): void'],
  ['a generic choice', 'function X<A>(): { a: A } | null | 1', 'function X<B>(): { a: B } | null | 1'],
  ['a new method', 'class X { a(other: X): void }', 'class X { a(other: X): void; b(): void }'],
  ['a richer result', 'function X(): { a: 1 }', 'function X(): { a: 1; b: 1 }'],
  ['a new type parameter with a default', 'type X = string[]', 'type X<A = string> = A[]'],
];

test('a change of type is refused exactly when it could stop a program from compiling', () => {
  const changes = [...BREAKING, ...HARMLESS];
  const version = (column: 1 | 2) => ({
    entries: Object.fromEntries(changes.map(([name], index) => [name, `${index}/index.d.ts`])),
    files: Object.fromEntries(
      changes.map((change, index) => [`${index}/index.d.ts`, `export declare ${change[column]};`]),
    ),
  });
  const broken = brokenTypes(THIS_CHECKOUT, version(1), version(2), exportsOf(THIS_CHECKOUT, version(1)));
  const refused = changes.filter(([name]) => broken.some((message) => message.startsWith(`${name} X`)));
  expect(refused).toEqual(BREAKING);
});
