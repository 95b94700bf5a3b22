// Mixing up what changes a thing with what gives a new one.
import { allRunBy, isPlain, isTested, resultsOf } from '../facts/control.js';
import { hasEffects } from '../facts/effects.js';
import { classOf, surelyCalled, typeOf } from '../facts/type-of.js';
import type { Finder } from '../inquiry.js';
import type { Node, Of } from '../tree/node.js';
import {
  ancestorsOf,
  compact,
  inside,
  isLibraryCall,
  isLiteral,
  isSame,
  isStatement,
  languageOf,
  operation,
  words,
} from '../tree/walk.js';
import { excerpt, nameOf, quote } from '../wording.js';
import { isAnswered, isUsed } from './missing-return.js';

const GIVE_NEW = words(
  'upper lower strip lstrip rstrip toUpperCase toLowerCase trim substring concat slice toSorted toReversed toSpliced union intersection difference',
);
/** Other things have methods of these names, which do change them. */
const GIVE_NEW_TEXT = words('replace replaceAll split repeat');
const GIVE_NONE = words(
  'sort reverse append extend insert remove add discard clear update shuffle heapify heappush appendleft',
);
const LIST_ONLY = words('sort reverse append extend');
const TAKE_NO_ARGUMENTS = words('pop popleft shift sort reverse clear');

function givesNew(call: Of<'call'>): boolean {
  const { name, on, args } = call;
  if (!isLibraryCall(call) || (on && classOf(on))) return false;
  if (!on) return languageOf(call) === 'python' && /^(sorted|reversed|abs|max|min)$/.test(name);
  if (GIVE_NEW_TEXT.has(name))
    return (
      typeOf(on)?.name === 'string' ||
      (name === 'replace' &&
        languageOf(call) !== 'java' &&
        args.length === 2 &&
        args.every((arg) => isLiteral(arg, 'string')))
    );
  if (compact(on) === 'Math') return name !== 'random';
  return (
    GIVE_NEW.has(name) ||
    (languageOf(call) === 'javascript' &&
      /^(filter|map)$/.test(name) &&
      args[0]?.kind === 'function' &&
      !hasEffects(args[0].body))
  );
}

/** It may be there only to see whether it throws. */
function isTried(node: Node): boolean {
  return ancestorsOf(node).some(({ syntax }) => /^(Try|With)/.test(syntax.name));
}

export const discardedResult: Finder = (node, inquiry) => {
  if (
    !isStatement(node) ||
    node.syntax.parent?.name !== 'ExpressionStatement' ||
    node.syntax.parent.parent?.name === 'SwitchRule'
  )
    return undefined;
  if (node.kind !== 'call' && node.kind !== 'binary' && node.kind !== 'slice') return undefined;
  const cause = 'discarded-result';
  const fit = isTried(node) ? undefined : inquiry.misleads();
  if (!fit) return undefined;
  if (node.kind === 'slice') {
    const message = `${quote(node)} does not change ${quote(node.of)}. It makes a new value, and this line throws that away. Write \`${excerpt(node.of)} = ${excerpt(node)}\`.`;
    return { cause, at: node, fit, message };
  }
  if (node.kind === 'binary') {
    const [left, right] = [excerpt(node.left), excerpt(node.right)];
    if (operation(node, '=='))
      return {
        cause,
        at: node,
        fit,
        message: `This line only asks whether \`${left}\` equals \`${right}\`, and changes nothing. To set it, write \`${left} = ${right}\`.`,
      };
    if (!operation(node, '+', '-') || !node.left.variable) return undefined;
    return {
      cause,
      at: node,
      fit,
      message: `This line works out a value and throws it away, so \`${left}\` stays as it was. Write \`${left} ${node.operator}= ${right}\`.`,
    };
  }
  if (givesNew(node)) {
    const subject = node.on && compact(node.on) !== 'Math' ? node.on : node.args[0];
    const mend =
      subject?.variable && node.name !== 'reversed'
        ? `Write \`${excerpt(subject)} = ${excerpt(node)}\`.`
        : 'Keep the result in a variable.';
    return {
      cause,
      at: node,
      fit,
      message: `\`${node.name}\` does not change ${subject ? quote(subject) : 'anything'}. It gives back a new value, and this line throws that away. ${mend}`,
    };
  }
  const fn = surelyCalled(node);
  if (!fn || fn === node.owner || !isPlain(fn) || resultsOf(fn).length === 0 || hasEffects(node)) return undefined;
  const mayBeCheck = allRunBy(node).some(
    (one) =>
      (one.kind === 'jump' && one.word === 'throw') ||
      one.syntax.name === 'AssertStatement' ||
      (one.kind === 'call' && /^(print|log)/.test(one.name)),
  );
  if (mayBeCheck || fn.marks.length > 0) return undefined;
  return {
    cause,
    at: node,
    fit,
    message: `${nameOf(fn)} changes nothing by itself. It gives back its result, and this line throws that away. Keep the result in a variable.`,
  };
};

