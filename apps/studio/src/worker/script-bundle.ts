// Makes one script of a TypeScript or JavaScript player's files. Every line stays whole, so no source map is needed.
import { shorten, type Fault, type TraceFrame } from '@ludus/core';
import { toCommonJs } from '@ludus/runner/common-js';
import { compileFailure, forbiddenImport, missingImport, refusedImport } from '@ludus/runner/portable';
import { childrenOf, parse, type AnyNode, type Origin } from '@ludus/runner/script-kit';
import type { Files, Problem } from '../project.js';

export interface ScriptBundle {
  /** It calls `__ludus.define` for each module, in order. Its first line is empty, for the host's own use. */
  readonly code: string;
  /** The main file first. `start` is the line of the bundle that has the file's first. */
  readonly modules: readonly {
    readonly file: string;
    readonly start: number;
    readonly lines: number;
    /** The module, by its index, that each of its imports means. The others are imported by name. */
    readonly imports: Readonly<Record<string, number>>;
  }[];
}

export type Bundled =
  { readonly bundle: ScriptBundle } | { readonly fault: Omit<Fault, 'kind'>; readonly column?: number };

export interface Importable {
  readonly gamePackage: string;
  /** What may be imported by name. */
  readonly names: readonly string[];
  /** What the course allows, and a page does not have. */
  readonly absent: readonly string[];
}

const ENDINGS = ['.tsx', '.ts', '.jsx', '.js', '.json'];
const OF_NODE =
  /^(node:.*|(assert|child_process|crypto|events|fs|os|path|perf_hooks|process|readline|url|util)(\/.*)?)$/;

export function bundleScript(entry: string, texts: Files, importable: Importable): Bundled {
  const files = [entry];
  const modules: ScriptBundle['modules'][number][] = [];
  let code = '\n';
  for (const file of files) {
    const text = (texts[file] ?? '').replace(/\r\n?/g, '\n');
    const traceAt = (line: number): TraceFrame[] => [
      { file, line, source: shorten(text.split('\n')[line - 1]?.trim() ?? '', 160) },
    ];
    let compiled, program;
    try {
      compiled = compile(file, text);
      program = parse(compiled, { ecmaVersion: 'latest', sourceType: 'commonjs', locations: true });
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number; column: number } };
      const words = message.replace(/^Error transforming [^:]*: | \(\d+:\d+\)$/g, '');
      // Only the first of the two parsers has seen the line as it was typed.
      const column = compiled === undefined && loc ? loc.column - 1 : undefined;
      return { fault: compileFailure(words, traceAt(loc?.line ?? 1)), column };
    }
    const imports: Record<string, number> = {};
    for (const { name, line } of importsIn(program)) {
      const target = name.startsWith('.') ? resolve(file, name, texts) : undefined;
      if (target !== undefined) imports[name] = files.includes(target) ? files.indexOf(target) : files.push(target) - 1;
      else if (!importable.names.includes(name)) return { fault: refusal(name, importable, traceAt(line)) };
    }
    code += '__ludus.define(function (module, exports, require) {\n';
    modules.push({ file, imports, start: code.split('\n').length, lines: compiled.split('\n').length });
    code += `${compiled}\n});\n`;
  }
  return { bundle: { code, modules } };
}

export function originIn({ modules }: ScriptBundle, line: number): Origin | undefined {
  const module = modules.find(({ start, lines }) => start <= line && line < start + lines);
  return module && { file: module.file, line: line - module.start + 1 };
}

export function problemOf(bundled: Bundled): Problem[] {
  const [place] = 'fault' in bundled ? (bundled.fault.trace ?? []) : [];
  if (!place || !('fault' in bundled)) return [];
  const { fault, column } = bundled;
  const columns = column === undefined ? {} : { from: column, to: column + 1 };
  return [{ file: place.file, line: place.line, ...columns, severity: 'error', message: fault.message }];
}

function compile(file: string, text: string): string {
  if (file.endsWith('.json')) return `module.exports = ${text}`;
  const code = toCommonJs(text, { hasTypes: /\.[cm]?tsx?$/.test(file) });
  // In grading, a file is strict only if it says so itself.
  return code.replace(/^(#!.*\n)?"use strict";/, (_, first = '') => (first ? '\n' : ''));
}

function importsIn(node: AnyNode): { name: string; line: number }[] {
  const isImport =
    node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'require';
  const [name] = isImport ? node.arguments : [];
  if (name?.type === 'Literal' && typeof name.value === 'string')
    return [{ name: name.value, line: node.loc?.start.line ?? 1 }];
  return childrenOf(node).flatMap(importsIn);
}

function resolve(from: string, name: string, texts: Files): string | undefined {
  const parts = from.split('/').slice(0, -1);
  for (const part of name.split('/')) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (!['', '.', '..'].includes(part)) parts.push(part);
  }
  const file = parts.join('/');
  const withEndings = (stem: string): string[] => ENDINGS.map((ending) => stem + ending);
  const candidates = [
    file,
    ...withEndings(file),
    file.replace(/\.([cm]?)js$/, '.$1ts'),
    ...withEndings([...parts, 'index'].join('/')),
  ];
  return candidates.find((candidate) => Object.hasOwn(texts, candidate));
}

function refusal(name: string, { gamePackage, absent }: Importable, trace: TraceFrame[]): Omit<Fault, 'kind'> {
  if (name.startsWith('.')) return missingImport(name, trace);
  if (!OF_NODE.test(name) && !absent.some((allowed) => `${name}/`.startsWith(`${allowed}/`)))
    return forbiddenImport(refusedImport(name, gamePackage), trace);
  const hint =
    "Your course allows it. Do without it here, or work with your course's pack, where `ludus studio` has it.";
  return {
    code: 'missing-import',
    message: `This page does not have "${name}", which your code imports.`,
    hint,
    trace,
  };
}
