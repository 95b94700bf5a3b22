import { reachable } from '../../code-rules/cycles.js';
import { canFinish, isConditional, isPlain, isTested, resultsOf, returnsOf, selfCallsOf } from '../facts/control.js';
import { hasEffects, isOwnCollection } from '../facts/effects.js';
import { surelyCalled } from '../facts/type-of.js';
import { aliasesOf, parameterOf, readsOf, sourcesOf } from '../facts/values.js';
import { sureIf, type Finder, type Fit, type Inquiry } from '../inquiry.js';
import type { Node, Of } from '../tree/node.js';
import { compact, isLiteral, isStatement, languageOf, operation, variablesIn, words } from '../tree/walk.js';
import { capitalised, excerpt, nameOf, nothingIn } from '../wording.js';

const NEED_RESULTS = words('map flatMap filter find findIndex findLast some every reduce sort toSorted from');

/** Whether anything is done with the value, beyond passing it on. */
export function isUsed(value: Node, inquiry: Inquiry): boolean {
  return aliasesOf([value]).some((alias) => {
    const { parent } = alias;
    if (!inquiry.reaches(alias) || isStatement(alias)) return false;
    if (parent?.kind === 'jump') return inquiry.mustAnswer(alias.owner);
    if (parent?.kind === 'assign' && parent.value === alias) return parent.operator !== '=' || !parent.target.variable;
    if (parent?.kind === 'choice' || operation(parent, 'and', 'or', '??')) return isTested(alias);
    return (
      parent?.kind !== 'other' && !(parent?.kind === 'call' && (parent.called || /^(print|log)$/.test(parent.name)))
    );
  });
}

/** The functions that hand this value to the checker. */
function answeringWith(value: Node, inquiry: Inquiry): Of<'function'>[] {
  return aliasesOf([value]).flatMap(({ parent, owner }) =>
    parent?.kind === 'jump' && owner && inquiry.mustAnswer(owner) ? [owner] : [],
  );
}

export function isAnswered(value: Node, inquiry: Inquiry): boolean {
  return answeringWith(value, inquiry).length > 0;
}

/** Whether a null in the answer can only have come from a function that ran off its end. */
function neverReturnsNull(fn: Of<'function'>): boolean {
  const all = reachable([fn], (one) =>
    resultsOf(one).flatMap((result) => (result.kind === 'call' ? (result.called ?? []) : [])),
  );
  return [...all]
    .flatMap(returnsOf)
    .every(({ value }) => value && !sourcesOf(value).some((source) => isLiteral(source, 'null')));
}

function fitOfNothing(fn: Of<'function'>, inquiry: Inquiry, isAlways: boolean): Fit {
  const calls = (fn.calls ?? []).filter((call) => surelyCalled(call) && inquiry.reaches(call));
  if (inquiry.kind === 'no-answer') {
    const answering = inquiry.mustAnswer(fn) ? [fn] : calls.flatMap((call) => answeringWith(call, inquiry));
    if (answering.length > 0) return sureIf(isAlways || answering.every(neverReturnsNull));
  }
  if (inquiry.crashedOnNull((source) => source.kind === 'call' && calls.includes(source)))
    return sureIf(isAlways || neverReturnsNull(fn));
  return isAlways && calls.some((call) => isUsed(call, inquiry))
    ? (inquiry.misleads() ?? calls.map((call) => inquiry.misjudges(call)).find(Boolean))
    : undefined;
}

