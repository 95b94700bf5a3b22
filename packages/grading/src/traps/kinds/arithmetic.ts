import { accessOf, itemAt } from '../facts/collections.js';
import { elementTypeOf, typeOf } from '../facts/type-of.js';
import { aliasesOf, readsOf } from '../facts/values.js';
import type { Finder } from '../inquiry.js';
import type { Node } from '../tree/node.js';
import { compact, inside, isLiteral, isSame, languageOf, operation } from '../tree/walk.js';
import { excerpt, quote } from '../wording.js';

function isIndex(node: Node): boolean {
  const { parent } = node;
  const collection = parent?.kind === 'index' ? parent.of : parent?.kind === 'call' ? parent.on : undefined;
  return !!collection && itemAt(collection)?.key === node && typeOf(collection)?.name !== 'map';
}

export const wrongDivision: Finder = (node, inquiry) => {
  const division = operation(node, '/');
  if (!division) return undefined;
  const [cause, left, right] = ['wrong-division', excerpt(division.left), excerpt(division.right)] as const;
  switch (languageOf(node)) {
    case 'python': {
      const isSource = (source: Node): boolean =>
        source === node || (source.kind === 'binary' && source.children.includes(node));
      const fit = inquiry.crashedOn(
        /not float|'float' object cannot be interpreted|slice indices must be|non-int of type 'float'/,
        isSource,
      )
        ? 'sure'
        : undefined;
      return {
        cause,
        at: node,
        fit,
        message:
          'In Python, `/` always gives a float: even 4 / 2 is 2.0. A position or a count has to be an int. Divide with `//` instead.',
      };
    }
    case 'javascript': {
      const uses = aliasesOf([node]).filter(isIndex);
      if (uses.length === 0) return undefined;
      // Beside `i % n`, `i / n` is meant to be rounded down.
      const hasRemainder = inside(node.owner).some(
        (one) =>
          operation(one, '%')?.children.every((side, at) => isSame(side, division.children[at])) &&
          !operation(one.parent, '==', '!=', '-'),
      );
      const fit = inquiry.crashedOnNull((source) => uses.some(({ parent }) => parent === source))
        ? 'sure'
        : inquiry.misleads(hasRemainder);
      return {
        cause,
        at: node,
        fit,
        message: `In JavaScript, \`/\` keeps the fraction, and an array has nothing at a position such as 2.5. Write \`Math.floor(${left} / ${right})\`.`,
      };
    }
    case 'java': {
      if (!division.children.every((side) => typeOf(side)?.name === 'int')) return undefined;
      const isZero = division.children.every((side) => isLiteral(side)) && Number(left) < Number(right);
      const { parent } = node;
      const isWidened =
        (parent?.kind === 'assign' && typeOf(parent.target)?.name === 'float') ||
        (parent?.kind === 'unary' && parent.operator === '(double)');
      if (!isZero && !isWidened) return undefined;
      return {
        cause,
        at: node,
        fit: inquiry.misleads(isZero),
        message: `In Java, dividing one int by another drops the fraction, so 1 / 2 is 0. To keep it, write \`(double) ${left} / ${right}\`.`,
      };
    }
  }
};

/** `(i - 1) % n`, which is -1 where Python's would wrap round. */
export const negativeRemainder: Finder = (node, inquiry) => {
  const remainder = languageOf(node) === 'python' ? undefined : operation(node, '%');
  const difference = operation(remainder?.left, '-');
  if (
    !remainder ||
    !difference ||
    operation(node.parent, '+', '==', '!=') ||
    inside(difference).some((part) => isSame(part, remainder.right))
  )
    return undefined;
  const aliases = aliasesOf([node]);
  const isCorrected = aliases.some(
    ({ parent }) => operation(parent, '<', '>=', '+') || (parent?.kind === 'call' && parent.name === 'abs'),
  );
  if (isCorrected || operation(difference.left, '+')) return undefined;
  const isOutOfRange = /-\d/.test(inquiry.error)
    ? inquiry.crashedOnIndex((source) => source === node)
    : inquiry.crashedOnNull((source) => source.kind === 'index' && aliases.includes(source.key));
  const size = excerpt(remainder.right);
  return {
    cause: 'negative-remainder',
    at: node,
    fit: isOutOfRange ? 'sure' : inquiry.misleads(false),
    message: `\`%\` does not wrap a negative number round: -1 % 4 is -1, and not 3. Add \`${size}\` first: \`(${excerpt(difference)} + ${size}) % ${size}\`.`,
  };
};

/** On a `List<Integer>`, `remove(n)` takes away position n. */
export const removeByIndex: Finder = (node, inquiry) => {
  if (node.kind !== 'call' || node.name !== 'remove' || languageOf(node) !== 'java' || node.args.length !== 1)
    return undefined;
  const { on, args } = node;
  const [value] = args;
  if (!on || !value?.variable || typeOf(value)?.name !== 'int' || elementTypeOf(on)?.name !== 'Integer')
    return undefined;
  const isList = on.variable?.mentions.some((one) => 'declared' in one && /List</.test(one.declared ?? ''));
  const isItem = readsOf(on.variable).some((read) => {
    const access = accessOf(read);
    return (access?.action === 'add' || access?.action === 'test') && isSame(access.keys[0], value);
  });
  if (!isList || !isItem) return undefined;
  return {
    cause: 'remove-by-index',
    at: node,
    fit: inquiry.crashedIndexing(node) ? 'sure' : inquiry.misleads(),
    message: `Given an int, \`remove\` takes away whatever is at that position in ${quote(on)}, and not that number. Write \`${compact(on)}.remove(Integer.valueOf(${compact(value)}))\`.`,
  };
};