function givesNone(call: Of<'call'>): boolean {
  const { name, on } = call;
  if (!on || call.candidates) return false;
  if (languageOf(call) === 'javascript') return name === 'forEach';
  if (languageOf(call) !== 'python' || !GIVE_NONE.has(name)) return false;
  return (
    /^(list|set|map)$/.test(typeOf(on)?.name ?? '') ||
    /^(random|heapq)$/.test(compact(on)) ||
    (LIST_ONLY.has(name) && !typeOf(on) && on.variable !== undefined)
  );
}

export const noneResult: Finder = (node, inquiry) => {
  if (node.kind !== 'call' || isStatement(node) || !node.on) return undefined;
  const { parent, name, on } = node;
  const [cause, at] = ['none-result', node] as const;
  if (
    languageOf(node) === 'javascript' &&
    /^(push|unshift)$/.test(name) &&
    !node.candidates &&
    parent?.kind === 'assign' &&
    isSame(parent.target, on)
  ) {
    const hasCrashed = inquiry.crashedOn(/TypeError/, ({ variable }) => variable === on.variable);
    return {
      cause,
      at,
      fit: hasCrashed ? 'sure' : inquiry.misleads(),
      message: `\`${name}\` changes ${quote(on)} itself, and gives back its new length. So this line turns ${quote(on)} into a number. Write just ${quote(node)}.`,
    };
  }
  // `seen.add(x) or x` counts on the None.
  if (
    !givesNone(node) ||
    isTested(node) ||
    operation(parent, 'and', 'or') ||
    (parent?.kind === 'unary' && parent.operator === 'element')
  )
    return undefined;
  const isShown =
    (inquiry.kind === 'no-answer' && isAnswered(node, inquiry)) || inquiry.crashedOnNull((source) => source === node);
  const subject = /^(random|heapq)$/.test(compact(on)) ? (node.args[0] ?? on) : on;
  const message =
    name === 'forEach'
      ? '`forEach` always gives back `undefined`, whatever its function returns. Use `map` to make a new array, or a `for` loop.'
      : `\`${name}\` changes ${quote(subject)} itself, and gives back \`None\`. Put ${quote(node)} on a line of its own, and then use ${quote(subject)}.`;
  return {
    cause,
    at,
    fit: isShown ? 'sure' : isUsed(node, inquiry) ? inquiry.misleads(!isAnswered(node, inquiry)) : undefined,
    message,
  };
};

export const notCalled: Finder = (node, inquiry) => {
  if ((node.kind !== 'name' && node.kind !== 'member') || node.isStored || languageOf(node) === 'java')
    return undefined;
  const fn = node.variable?.definition;
  const isOwn = !!fn && isPlain(fn);
  const isLibrarys =
    node.kind === 'member' && !node.variable && TAKE_NO_ARGUMENTS.has(node.name) && typeOf(node.of)?.name === 'list';
  if (!isOwn && !isLibrarys) return undefined;
  const comparison = operation(node.parent, '==', '!=', '<', '>', '<=', '>=');
  const isCompared = !!comparison?.children.some((side) => isLiteral(side, 'int', 'float', 'string', 'boolean'));
  const isIdle = isStatement(node) && node.syntax.parent?.name === 'ExpressionStatement';
  const isGuard = ancestorsOf(node).some(
    (outer) => 'test' in outer && inside(outer).some((one) => one.kind === 'call' && one.name === node.name),
  );
  const isAnswer = inquiry.crashedOn(
    /'(function|method|builtin_function_or_method)'/,
    (source) => source === node && node.parent?.kind !== 'call',
  );
  if (!isIdle && !isCompared && !isAnswer && (!isTested(node) || isGuard)) return undefined;
  const loop = ancestorsOf(node).find(({ kind }) => kind === 'loop');
  return {
    cause: 'not-called',
    at: node,
    fit: isAnswer ? 'sure' : (inquiry.misjudges(node) ?? (loop && isIdle ? inquiry.stuckIn(loop) : undefined)),
    message:
      `${quote(node)} has no brackets after it, so it is named but never run. ` +
      `${isTested(node) ? 'A function itself always counts as true. ' : ''}Write \`${excerpt(node)}(${fn?.parameters.length ? '…' : ''})\`.`,
  };
};
