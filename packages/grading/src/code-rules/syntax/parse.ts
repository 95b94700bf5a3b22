import type { SyntaxNode, Tree } from '@lezer/common';
import type { LRParser } from '@lezer/lr';
import { JAVA_MENDS, JAVASCRIPT_MENDS, mend, NAME_MARK, NESTED_TYPES_MEND, PYTHON_MENDS, type Mend } from './mend.js';

export type LanguageName = 'python' | 'java' | 'javascript';

export interface Damage {
  /** Where the parser stumbled, within the lines from `first` to `last`. */
  readonly line: number;
  readonly first: number;
  readonly last: number;
}

/** The tree may be of mended text, so its offsets mean nothing but to `textOf` and `lineOf`. Lines count from 1. */
export interface ParsedFile {
  readonly file: string;
  readonly top: SyntaxNode;
  /** As the student wrote them. */
  readonly lines: readonly string[];
  /** The statements that the parser could not read, in which the tree is a guess. */
  readonly damage: readonly Damage[];
  textOf(node: SyntaxNode): string;
  lineOf(node: SyntaxNode): number;
}

/** Gives nothing for a file that is nested too deeply to walk, or is mostly not code. */
export type Parse = (file: string, text: string) => ParsedFile | undefined;

const MAX_DEPTH = 500;
const MAX_RECOVERY_STEPS = 3000;
const MAX_SOURCE_LENGTH = 160;
const LONG_LITERAL = /"""|'''|`|\/\*/;

export function languageOf(file: string): LanguageName | undefined {
  if (/\.py$/i.test(file)) return 'python';
  if (/\.java$/i.test(file)) return 'java';
  return /\.[cm]?[jt]s$/i.test(file) ? 'javascript' : undefined;
}

/** One line, trimmed and short enough to show. */
export function sourceLine(lines: ParsedFile['lines'], line: number): string {
  return (lines[line - 1] ?? '')
    .trim()
    .slice(0, MAX_SOURCE_LENGTH)
    .replace(/\p{Cs}$/u, '');
}

export async function loadParser(language: LanguageName): Promise<Parse> {
  switch (language) {
    case 'python': {
      const { parser } = await import('#lezer-python');
      return (file, text) => parse(file, text, parser, PYTHON_MENDS);
    }
    case 'java': {
      const { parser } = await import('#lezer-java');
      return (file, text) => parse(file, text, parser, JAVA_MENDS, [NESTED_TYPES_MEND]);
    }
    case 'javascript': {
      const { parser } = await import('#lezer-javascript');
      const typed = parser.configure({ dialect: 'ts' });
      return (file, text) => parse(file, text, /ts$/i.test(file) ? typed : parser, JAVASCRIPT_MENDS);
    }
  }
}

/** `mends` are made only if the parser stumbles. */
function parse(
  file: string,
  written: string,
  parser: LRParser,
  mends: readonly Mend[],
  always: readonly Mend[] = [],
): ParsedFile | undefined {
  const lines = written.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const plain = mend(`${lines.join('\n')}\n`, always);
  const exact = parseStrictly(parser, plain);
  const text = exact ? plain : mend(plain, mends);
  const tree = exact ?? parseLeniently(parser, text);
  const errors = tree && errorsIn(tree);
  if (!tree || !errors) return undefined;

  const findLine = lineFinder(text);
  const lineAt = (offset: number): number => Math.min(findLine(offset), lines.length);
  const damage = errors.map((error) => {
    const { from, to } = statementAround(error);
    const [first, last] = [lineAt(from), lineAt(Math.max(error.to, to - 1))];
    // After a lost opening quote, the rest of a string would pass for code.
    const mayRunOn = lines.slice(lineAt(error.from) - 1, lineAt(error.to)).some((line) => LONG_LITERAL.test(line));
    return { line: lineAt(error.from), first, last: mayRunOn ? lines.length : last };
  });
  return {
    file,
    top: tree.topNode,
    lines,
    damage,
    textOf: ({ from, to }) => text.slice(from, to).replaceAll(NAME_MARK, ''),
    lineOf: ({ from }) => lineAt(from),
  };
}

function parseStrictly(parser: LRParser, text: string): Tree | undefined {
  try {
    return parser.configure({ strict: true }).parse(text);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Recovery is slow, so it is rationed. Steps are counted, as a clock would give each machine its own answer. */
function parseLeniently(parser: LRParser, text: string): Tree | undefined {
  const parsing = parser.startParse(text);
  for (let steps = 0; steps < MAX_RECOVERY_STEPS;) {
    const tree = parsing.advance();
    if (tree) return tree;
    if ('recovering' in parsing && parsing.recovering) steps++;
  }
  return undefined;
}

function errorsIn(tree: Tree): SyntaxNode[] | undefined {
  const errors: SyntaxNode[] = [];
  let [depth, deepest] = [0, 0];
  tree.iterate({
    enter({ type, node }) {
      deepest = Math.max(deepest, ++depth);
      if (type.isError && !isHarmless(node)) errors.push(node);
    },
    leave: () => void depth--,
  });
  return deepest > MAX_DEPTH ? undefined : errors;
}

/** The grammars lack Python's empty patterns, as in `case []`, and some of TypeScript's tuple types. */
function isHarmless({ from, to, parent }: SyntaxNode): boolean {
  if (from === to && parent?.name === 'LiteralPattern') return true;
  return to - from <= 1 && [parent, parent?.parent].some((node) => node?.name === 'TupleType');
}

function statementAround(error: SyntaxNode): SyntaxNode {
  for (let node = error; node.parent; node = node.parent) {
    if (/(Statement|Declaration|Definition)$/.test(node.name) || /(Body|Block)$/.test(node.parent.name)) return node;
  }
  return error;
}

function lineFinder(text: string): (offset: number) => number {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}
