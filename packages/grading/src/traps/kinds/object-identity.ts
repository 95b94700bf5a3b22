import { accessesTo, accessOf, isFill, type Access } from '../facts/collections.js';
import { isMatchedByIdentity, isObject, lackOf } from '../facts/equality.js';
import { isCreation, isUnshared } from '../facts/freshness.js';
import { searchesUsing } from '../facts/search.js';
import { classOf, typeOf } from '../facts/type-of.js';
import { isWritten, parameterOf, sourcesOf } from '../facts/values.js';
import { atMost, sureIf, type Finder, type Fit, type Inquiry } from '../inquiry.js';
import type { Node } from '../tree/node.js';
import { compact, isLiteral, languageOf, operation } from '../tree/walk.js';
import { excerpt, quote } from '../wording.js';

/** Why two of these are never alike, and what to do about it. */
function explain(value: Node, isKey: boolean): string {
  const own = classOf(value);
  const isArray = /^(array|list)$/.test(typeOf(value)?.name ?? '');
  if (languageOf(value) === 'javascript') {
    const why = `In JavaScript, two ${isArray ? 'arrays' : 'objects'} are equal only if they are the very same one, whatever is in them.`;
    return `${why} ${isKey ? "Use text as the key, such as `row + ',' + column`." : 'Compare their parts one by one instead.'}`;
  }
  if (!own) {
    const mend = isKey
      ? 'Use a record, or `List.of(row, column)`, in place of the array.'
      : 'Compare them with `Arrays.equals(a, b)`.';
    return `In Java, two arrays are equal only if they are the very same one, whatever is in them. ${mend}`;
  }
  const name = `\`${own.name}\``;
  if (languageOf(value) === 'python')
    return `Your class ${name} has no \`__eq__\`, so two of them are equal only if they are the very same object. Use a tuple, or make ${name} a \`@dataclass(frozen=True)\`.`;
  switch (lackOf(own, true)) {
    case 'hashCode':
      return `Your class ${name} has \`equals\` but no \`hashCode\`, so Java looks for it in the wrong place. Give it a \`hashCode\` too, or make it a record.`;
    case 'override':
      return `The \`equals\` in your class ${name} does not take an \`Object\`, so Java's collections never call it. Write \`equals(Object other)\` and \`hashCode\`, or make it a record.`;
    default:
      return `Your class ${name} has no \`equals\`, so two of them are equal only if they are the very same object. Make ${name} a record, or give it \`equals\` and \`hashCode\`.`;
  }
}

function isNull(node: Node): boolean {
  return isLiteral(node, 'null');
}

/** `==` and `is` on objects that were made apart. */
export const objectComparison: Finder = (node, inquiry) => {
  const language = languageOf(node);
  const test = operation(node, '==', '!=', 'is', 'is not');
  if (!test || test.children.some((side) => isLiteral(side) || /^(this|self)$/.test(compact(side)))) return undefined;
  const needsEq = language === 'python' && !test.operator.startsWith('is');
  const isCompared = (side: Node): boolean => (needsEq ? isMatchedByIdentity(side, false) : isObject(side));
  const object = test.children.find(isCompared);
  // `is` may well be meant, unless it is plain that both sides hold values.
  const isMade = (side: Node): boolean => isUnshared(side, inquiry) && (language !== 'python' || isCompared(side));
  if (!object || !test.children.some(isMade)) return undefined;
  // The other side's class may say for itself what it is equal to.
  if (needsEq && test.children.some((side) => classOf(side) && !isCompared(side))) return undefined;
  const [left, right] = [excerpt(test.left), excerpt(test.right)];
  const isEqual = test.operator === '==' || test.operator === 'is';
  const start = `This test is ${isEqual ? 'false' : 'true'} even when \`${left}\` and \`${right}\` hold the same values.`;
  let rest = explain(object, false);
  if (language === 'python' && !needsEq)
    rest = `\`${test.operator}\` asks whether they are the very same object. Use \`${isEqual ? '==' : '!='}\` to compare what is in them.`;
  else if (language === 'java' && !isMatchedByIdentity(object, false))
    rest = `In Java, \`${test.operator}\` asks whether they are the very same object. Write \`${isEqual ? '' : '!'}${left}.equals(${right})\`.`;
  else if (language === 'java' && classOf(object))
    rest = `In Java, \`${test.operator}\` asks whether they are the very same object. Compare their fields one by one instead.`;
  // As in `seen.some((other) => other === cell)`.
  const isSeenTest = node.owner?.parent?.kind === 'call';
  const fit = inquiry.kind === 'no-answer' ? 'sure' : inquiry.misjudges(node);
  return {
    cause: 'object-identity',
    at: node,
    fit: fit ?? atMost(fitInSearch(node, inquiry), sureIf(isSeenTest)),
    message: `${start} ${rest}`,
  };
};

/** Java's `equals`, where nothing has given it a meaning. */
export const emptyEquals: Finder = (node, inquiry) => {
  if (node.kind !== 'call' || node.name !== 'equals' || node.called || languageOf(node) !== 'java') return undefined;
  const { on, args } = node;
  const [other] = args;
  if (!on || !other || args.length > 1 || isNull(other) || !isMatchedByIdentity(on, false)) return undefined;
  const isSure = isUnshared(on, inquiry) || isUnshared(other, inquiry);
  if (!isSure && classOf(on)) return undefined;
  return {
    cause: 'object-identity',
    at: node,
    fit: inquiry.misjudges(node, isSure),
    message: `This test is false even when ${quote(on)} and ${quote(other)} hold the same values. ${explain(on, false)}`,
  };
};

