import { isCreation } from '../facts/freshness.js';
import { typeOf } from '../facts/type-of.js';
import { sourcesOf, writerOf, type Run } from '../facts/values.js';
import type { Finder } from '../inquiry.js';
import type { Node } from '../tree/node.js';
import { compact, isLiteral, languageOf, operation } from '../tree/walk.js';
import { excerpt } from '../wording.js';

const MAX_DEPTH = 4;

/** Java keeps one object for each literal, so `==` works between those. It never does for text made at run time. */
function originOf(node: Node, run: Run, depth = 0): 'literal' | 'run-time' | undefined {
  const origins = sourcesOf(node, run)
    .filter((source) => !isLiteral(source, 'null'))
    .map((source) => {
      if (isLiteral(source)) return 'literal';
      return isMadeAtRunTime(source, run, depth) ? 'run-time' : undefined;
    });
  return origins.every((origin) => origin === origins[0]) ? origins[0] : undefined;
}

function isMadeAtRunTime(source: Node, run: Run, depth: number): boolean {
  if (depth > MAX_DEPTH) return false;
  const comesFromRunTime = (part: Node | undefined): boolean => !!part && originOf(part, run, depth + 1) === 'run-time';
  if (source.kind === 'binary') return source.children.some((side) => originOf(side, run, depth + 1) !== 'literal');
  if (source.kind === 'index') return comesFromRunTime(source.of);
  if (source.kind === 'call') {
    if (source.candidates || /^(intern|name|of|asList)$/.test(source.name)) return false;
    if (source.creates !== undefined) return source.name === 'String';
    if (/^(get\w*|peek\w*|poll\w*|pop|remove\w*|next|keySet|values)$/.test(source.name))
      return comesFromRunTime(source.on);
    // What the player put into one of the game's records itself may well be a literal.
    return !source.on || /^(toString|substring)$/.test(source.name) || !sourcesOf(source.on).every(isCreation);
  }
  const writer = source.kind === 'assign' ? source : writerOf(source);
  if (writer?.kind === 'loop') return comesFromRunTime(writer.items);
  return writer?.role === 'parameter' && !!writer.owner?.name;
}

/** The game's types are not among the files, but the rest of the code may show that `wall.orientation()` is text. */
function isText(node: Node): boolean {
  if (typeOf(node) || node.kind !== 'call' || node.args.length > 0) return typeOf(node)?.name === 'string';
  return node.unit.program.units.some(({ nodes, program }) => {
    program.spend(nodes.length);
    return nodes.some(
      (other) =>
        other.kind === 'call' &&
        other.name === 'equals' &&
        other.children.some((part) => isLiteral(part, 'string')) &&
        other.children.some((part) => part.kind === 'call' && part.name === node.name),
    );
  });
}

export const stringIdentity: Finder = (node, inquiry) => {
  const test = languageOf(node) === 'java' ? operation(node, '==', '!=') : undefined;
  if (!test || test.children.some((side) => isLiteral(side, 'null')) || !test.children.some(isText)) return undefined;
  const origins = test.children.map((side) => originOf(side, inquiry));
  if (origins.every((origin) => origin === 'literal')) return undefined;
  // Newer versions of Java give the literal itself for some empty strings, such as those from `substring`.
  const isSure =
    !test.children.some((side) => compact(side) === '""') &&
    origins.includes('run-time') &&
    test.children.some((side, at) => origins[at] === 'literal' || side.kind === 'call');
  const [left, right] = isLiteral(test.left) ? [test.right, test.left] : [test.left, test.right];
  const isEqual = test.operator === '==';
  const subject = left.kind === 'binary' ? `(${excerpt(left)})` : excerpt(left);
  return {
    cause: 'string-identity',
    at: node,
    fit: inquiry.misjudges(node, isSure),
    message:
      `In Java, \`${test.operator}\` does not compare the letters of two strings, but asks whether they are the same object. ` +
      `So this test can be ${isEqual ? 'false' : 'true'} even when the text is the same. ` +
      `Write \`${isEqual ? '' : '!'}${subject}.equals(${excerpt(right)})\`.`,
  };
};

/** Python keeps one object for each single letter, so `is` works for those. */
export const stringIs: Finder = (node, inquiry) => {
  const test = operation(node, 'is', 'is not');
  const literal = test?.children.find((side) => isLiteral(side, 'string') && compact(side).length > 3);
  if (!test || !literal) return undefined;
  const other = literal === test.left ? test.right : test.left;
  if (sourcesOf(other).every((source) => isLiteral(source))) return undefined;
  return {
    cause: 'string-identity',
    at: node,
    fit: inquiry.misjudges(node, !sourcesOf(other).some((source) => isLiteral(source) || source.kind === 'index')),
    message:
      `\`${test.operator}\` does not compare the letters of two strings, but asks whether they are the same object. ` +
      `Write \`${excerpt(other)} ${test.operator === 'is' ? '==' : '!='} ${excerpt(literal)}\`.`,
  };
};
