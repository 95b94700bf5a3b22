// Where a line of code goes in a Java file: in the player's class, so that it can use what is private.
import type { Field } from '@ludus/core/codegen';
import { typeText } from './dialects/java-names.js';
import { memberName, NOT_CODE } from './dialects/java.js';
import { blanked, LINE_FUNCTION, splitLine, type WithLine } from './line-parts.js';

const KIT = 'ludus.kit.Line';
const STATEMENT =
  /^(for|while|do|if|try|throw|return|assert|final)\b|^(?!new\b)[\w.]+(<.*>\s*|(\[\])+\s*|\s+)(\[\]\s*)*\w+\s*(=(?!=)|$)/;

interface TopLevelType {
  readonly isPublic: boolean;
  readonly plays: boolean;
  /** The offset of its closing brace. */
  readonly end: number;
}

export function withJavaLine(text: string, code: string, params: readonly Field[]): WithLine {
  const plain = blanked(text, NOT_CODE);
  const types = topLevelTypes(plain).sort((a, b) => Number(b.isPublic) - Number(a.isPublic));
  // As the kit chooses.
  const player = types.find(({ plays }) => plays) ?? types[0];
  if (!player) return { text };

  const game = /\bludus\.(?!kit\b)\w+(?=\.)/.exec(plain)?.[0];
  const imports = ['java.util', ...(game ? [game] : [])].map((name) => `import ${name}.*; `).join('');
  const start = /^\s*package\b[^;]*;/.exec(plain)?.[0].length ?? 0;
  const declared = params.map(({ name, type }) => `${typeText(type)} ${memberName(name)}`).join(', ');
  const method = `Object ${LINE_FUNCTION}(${declared}) throws Throwable { ${bodyOf(code)} } `;
  const before = text.slice(0, start) + imports + text.slice(start, player.end);
  return { text: before + method + text.slice(player.end), line: before.split(/\r\n?|\n/).length };
}

/** On one line. `if (true)` lets a statement that cannot end, such as a `throw`, be followed by another. */
function bodyOf(code: string): string {
  const oneLine = code.replace(NOT_CODE, (found) => (found.startsWith('/') ? ' ' : found)).replace(/[\r\n]/g, ' ');
  const { statements, expression } = splitLine(oneLine, NOT_CODE, STATEMENT);
  const isCall = expression !== undefined && /[\w>]\s*\(.*\)$/.test(expression);
  const result = expression === undefined ? '' : `return ${isCall ? `${KIT}.of(() -> ${expression})` : expression};`;
  const isEnded = expression !== undefined || /\b(for|while|if|try)\b.*\}$/.test(statements);
  return `if (true) { ${statements}${isEnded ? '' : ';'} ${result} } return ${KIT}.NOTHING;`;
}

function topLevelTypes(plain: string): TopLevelType[] {
  const types: TopLevelType[] = [];
  let [depth, isPublic, plays] = [0, false, false];
  for (const { 0: token, index } of plain.matchAll(/[{}()]|\bpublic\b|(?<![.\w])move(?=\s*\()/g)) {
    if (token === 'public') isPublic ||= depth === 0;
    else if (token === 'move') plays ||= depth === 1;
    else depth += '{('.includes(token) ? 1 : -1;
    if (token !== '}' || depth > 0) continue;
    types.push({ isPublic, plays, end: index });
    isPublic = plays = false;
  }
  return types;
}