function fitInSearch(node: Node, inquiry: Inquiry): Fit {
  return inquiry.isRunaway
    ? searchesUsing(node)
        .map((search) => inquiry.runsAwayIn(search))
        .find(Boolean)
    : undefined;
}

function isLookUp({ action, at }: Access): boolean {
  return (
    action === 'test' ||
    action === 'get' ||
    (action === 'remove' && at.kind === 'call' && /^(remove|delete|discard)$/.test(at.name))
  );
}

/** Whether each item was made as it was put in, while the key is one that a caller gave. */
function holdsOnlyItsOwn(collection: Node, key: Node): boolean {
  const made = sourcesOf(collection);
  const items = accessesTo(made)
    .filter(isFill)
    .flatMap(({ keys }) => keys);
  const isMadeThere = (item: Node): boolean =>
    (item.kind === 'choice' ? [item.then, item.otherwise] : [item]).every(isCreation);
  return !!parameterOf(key.variable) && made.every(isCreation) && items.length > 0 && items.every(isMadeThere);
}

/** Looking for an object among others that only look like it. */
export const lookUpByIdentity: Finder = (node, inquiry) => {
  const access = accessOf(node);
  const [key] = access?.keys ?? [];
  if (!access || !key || !isLookUp(access)) return undefined;
  const { at } = access;
  const family = typeOf(node)?.name;
  const isKeyed = family === 'set' || family === 'map' || (at.kind === 'call' && /^(has|containsKey)$/.test(at.name));
  if (!isKeyed && (at.kind === 'index' || (languageOf(node) === 'javascript' && at.kind === 'binary')))
    return undefined;
  if (!isKeyed && access.action === 'get' && languageOf(node) === 'java') return undefined;
  if (at.kind === 'index' && languageOf(node) !== 'python') return undefined;
  if (classOf(node) || !isMatchedByIdentity(key, isKeyed)) return undefined;
  const isSure = isUnshared(key, inquiry);
  if (!isSure && !holdsOnlyItsOwn(node, key)) return undefined;
  if (sourcesOf(node).some((source) => source.kind === 'call' && /^(Tree|Identity|Weak)/.test(source.name)))
    return undefined;
  const crash = inquiry.crashedOnNull((source) => source === at) || inquiry.crashedIn(at, /KeyError|ValueError/);
  return {
    cause: isKeyed ? 'key-without-equals' : 'object-identity',
    at,
    fit: atMost(crash ? 'sure' : (inquiry.misleads() ?? fitInSearch(at, inquiry)), sureIf(isSure)),
    message: `${quote(node)} never finds ${quote(key)}, even when it holds one with the same values. ${explain(key, isKeyed)}`,
  };
};

/** A set that is never searched can only be there to drop repeats. */
export const setOfFreshObjects: Finder = (node, inquiry) => {
  const access = node.variable?.owner && typeOf(node)?.name === 'set' ? accessOf(node) : undefined;
  const [key] = access?.keys ?? [];
  if (!access || !key || !isFill(access) || isWritten(node) || !isMatchedByIdentity(key, true)) return undefined;
  const made = sourcesOf(node);
  if (!made.every(isCreation) || made.some((one) => one.kind === 'call' && one.name.startsWith('Tree')))
    return undefined;
  if (accessesTo(made).some(isLookUp) || !isUnshared(key, inquiry)) return undefined;
  const isSteering = access.at.parent?.kind !== 'block';
  return {
    cause: 'key-without-equals',
    at: access.at,
    fit: atMost(inquiry.misleads(), sureIf(isSteering)) ?? (isSteering ? fitInSearch(access.at, inquiry) : undefined),
    message: `${quote(node)} takes ${quote(key)} as new, even when it holds one with the same values. ${explain(key, true)}`,
  };
};

/** JavaScript turns the key into text, and that text is the same for every object. */
export const objectAsKey: Finder = (node, inquiry) => {
  if (languageOf(node) !== 'javascript' || node.kind !== 'index') return undefined;
  const { key } = node;
  const own = classOf(key);
  if (
    !isObject(key) ||
    typeOf(key)?.name === 'list' ||
    (own && (own.bases.length > 0 || compact(own).includes('toString')))
  )
    return undefined;
  if (
    sourcesOf(key).some(
      (source) => source.kind === 'collection' && (source.type === 'list' || compact(source).includes('toString')),
    )
  )
    return undefined;
  if (typeOf(node.of)?.name !== 'object') return undefined;
  return {
    cause: 'object-as-key',
    at: node,
    fit: inquiry.misleads() ?? (inquiry.kind === 'hang' || inquiry.kind === 'memory' ? 'suspect' : undefined),
    message:
      `JavaScript turns ${quote(key)} into the text "[object Object]" before it uses it as a key. ` +
      `So every object gets the same entry in ${quote(node.of)}. ` +
      "Make a key from its parts instead, such as `row + ',' + column`.",
  };
};
