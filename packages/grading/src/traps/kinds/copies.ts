// A change to a "copy" that also changes the original.
import { accessesTo, accessOf, elementsOf, isChange, itemsFrom, type Access } from '../facts/collections.js';
import { selfCallsOf } from '../facts/control.js';
import { isCreation } from '../facts/freshness.js';
import { aliasesOf, argumentFor, isWritten, onlyValueOf, parameterOf, readsOf, writesOf } from '../facts/values.js';
import type { Finder, Inquiry } from '../inquiry.js';
import type { Node } from '../tree/node.js';
import { compact, contains, isBefore, isSame, loopsAround } from '../tree/walk.js';
import { excerpt, inLanguage, quote } from '../wording.js';

const cause = 'not-a-copy';
const COPY_NAME = /copy|clone|^(new|temp|tmp|trial|test|sim)/i;

/** What the expression copies one level deep. */
function shallowlyCopied(node: Node): Node | undefined {
  if (node.kind === 'slice') return node.bounds.length === 0 ? node.of : undefined;
  if (node.kind === 'collection') {
    const [only, ...others] = node.items;
    if (only?.kind === 'loop')
      return isSame(elementsOf(node)[0], only.target) && only.body.statements[0]?.kind !== 'if'
        ? only.items
        : undefined;
    return only?.kind === 'unary' && only.operator === '...' && others.length === 0 ? only.operand : undefined;
  }
  if (node.kind !== 'call' || node.candidates) return undefined;
  const { name, args, on } = node;
  if (/^(copy|clone|slice)$/.test(name) && args.length === 0) return on;
  return /^(list|dict|copy|copyOf|ArrayList)$/.test(name) || (name === 'from' && args.length === 1)
    ? args[0]
    : undefined;
}

/** What is copied by `for row in board: copy.append(row)`. */
function copiedInLoop(copy: Node): Node | undefined {
  const [add, ...others] = readsOf(copy.variable)
    .flatMap((read) => accessOf(read) ?? [])
    .filter(isChange);
  const [loop] = add?.action === 'add' && others.length === 0 ? loopsAround(add.at) : [];
  return loop && add?.at.parent === loop.body && isSame(add.keys[0], loop.target) ? loop.items : undefined;
}

/** Its name says so, or it is handed back as if it were new. A second name is otherwise only a convenience. */
function isMeantAsCopy(copy: Node, original: Node): boolean {
  const isHandedBack = ({ parent }: Node): boolean =>
    parent?.kind === 'jump'
      ? !!parameterOf(original.variable)
      : parent?.kind === 'call' && isCreation(parent) && parent.parent?.kind === 'jump';
  return COPY_NAME.test(compact(copy)) || readsOf(copy.variable).some(isHandedBack);
}

/** Whether other code goes on to use the original, taking it to be as it was. */
function isStillNeeded(original: Node, inquiry: Inquiry, depth = 0): boolean {
  const { variable } = original;
  if (!variable) return false;
  const later = variable.mentions.filter((mention) => mention.owner === original.owner && mention !== original);
  // As in `board = place(board)`.
  if (
    later.some((mention) => isWritten(mention) && (isBefore(original, mention) || contains(mention.parent, original)))
  )
    return false;
  if (loopsAround(original).some((loop) => !writesOf(variable).some((write) => contains(loop, write)))) return true;
  const parameter = parameterOf(variable);
  const given = (parameter?.owner?.calls ?? []).flatMap((call) =>
    parameter && inquiry.reaches(call) ? (argumentFor(parameter, call) ?? []) : [],
  );
  if (depth < 3 && given.some((argument) => isStillNeeded(argument, inquiry, depth + 1))) return true;
  // What a player remembers, passed to something that tries out a move.
  return (
    !variable.owner &&
    (original.owner?.calls ?? []).some((call) => loopsAround(call).length > 0) &&
    writesOf(variable).every(({ owner }) => owner !== original.owner)
  );
}

/** A change that is taken back does no harm. */
function isUndone(changes: readonly Access[]): boolean {
  const has = (action: string): boolean => changes.some((change) => change.action === action);
  return (
    (has('add') && has('remove')) ||
    changes.some((one) => changes.some((other) => one !== other && one.action === 'store' && isSame(one.at, other.at)))
  );
}

export const notACopy: Finder = (node, inquiry) => {
  if (node.kind !== 'assign' || !node.value || !node.target.variable?.owner || !inquiry.misleads()) return undefined;
  const { target, value } = node;
  if (onlyValueOf(target.variable) !== value) return undefined;
  const original =
    shallowlyCopied(value) ??
    copiedInLoop(target) ??
    (value.variable && isMeantAsCopy(target, value) ? value : undefined);
  if (!original) return undefined;
  const own = accessesTo([value]).filter(isChange);
  const deep = accessesTo(aliasesOf([value]).flatMap(itemsFrom)).filter(isChange);
  const isAlias = original === value;
  const changes = (isAlias ? [...own, ...deep] : deep).filter(({ at }) => inquiry.reaches(at));
  const hasNewRows = !isAlias && own.some(({ action }) => action === 'store');
  if (changes.length === 0 || hasNewRows || isUndone(changes) || !isStillNeeded(original, inquiry)) return undefined;
  const name = excerpt(original);
  const copyRows = inLanguage(
    node,
    `Copy each row too: \`[row[:] for row in ${name}]\`.`,
    'Copy each row too, in a loop.',
    `Copy each row too: \`${name}.map((row) => [...row])\`.`,
  );
  const copyAll = `Make a real copy${inLanguage(node, `: \`${name}.copy()\``, ' first', ' first')}.`;
  const message = isAlias
    ? `This makes no copy: ${quote(target)} is only another name for \`${name}\`. So changing one changes the other. ${deep.length > 0 ? copyRows.replace('each row too', 'it row by row') : copyAll}`
    : `This copies only the outside of \`${name}\`, and what is inside is still shared. So a change inside ${quote(target)} also changes \`${name}\`. ${copyRows}`;
  // Without a name that says so, a shallow copy may be meant to share what is in it.
  return {
    cause,
    at: node,
    fit: inquiry.misleads(isAlias || COPY_NAME.test(compact(target)) || deep.some(({ at }) => at.kind === 'index')),
    message,
  };
};

/** `found.append(path)` in a search that goes on to take things off `path`. */
export const storedWhileChanging: Finder = (node, inquiry) => {
  const access = node.variable && accessOf(node);
  const path = access?.action === 'add' ? access.keys[0] : undefined;
  if (
    !access ||
    !path?.variable ||
    selfCallsOf(node.owner).length === 0 ||
    !parameterOf(path.variable) ||
    writesOf(path.variable).length > 1
  )
    return undefined;
  const actions = readsOf(path.variable).map((read) => accessOf(read)?.action);
  const isPassedOn = selfCallsOf(node.owner).some(({ args }) => args.some((arg) => isSame(arg, path)));
  if (
    !isPassedOn ||
    !actions.includes('add') ||
    !actions.includes('remove') ||
    /(StringBuilder|String)\b/.test(compact(parameterOf(path.variable)))
  )
    return undefined;
  const name = excerpt(path);
  return {
    cause,
    at: access.at,
    fit: inquiry.misleads(),
    message:
      `This stores \`${name}\` itself, and not a copy. The search goes on changing \`${name}\`, so what you stored changes too. ` +
      `Store \`${inLanguage(node, `${name}.copy()`, `new ArrayList<>(${name})`, `[...${name}]`)}\` instead.`,
  };
};
