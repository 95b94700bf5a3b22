// Fingerprints of the shape of code: names, values, comments and layout play no part.
import { createRequire } from 'node:module';
import { WinnowFilter } from '@dodona/dolos-core';
import type * as TreeSitter from '@vscode/tree-sitter-wasm';
import type { Code, Grammar } from './code.js';

/** A fingerprint stands for so many tokens in a row, and one is kept from every WINDOW. */
const LENGTH = 24;
const WINDOW = 8;
/** The parser reports progress every hundred steps. Ordinary code at the size limit needs far fewer reports. */
const MAX_PARSER_REPORTS = 30_000;
const SKIPPED = /comment$|^import_|^package_declaration$|^type_annotation$|^type$|^modifiers$|^[,;:.({[]$/;
const UNOPENED = /^(string|string_literal|template_string)$/;

export interface Fingerprint {
  readonly hash: number;
  /** Lines, from 0. */
  readonly first: number;
  readonly last: number;
}

export interface Fingerprinter {
  /** With `every`, none is dropped: which are kept depends on the code around, and starters get edited. */
  fingerprints(code: Code, every?: boolean): Fingerprint[];
}

let opened: Promise<Fingerprinter> | undefined;

export function openFingerprinter(): Promise<Fingerprinter> {
  return (opened ??= open());
}

async function open(): Promise<Fingerprinter> {
  const require = createRequire(import.meta.url);
  const { Parser, Language } = require('@vscode/tree-sitter-wasm') as typeof TreeSitter;
  await Parser.init();
  const load = (grammar: Grammar): Promise<TreeSitter.Language> =>
    Language.load(require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`));
  const languages = { python: await load('python'), java: await load('java'), typescript: await load('typescript') };
  const parser = new Parser();
  return {
    fingerprints({ text, grammar }, every = false) {
      let reports = 0;
      parser.setLanguage(languages[grammar]);
      const tree = parser.parse(text, null, { progressCallback: () => ++reports > MAX_PARSER_REPORTS });
      if (!tree) return [];
      const { tokens, lines } = tokensOf(tree);
      tree.delete();
      return new WinnowFilter(LENGTH, every ? 1 : WINDOW)
        .fingerprints(tokens)
        .map(({ hash, start, stop }) => ({ hash, first: lines[start] ?? 0, last: lines[stop] ?? 0 }));
    },
  };
}

function tokensOf(tree: TreeSitter.Tree): { tokens: string[]; lines: number[] } {
  const tokens: string[] = [];
  const lines: number[] = [];
  const cursor = tree.walk();
  for (let more = true; more;) {
    const type = cursor.nodeType;
    const isSkipped = SKIPPED.test(type);
    if (type === 'string' && tokens.at(-1) === 'expression_statement') {
      // A docstring is a comment.
      tokens.pop();
      lines.pop();
    } else if (!isSkipped) {
      tokens.push(type);
      lines.push(cursor.startPosition.row);
    }
    if (!isSkipped && !UNOPENED.test(type) && cursor.gotoFirstChild()) continue;
    while (more && !cursor.gotoNextSibling()) more = cursor.gotoParent();
  }
  cursor.delete();
  return { tokens, lines };
}

/** Sorted, each once. */
export function hashesOf(fingerprints: readonly Fingerprint[]): Uint32Array {
  return Uint32Array.from(new Set(fingerprints.map(({ hash }) => hash))).sort();
}

/** What two sorted lists have in common. */
export function common(a: Uint32Array, b: Uint32Array): number[] {
  const both: number[] = [];
  let at = 0;
  for (const hash of a) {
    while ((b[at] ?? Infinity) < hash) at++;
    if (b[at] === hash) both.push(hash);
  }
  return both;
}