export const missingReturn: Finder = (node, inquiry) => {
  if (node.kind !== 'function' || languageOf(node) === 'java' || !isPlain(node) || canFinish(node.body) !== true)
    return undefined;
  if (/^\s*(void|None|never)$/.test(node.returns ?? '')) return undefined;
  const last = node.body.statements.at(-1);
  const isAlways = resultsOf(node).length === 0;
  const fit = fitOfNothing(node, inquiry, isAlways);
  if (!fit) return undefined;
  const name = capitalised(nameOf(node));
  if (!isAlways) {
    // A function that drops the result of calling itself has a message of its own.
    if (selfCallsOf(node).some(isStatement) && selfCallsOf(node).some((call) => droppedRecursion(call, inquiry)?.fit))
      return undefined;
    const message = `${name} can reach its end without meeting a \`return\`, and then it gives ${nothingIn(node)}. Work out when that happens, and end it with a \`return\` for that case.`;
    return { cause: 'missing-return', at: node, fit, message };
  }
  const isResult = last?.kind === 'assign' && last.target.kind === 'name' && last.target.variable?.owner === node;
  const isPrinted = last?.kind === 'call' && /^(print|log)$/.test(last.name);
  let mend = 'End it with `return` and the answer.';
  if (isResult) mend = `If \`${excerpt(last.target)}\` is the answer, end it with \`return ${excerpt(last.target)}\`.`;
  if (isPrinted) mend = 'Printing the answer does not hand it back: use `return`.';
  return {
    cause: 'missing-return',
    at: isResult || isPrinted ? last : node,
    fit,
    message: `${name} does not return a value, so whoever calls it gets ${nothingIn(node)}. ${mend}`,
  };
};

/** `xs.map((x) => { x * 2 })`. */
export const callbackWithoutReturn: Finder = (node, inquiry) => {
  const call = node.parent;
  if (node.kind !== 'function' || call?.kind !== 'call' || languageOf(node) !== 'javascript') return undefined;
  if (
    !call.on ||
    call.candidates ||
    !NEED_RESULTS.has(call.name) ||
    call.args.indexOf(node) !== (call.name === 'from' ? 1 : 0)
  )
    return undefined;
  if (returnsOf(node).some(({ value }) => value) || !isPlain(node) || (call.name !== 'sort' && !isUsed(call, inquiry)))
    return undefined;
  const hasCrashed = inquiry.crashedOnNull(
    (source) => source === call || (source.kind === 'index' && sourcesOf(source.of).includes(call)),
  );
  return {
    cause: 'missing-return',
    at: node,
    fit: hasCrashed ? 'sure' : (inquiry.misleads() ?? (/undefined/.test(inquiry.error) ? 'suspect' : undefined)),
    message: `The function that you give to \`${call.name}\` has braces but no \`return\`, so it gives \`undefined\` every time. Write \`return\` in front of its result.`,
  };
};

export function isFailure(value: Node | undefined): boolean {
  return !value || /^(None|null|undefined|[Ff]alse|-1|\[\]|List\.of\(\)|new\w+<\w*>\(\))$/.test(compact(value));
}

/** A function calls itself, and drops the answer that comes back. */
export const droppedRecursion: Finder = (node, inquiry) => {
  const fn = node.owner;
  if (node.kind !== 'call' || !fn || node.called !== fn || !isStatement(node) || !isPlain(fn)) return undefined;
  const results = resultsOf(fn).filter((result) => !isFailure(result));
  const outer = (fn.calls ?? []).filter((call) => call.owner !== fn);
  if (results.length === 0 || !(inquiry.mustAnswer(fn) || outer.some((call) => isUsed(call, inquiry))))
    return undefined;
  const last = fn.body.statements.at(-1);
  const endsInFailure = canFinish(fn.body) === true || (last?.kind === 'jump' && isFailure(last.value));
  const isFound = endsInFailure && results.every((result) => isConditional(result, fn));
  // The answer may come back another way: through a list that all the calls share.
  const isShared = results.some(
    ({ variable }) =>
      variable && (variable.owner !== fn || (parameterOf(variable) && readsOf(variable).length > 1 && !endsInFailure)),
  );
  const isGathered = results.every(
    (result) => isOwnCollection(result) && !variablesIn(node).some((one) => one === result.variable),
  );
  if (!isGathered && hasEffects(node) && (!isFound || isShared || !selfCallsOf(fn).every(isStatement)))
    return undefined;
  const givesNull =
    canFinish(fn.body) === true || (last?.kind === 'jump' && (!last.value || isLiteral(last.value, 'null')));
  return {
    cause: 'missing-return',
    at: node,
    fit:
      givesNull &&
      (inquiry.kind === 'no-answer' ||
        inquiry.crashedOnNull((source) => source.kind === 'call' && source.called === fn))
        ? 'sure'
        : inquiry.misleads(),
    message:
      `${capitalised(nameOf(fn))} calls itself here, but throws away the answer that comes back. ` +
      'A `return` in the inner call ends only that call. Keep its answer in a variable, and return it or add it to your own.',
  };
};
