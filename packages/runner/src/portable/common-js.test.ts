import { compileFunction } from 'node:vm';
import { expect, test } from 'vitest';
import { toCommonJs } from './common-js.js';

const LIBRARY = { one: 1, 'two words': 2, default: 3 };

test.for([
  ['var a=b+1;import{one as b,"two words" as c}from"library";export{a as sum,c};', { sum: 2, c: 2 }],
  ['import d, * as all from "library"; import "library"\nexport default (d, d + all.one)', { default: 4 }],
  ['export const { a = 1, b: [c, ...d] } = { b: [2, 3] }, require = 4; // end', { a: 1, c: 2, d: [3], require: 4 }],
  ['export const got = f()\nexport default function f() { return 5 }', { got: 5, default: expect.any(Function) }],
  ['export { one as first } from "library"; export * as all from "library"', { first: 1, all: LIBRARY }],
  ['export const one = 7; export * from "library"', { one: 7, 'two words': 2 }],
  ['export const text = "import { x } from \'y\'"', { text: "import { x } from 'y'" }],
  ['module.exports = { one: require("library").one }', { one: 1 }],
] as const)('%s', ([source, expected]) => {
  const module = { exports: {} };
  compileFunction(toCommonJs(source).code, ['require', 'module'])(() => LIBRARY, module);
  expect(module.exports).toEqual(expected);
});
